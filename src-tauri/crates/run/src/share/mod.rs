//! Share codes: a board, and optionally a run and a name, as text. `docs/share-codes.md` has the
//! format.

mod bits;
mod board;
mod envelope;
mod log;

use mooncake_engine::Position;

use crate::{Entry, Error};
use bits::{Reader, Writer};

/// The longest code, and the longest text that is searched for one.
pub const MAX_CODE_BYTES: usize = 64 * 1024;
pub const MAX_NAME_CHARS: usize = 40;
/// Replaying keeps a board for each entry, so this bounds the memory that a code can ask for.
pub const MAX_SHARED_ENTRIES: usize = 5000;

/// The number of values that the length of a name in bytes is written among.
const NAME_LENGTHS: usize = 256;

/// ```
/// # use mooncake_engine::{Position, Rules};
/// # use mooncake_run::Share;
/// let start = Position::new("AB.\n.BA".parse()?, Rules::default())?;
/// let share = Share { start, log: None, name: Some("嫦娥".into()) };
/// let message = format!("Beat this: “{}”!", share.encode()?);
/// assert_eq!(Share::decode(&message)?, share);
/// # Ok::<(), mooncake_run::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub start: Position,
    pub log: Option<Vec<Entry>>,
    pub name: Option<String>,
}

impl Share {
    /// Refuses whatever [`decode`](Self::decode) would.
    pub fn encode(&self) -> Result<String, Error> {
        let mut out = Writer::new();
        board::write(&mut out, &self.start);
        out.flag(self.name.is_some());
        if let Some(name) = &self.name {
            check_name(name)?;
            out.choice(name.len(), NAME_LENGTHS);
            out.bytes(name.as_bytes());
        }
        out.flag(self.log.is_some());
        if let Some(entries) = &self.log {
            log::write(&mut out, &self.start, entries)?;
        }
        envelope::seal(&out.finish())
    }

    /// Reads the first whole code in `text`, and replays its run to check it.
    pub fn decode(text: &str) -> Result<Self, Error> {
        let body = envelope::open(text)?;
        let input = &mut Reader::new(&body);
        let start = board::read(input)?;
        let name = input.flag()?.then(|| read_name(input)).transpose()?;
        let log = input.flag()?.then(|| log::read(input, &start));
        let log = log.transpose()?;
        input.finish()?;
        Ok(Self { start, log, name })
    }
}

fn read_name(input: &mut Reader) -> Result<String, Error> {
    let length = input.choice(NAME_LENGTHS)?;
    let name = String::from_utf8(input.bytes(length)?).map_err(|_| Error::CodeDamaged)?;
    check_name(&name)?;
    Ok(name)
}

/// Refuses a name that no code can carry.
pub fn check_name(name: &str) -> Result<(), Error> {
    let limit = MAX_NAME_CHARS;
    match name.chars().nth(limit) {
        Some(_) => Err(Error::NameTooLong { limit }),
        None => Ok(()),
    }
}
