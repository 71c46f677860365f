//! Haptics, and a save on the way to the background, where the app may be killed unwarned.

use mooncake_play::Host;
use tauri::{Builder, Manager, WindowEvent, Wry};

pub fn builder() -> Builder<Wry> {
    Builder::default()
        .plugin(tauri_plugin_haptics::init())
        .on_window_event(|window, event| {
            if let WindowEvent::Suspended = event {
                window.state::<Host>().suspend();
            }
        })
}
