//! A profile's files, handled from outside as `docs/saves.md` describes them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::player::Player;

/// By path within the folder, with `/` on every system.
pub type Contents = BTreeMap<String, Vec<u8>>;

pub fn contents(folder: &Path) -> Contents {
    let mut found = Contents::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = contents(&entry.path()).into_iter();
            found.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

pub fn launch_from(files: &Contents) -> Player {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join("profile").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Player::launch(folder, 4000)
}

pub fn data(bytes: &[u8]) -> Value {
    serde_json::from_slice::<Value>(bytes).unwrap()["data"].take()
}

/// With a correct checksum.
pub fn sealed(data: &Value) -> Vec<u8> {
    sealed_as(1, data)
}

pub fn sealed_as(version: u32, data: &Value) -> Vec<u8> {
    let mut crc32 = crc32fast::Hasher::new_with_initial(version - 1);
    crc32.update(data.to_string().as_bytes());
    json!({ "version": version, "crc32": crc32.finalize(), "data": data })
        .to_string()
        .into()
}

/// Replaces both copies of a part.
pub fn with_part(files: &Contents, part: &str, bytes: &[u8]) -> Contents {
    let copies = ["json", "copy.json"].map(|ending| (format!("{part}.{ending}"), bytes.to_vec()));
    files.clone().into_iter().chain(copies).collect()
}
