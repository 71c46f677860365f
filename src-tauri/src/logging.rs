//! The log file, which a player can send along with a bug report.

use log::LevelFilter;
use tauri::AppHandle;
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

const MAX_FILE_BYTES: u128 = 256 * 1024;
const OLD_FILES_KEPT: usize = 1;

/// Starts logging, panics included. On a full or read-only disk the game goes on without it.
pub fn start(app: &AppHandle) {
    let file_name = Some("mooncake-link".into());
    let plugin = Builder::new()
        .targets([Target::new(TargetKind::LogDir { file_name })])
        .level(LevelFilter::Warn)
        .max_file_size(MAX_FILE_BYTES)
        .rotation_strategy(RotationStrategy::KeepSome(OLD_FILES_KEPT))
        .build();
    if let Err(error) = app.plugin(plugin) {
        eprintln!("There will be no log file: {error}");
    }

    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        print(panic);
    }));
}
