use std::{path::Path, process::Command};

fn main() {
    if !tauri_build::is_dev() {
        build_page_if_missing();
    }
    tauri_build::build();
}

/// No built page is committed, yet `cargo build` and `cargo install` must give a working game.
fn build_page_if_missing() {
    println!("cargo:rerun-if-changed=../ui/dist/index.html");
    if Path::new("../ui/dist/index.html").exists() {
        return;
    }
    if !Path::new("../node_modules").exists() {
        npm(&["ci", "--include=dev", "--ignore-scripts"]);
    }
    npm(&["run", "build"]);
}

fn npm(args: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program)
        .args(args)
        .current_dir("..")
        // Cargo reads this script's standard output as instructions.
        .stdout(std::io::stderr())
        .status()
        .unwrap_or_else(|error| panic!("building the page needs Node.js and npm: {error}"));
    assert!(status.success(), "`npm {}` failed", args.join(" "));
}
