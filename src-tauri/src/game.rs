//! Carries commands from the page to the game, and updates back.

use mooncake_play::Host;
use serde_json::Value;
use tauri::{
    AppHandle, Emitter, Manager,
    ipc::{Invoke, InvokeBody, InvokeError},
};

/// Opens the player's profile. Updates that no command asked for reach the page as an event.
pub fn open(app: &AppHandle) -> tauri::Result<Host> {
    let profile = app.path().app_data_dir()?.join("profile");
    let runtime = tauri::async_runtime::handle().inner().clone();
    let app = app.clone();
    Ok(Host::open(profile, runtime, move |update| {
        if let Err(error) = app.emit("update", &update) {
            log::error!("an update did not reach the page: {error}");
        }
    }))
}

/// Answers every command: the game knows their names, and refuses the rest.
pub fn answer(invoke: Invoke) -> bool {
    let message = invoke.message;
    let args = match message.payload() {
        InvokeBody::Json(args) => args.clone(),
        InvokeBody::Raw(_) => Value::Null,
    };
    let host = message.webview_ref().state::<Host>();
    let reply = host.call(message.command(), args);
    invoke.resolver.respond(reply.map_err(InvokeError::from));
    true
}
