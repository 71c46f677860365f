use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(
    tag = "code",
    content = "args",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Error {
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("a shuffle must keep the same tiles on the same cells")]
    NotAShuffle,
    #[error("there is no share code in this text")]
    NoCodeFound,
    #[error("the share code is damaged or incomplete: copy all of it again")]
    CodeDamaged,
    #[error("the share code is from a newer version of Mooncake Link")]
    CodeFromNewerVersion { version: u8 },
    #[error("a share code and the text around it may be at most {max_kib} KiB")]
    CodeTooLong { max_kib: usize },
    #[error("a shared run may have at most {limit} moves and other events")]
    RunTooLong { limit: usize },
    #[error("a name may have at most {limit} characters")]
    NameTooLong { limit: usize },
    /// `entry` counts from 1.
    #[error("the run cannot have been played: at event {entry}, {cause}")]
    ImpossibleRun { entry: usize, cause: String },
    #[error(transparent)]
    #[serde(untagged)]
    Engine(#[from] mooncake_engine::Error),
}

impl Error {
    /// The refusal of text past [`MAX_CODE_BYTES`](crate::MAX_CODE_BYTES).
    pub const CODE_TOO_LONG: Self = Self::CodeTooLong {
        max_kib: crate::MAX_CODE_BYTES / 1024,
    };
}
