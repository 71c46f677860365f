//! Reading boards and share codes, never holding more of the input than its limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use mooncake_engine::{Board, Error, MAX_TEXT_BYTES, Position, Rules};
use mooncake_run::{Entry, MAX_CODE_BYTES, Share};
use serde::Deserialize;
use serde::de::DeserializeOwned;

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
    Ok(read_text(path, MAX_TEXT_BYTES, Error::TEXT_TOO_LONG.into())?.parse()?)
}

/// The argument itself, if it is a share code rather than the name of a file.
pub fn message_in(argument: &Path) -> Option<&str> {
    let has_code = |text: &&str| Share::decode(text) != Err(mooncake_run::Error::NoCodeFound);
    argument
        .to_str()
        .filter(|_| !argument.exists())
        .filter(has_code)
}

/// Reads a file that should have a share code in it.
pub fn read_message(path: &Path) -> Result<String, Refusal> {
    read_text(
        path,
        MAX_CODE_BYTES,
        mooncake_run::Error::CODE_TOO_LONG.into(),
    )
}

fn read_text(path: &Path, limit: usize, too_long: Refusal) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(too_long);
    }
    decode(&bytes)
}

fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Refusal::NotText),
    }
}

/// The lines that are not blank. A failed read is the last item.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, Refusal>> {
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
    let lines = std::iter::from_fn(move || match (!failed).then(&mut next_line)? {
        Ok(line) if line.is_empty() => None,
        Ok(line) => Some(line_text(&line).transpose()),
        Err(cause) => {
            failed = true;
            Some(Some(Err(cause.into())))
        }
    });
    lines.flatten()
}

fn line_text(line: &[u8]) -> Result<Option<String>, Refusal> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
        return Err(Refusal::LineTooLong);
    }
    Ok(Some(decode(line)?).filter(|text| !text.trim().is_empty()))
}

/// Other fields are ignored, so that one verb's answers can be another's input.
fn fields<T: DeserializeOwned>(line: &str, what: &'static str) -> Result<T, Refusal> {
    serde_json::from_str(line).map_err(|cause| Refusal::Json { what, cause })
}

pub fn json_position(line: &str, defaults: Rules) -> Result<(Board, Rules), Refusal> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a \"board\"")]
    struct Fields {
        board: Vec<String>,
        link: Option<String>,
        shift: Option<String>,
    }
    let Fields { board, link, shift } = fields(line, "position")?;
    let rules = Rules {
        link: link.map_or(Ok(defaults.link), |name| name.parse())?,
        shift: shift.map_or(Ok(defaults.shift), |name| name.parse())?,
    };
    Ok((Board::from_rows(&board)?, rules))
}

pub fn json_share(line: &str, defaults: Rules) -> Result<Share, Refusal> {
    #[derive(Deserialize)]
    struct Fields {
        name: Option<String>,
        log: Option<Vec<Entry>>,
    }
    let (board, rules) = json_position(line, defaults)?;
    let Fields { name, log } = fields(line, "run")?;
    let start = Position::new(board, rules)?;
    Ok(Share { start, log, name })
}

pub fn json_message(line: &str) -> Result<String, Refusal> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a \"code\"")]
    struct Fields {
        code: String,
    }
    fields(line, "share code").map(|Fields { code }| code)
}
