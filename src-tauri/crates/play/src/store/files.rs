//! Files that are replaced atomically and never lost to damage.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{Fault, seal, unseal};
use crate::error::Error;

/// Each part is written twice, in this order, so that damage to one file loses nothing.
const ENDINGS: [&str; 2] = ["json", "copy.json"];

pub enum Found<T> {
    Nothing,
    Whole(T),
    /// Whole, but to be written again: its spare copy is not.
    Mended(T),
    /// From the spare copy.
    Restored(T),
    Damaged,
    /// With the other copy's value, if this version can read that one.
    Newer(Option<T>),
}

/// Why a file must not be written over.
#[derive(Clone, Copy, PartialEq)]
enum Guard {
    Newer,
    NotYetSetAside,
}

pub struct Files {
    folder: PathBuf,
    guarded: HashMap<PathBuf, Guard>,
}

impl Files {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            guarded: HashMap::new(),
        }
    }

    pub fn read<F: DeserializeOwned, T>(
        &mut self,
        name: &str,
        open: impl Fn(F) -> Result<T, Error>,
    ) -> Found<T> {
        let [main, copy] = self.paths(name).map(|path| (fs::read(&path), path));
        // They differ after a kill between the two writes.
        let agree = main.0.as_ref().ok() == copy.0.as_ref().ok();
        let main = match self.open_one(main, &open) {
            Found::Whole(value) if agree => return Found::Whole(value),
            main => main,
        };
        let copy = self.open_one(copy, &open);
        match (main, copy) {
            (Found::Newer(_), Found::Whole(value)) | (Found::Whole(value), Found::Newer(_)) => {
                Found::Newer(Some(value))
            }
            (Found::Newer(_), _) | (_, Found::Newer(_)) => Found::Newer(None),
            (Found::Whole(value), _) => Found::Mended(value),
            (_, Found::Whole(value)) => Found::Restored(value),
            (Found::Nothing, Found::Nothing) => Found::Nothing,
            _ => Found::Damaged,
        }
    }

    fn open_one<F: DeserializeOwned, T>(
        &mut self,
        (bytes, path): (io::Result<Vec<u8>>, PathBuf),
        open: impl Fn(F) -> Result<T, Error>,
    ) -> Found<T> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let opened = || Ok(open(unseal(&bytes?)?)?);
        match opened() {
            Ok(value) => Found::Whole(value),
            Err(Fault::Io(error)) if matches!(error.kind(), NotFound | NotADirectory) => {
                Found::Nothing
            }
            Err(Fault::Newer) => {
                self.guarded.insert(path, Guard::Newer);
                Found::Newer(None)
            }
            Err(fault) => {
                log::warn!("setting aside {}: {fault}", path.display());
                if self.set_aside(&path).is_err() {
                    self.guarded.insert(path, Guard::NotYetSetAside);
                }
                Found::Damaged
            }
        }
    }

    pub fn write(&mut self, name: &str, data: &impl Serialize) -> io::Result<()> {
        let bytes = seal(data)?;
        for path in self.paths(name) {
            match self.guarded.get(&path) {
                Some(Guard::Newer) => continue,
                Some(Guard::NotYetSetAside) if path.try_exists()? => self.set_aside(&path)?,
                _ => {}
            }
            self.guarded.remove(&path);
            replace(&path, &bytes)?;
        }
        Ok(())
    }

    fn paths(&self, name: &str) -> [PathBuf; 2] {
        ENDINGS.map(|ending| self.folder.join(name).with_extension(ending))
    }

    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let folder = self.folder.join("damaged");
        fs::create_dir_all(&folder)?;
        let name = path.file_name().unwrap_or_default().display();
        let mut places = (1..).map(|number| folder.join(format!("{number}-{name}")));
        fs::rename(
            path,
            places.find(|place| !place.exists()).unwrap_or_default(),
        )
    }
}

/// Reads a file that has no spare copy.
pub fn read<F: DeserializeOwned>(path: &Path) -> Result<F, Fault> {
    unseal(&fs::read(path)?)
}

/// Writes a file that has no spare copy.
pub fn write(path: &Path, data: &impl Serialize) -> io::Result<()> {
    replace(path, &seal(data)?)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
