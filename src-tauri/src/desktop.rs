//! One instance, in a window that comes back where it was left and pauses when minimised.

use mooncake_play::Host;
use tauri::{AppHandle, Builder, Manager, WebviewWindow, Window, WindowEvent, Wry};
use tauri_plugin_window_state::{StateFlags, WindowExt};

const WINDOW: &str = "main";
const REMEMBERED: StateFlags = StateFlags::SIZE
    .union(StateFlags::POSITION)
    .union(StateFlags::MAXIMIZED)
    .union(StateFlags::FULLSCREEN);

pub fn builder() -> Builder<Wry> {
    let window_state = tauri_plugin_window_state::Builder::new()
        .with_state_flags(REMEMBERED)
        .skip_initial_state(WINDOW);

    let builder = Builder::default();
    #[cfg(target_os = "linux")]
    let builder = builder.invoke_system(include_str!("post-message.js"));

    builder
        // First, so that a second launch leaves before it touches any file.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| {
            if let Err(error) = raise(app) {
                log::warn!("the window could not be raised: {error}");
            }
        }))
        .plugin(window_state.build())
        .setup(|app| {
            // The window starts hidden, so that it is not seen jumping to its remembered place.
            let window = window(app.handle())?;
            window.restore_state(REMEMBERED)?;
            Ok(window.show()?)
        })
        .on_window_event(pause_if_minimised)
}

fn window(app: &AppHandle) -> tauri::Result<WebviewWindow> {
    app.get_webview_window(WINDOW)
        .ok_or(tauri::Error::WindowNotFound)
}

fn raise(app: &AppHandle) -> tauri::Result<()> {
    let window = window(app)?;
    window.unminimize()?;
    window.set_focus()
}

/// Minimising has no event of its own: it arrives as a resize or as a loss of focus.
fn pause_if_minimised(window: &Window, event: &WindowEvent) {
    if matches!(event, WindowEvent::Resized(_) | WindowEvent::Focused(false))
        && window.is_minimized().unwrap_or(false)
    {
        window.state::<Host>().pause();
    }
}
