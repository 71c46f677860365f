//! The real game over standard input and output, for tests that have no Tauri window.
//!
//! `bridge PROFILE_DIR` reads `{"id", "name", "args"}` a line, and writes `{"id", "ok" | "err"}`
//! and `{"event": "update", "payload"}`.

use std::error::Error;
use std::io::{Write, stdin, stdout};

use mooncake_play::Host;
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let profile = std::env::args_os()
        .nth(1)
        .ok_or("usage: bridge PROFILE_DIR")?;
    let runtime = tokio::runtime::Runtime::new()?;
    let host = Host::open(profile.into(), runtime.handle().clone(), |update| {
        send(&json!({ "event": "update", "payload": update }));
    });
    for line in stdin().lines() {
        let mut call: Value = serde_json::from_str(&line?)?;
        let args = call["args"].take();
        send(
            &match host.call(call["name"].as_str().unwrap_or_default(), args) {
                Ok(update) => json!({ "id": call["id"], "ok": update }),
                Err(failure) => json!({ "id": call["id"], "err": failure }),
            },
        );
    }
    host.suspend();
    runtime.shutdown_background();
    Ok(())
}

fn send(message: &Value) {
    // A test that has stopped listening is about to end this process.
    let _ = stdout().write_all(format!("{message}\n").as_bytes());
}
