//! The version and the checksum round the data of every file.

use std::io;
use std::num::NonZeroU32;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::v1::VERSION;
use crate::error::Error;

/// Every version keeps this envelope, so that an old app can tell a new file from a damaged one.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: NonZeroU32,
    crc32: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is from a newer version")]
    Newer,
    #[error("its checksum is wrong")]
    Corrupt,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Impossible(#[from] Error),
}

pub fn seal(data: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let data = serde_json::value::to_raw_value(data)?;
    serde_json::to_vec(&Envelope {
        version: VERSION,
        crc32: checksum(VERSION, &data),
        data: &data,
    })
}

pub fn unseal<F: DeserializeOwned>(bytes: &[u8]) -> Result<F, Fault> {
    let file: Envelope = serde_json::from_slice(bytes)?;
    if file.crc32 != checksum(file.version, file.data) {
        Err(Fault::Corrupt)
    } else if file.version > VERSION {
        Err(Fault::Newer)
    } else {
        Ok(serde_json::from_str(file.data.get())?)
    }
}

/// It starts from the version, so that a damaged version does not pass for a later one.
fn checksum(version: NonZeroU32, data: &RawValue) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(version.get() - 1);
    hasher.update(data.get().as_bytes());
    hasher.finalize()
}
