// Keeps Windows from opening a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    mooncake_link_lib::run();
}
