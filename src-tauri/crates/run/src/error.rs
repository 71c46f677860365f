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
    #[error(transparent)]
    #[serde(untagged)]
    Engine(#[from] mooncake_engine::Error),
}
