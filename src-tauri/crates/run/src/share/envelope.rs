//! The text of a code: a prefix, then the version, length, body and checksum in base 32.
//! Every version keeps this envelope, so that an old app can tell a new code from a damaged one.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use unicode_normalization::UnicodeNormalization;

use super::MAX_CODE_BYTES;
use crate::Error;

/// It has letters that the alphabet lacks, so no code contains it twice.
const PREFIX: &str = "MCLINK";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;
/// The shortest whole group of base 32 that holds the header.
const HEADER_CHARS: usize = 8;

/// Crockford's alphabet, which forgives the letters that look like digits.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = Specification::new();
    alphabet.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    alphabet.translate.from = "OIL".into();
    alphabet.translate.to = "011".into();
    alphabet.encoding().expect("the alphabet is valid")
});

pub fn seal(body: &[u8]) -> Result<String, Error> {
    let length = u16::try_from(body.len()).map_err(|_| Error::CODE_TOO_LONG)?;
    let mut bytes = [&[VERSION][..], &length.to_be_bytes(), body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let code = format!("{PREFIX}-{}", BASE32.encode(&bytes));
    (code.len() <= MAX_CODE_BYTES)
        .then_some(code)
        .ok_or(Error::CODE_TOO_LONG)
}

/// The body of the first whole code in `text`.
pub fn open(text: &str) -> Result<Vec<u8>, Error> {
    if text.len() > MAX_CODE_BYTES {
        return Err(Error::CODE_TOO_LONG);
    }
    // Only letters and digits count, so wrapping, quoting and punctuation change nothing.
    let mut letters: String = text.nfkc().filter(char::is_ascii_alphanumeric).collect();
    letters.make_ascii_uppercase();
    match letters.split(PREFIX).skip(1).find_map(checked) {
        Some((VERSION, body)) => Ok(body),
        Some((version, _)) if version > VERSION => Err(Error::CodeFromNewerVersion { version }),
        _ if letters.contains(PREFIX) => Err(Error::CodeDamaged),
        _ => Err(Error::NoCodeFound),
    }
}

/// The version and body of the code that `letters` start with, if its checksum holds.
fn checked(letters: &str) -> Option<(u8, Vec<u8>)> {
    let decode = |chars: usize| BASE32.decode(letters.as_bytes().get(..chars)?).ok();
    let [version, length @ ..] = *decode(HEADER_CHARS)?.first_chunk::<HEADER_BYTES>()?;
    let length = usize::from(u16::from_be_bytes(length));
    let bytes = decode(BASE32.encode_len(HEADER_BYTES + length + CHECKSUM_BYTES))?;
    let (covered, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    (crc32fast::hash(covered) == u32::from_le_bytes(*checksum))
        .then(|| (version, covered[HEADER_BYTES..].to_vec()))
}
