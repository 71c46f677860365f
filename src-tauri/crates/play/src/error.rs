use serde::Serialize;

use crate::api::Failure;

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(
    tag = "code",
    content = "args",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Error {
    #[error("the game takes boards of up to {limit} cells a side, and this one is {cols}x{rows}")]
    TooLargeToPlay {
        cols: usize,
        rows: usize,
        limit: usize,
    },
    #[error("the game takes up to {limit} kinds, and this board has {kinds}")]
    TooManyFaces { kinds: usize, limit: usize },
    #[error("the board has no tiles")]
    NothingToPlay,
    #[error("this game has no more of that help")]
    NoHelpLeft,
    #[error("no earlier position is known to be winnable")]
    NothingToRewindTo,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("that game's file is missing, damaged or from a newer version")]
    GameUnreadable,
    #[error("there is no such level")]
    NoSuchLevel,
    #[error("that level opens when the one before it is won")]
    LevelLocked,
    #[error("that day has not come yet")]
    DayNotYet,
    #[error("that game has no result yet")]
    GameNotOver,
    #[error("there is no run to race on that board")]
    NoRun,
    #[error("no review is open at that step")]
    NoReview,
    #[error("this board has room for up to {limit} stones")]
    TooManyStonesAsked { limit: usize },
    #[error("a time limit is from {least} to {most} seconds")]
    BadTimeLimit { least: u32, most: u32 },
    #[error("the setting {setting} is out of range")]
    BadSetting { setting: &'static str },
    #[error("the game is impossible: {cause}")]
    ImpossibleGame { cause: &'static str },
    #[error("the call was not understood: {cause}")]
    BadCall { cause: String },
    #[error("something went wrong inside the game; the log file has the details")]
    Internal,
    #[error(transparent)]
    #[serde(untagged)]
    Engine(#[from] mooncake_engine::Error),
    #[error(transparent)]
    #[serde(untagged)]
    Run(#[from] mooncake_run::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let tagged = serde_json::json!(error);
        Self {
            code: tagged["code"].as_str().unwrap_or_default().into(),
            args: tagged["args"].as_object().cloned().unwrap_or_default(),
            message: error.to_string(),
        }
    }
}
