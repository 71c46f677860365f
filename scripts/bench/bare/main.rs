//! The baseline: the game's window and webview with none of its code.
//!
//! `bare-page FOLDER` shows that folder's `index.html`, and answers every command with nothing.

use std::borrow::Cow;
use std::path::PathBuf;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Manager, Wry};

struct Folder(PathBuf);

impl Assets<Wry> for Folder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let file = self.0.join(key.as_ref().trim_start_matches('/'));
        std::fs::read(file).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

fn main() {
    let folder = std::env::args_os().nth(1).expect("usage: bare-page FOLDER");
    let folder = Folder(folder.into());
    tauri::Builder::default()
        .invoke_handler(|invoke| {
            invoke.resolver.resolve(());
            true
        })
        .setup(|app| Ok(app.get_webview_window("main").ok_or("no window")?.show()?))
        .run(tauri::generate_context!(assets = folder))
        .expect("the bare page could not start");
}
