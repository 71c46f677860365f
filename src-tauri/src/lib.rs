//! The shell: a window around the page, joined to the game in [`mooncake_play`].

#[cfg(desktop)]
mod desktop;
mod game;
mod logging;
#[cfg(mobile)]
mod mobile;

#[cfg(desktop)]
use desktop as platform;
#[cfg(mobile)]
use mobile as platform;

use mooncake_play::Host;
use tauri::{Manager, RunEvent};

/// Runs the app until it exits. Phones enter here and never see `main`.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let app = platform::builder()
        .invoke_handler(game::answer)
        .build(tauri::generate_context!())
        .expect("the app could not start");

    // No window exists before `run`, so the page never calls a game that is not there.
    logging::start(app.handle());
    app.manage(game::open(app.handle()).expect("the system names no folder for app data"));

    app.run(|app, event| {
        if let RunEvent::Exit = event {
            app.state::<Host>().suspend();
        }
    });
}
