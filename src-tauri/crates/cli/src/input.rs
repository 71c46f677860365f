//! Reading boards, never holding more of the input than its limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use mooncake_engine::{Board, Error, MAX_TEXT_BYTES, Rules};
use serde::Deserialize;

use crate::answer::Refusal;

pub const MAX_LINE_BYTES: usize = 1 << 20;

pub fn open(path: &Path) -> Result<Box<dyn BufRead>, Refusal> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|cause| Refusal::Unopened {
        path: path.into(),
        cause,
    })?;
    Ok(Box::new(BufReader::new(file)))
}

/// Reads a file of board text.
pub fn read_board(path: &Path) -> Result<Board, Refusal> {
    let mut bytes = Vec::new();
    open(path)?
        .take(MAX_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Error::TEXT_TOO_LONG.into());
    }
    Ok(decode(&bytes)?.parse()?)
}

fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Refusal::NotText),
    }
}

/// One position a line. Blank lines are skipped, and a failed read is the last item.
pub fn json_positions(
    mut input: impl BufRead,
    defaults: Rules,
) -> impl Iterator<Item = Result<(Board, Rules), Refusal>> {
    let (mut cut_short, mut failed) = (false, false);
    let mut next_line = move || -> io::Result<Vec<u8>> {
        if cut_short {
            input.skip_until(b'\n')?;
        }
        // The line end does not count toward the limit.
        let mut line = Vec::new();
        input
            .by_ref()
            .take(MAX_LINE_BYTES as u64 + 2)
            .read_until(b'\n', &mut line)?;
        cut_short = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        Ok(line)
    };
    let positions = std::iter::from_fn(move || match (!failed).then(&mut next_line)? {
        Ok(line) if line.is_empty() => None,
        Ok(line) => Some(parse_line(&line, defaults).transpose()),
        Err(cause) => {
            failed = true;
            Some(Some(Err(cause.into())))
        }
    });
    positions.flatten()
}

/// Other fields are ignored, so that one verb's answers can be another's input.
#[derive(Deserialize)]
#[serde(expecting = "an object with a \"board\"")]
struct JsonPosition {
    board: Vec<String>,
    link: Option<String>,
    shift: Option<String>,
}

fn parse_line(line: &[u8], defaults: Rules) -> Result<Option<(Board, Rules)>, Refusal> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
        return Err(Refusal::LineTooLong);
    }
    let text = decode(line)?;
    if text.trim().is_empty() {
        return Ok(None);
    }
    let JsonPosition { board, link, shift } = serde_json::from_str(&text)?;
    let rules = Rules {
        link: link.map_or(Ok(defaults.link), |name| name.parse())?,
        shift: shift.map_or(Ok(defaults.shift), |name| name.parse())?,
    };
    Ok(Some((Board::from_rows(&board)?, rules)))
}
