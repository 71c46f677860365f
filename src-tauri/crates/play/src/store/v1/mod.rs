//! Version 1 of the files, as `docs/saves.md` describes it. Once released, these types change only
//! by gaining fields that have a default.

mod game;
mod log;
mod mode;
mod records;
mod rival;
mod settings;

use std::num::NonZeroU32;

pub use game::{Finished, FinishedFile, GameFile};
pub use mode::slot_name;
pub use records::RecordsFile;
pub use settings::SettingsFile;

use crate::error::Error;
use crate::game::GameId;

pub const VERSION: NonZeroU32 = NonZeroU32::new(1).unwrap();

fn open_id(text: &str) -> Result<GameId, Error> {
    text.parse().map_err(|_| Error::ImpossibleGame {
        cause: "its id is not hexadecimal",
    })
}
