use std::sync::mpsc::channel;

use serde_json::json;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::*;

#[test]
fn a_command_that_panics_is_refused_with_a_notice_and_play_goes_on() {
    let (folder, runtime) = (TempDir::new().unwrap(), Runtime::new().unwrap());
    let (sender, pushes) = channel();
    let push = move |update| drop(sender.send(update));
    let host = Host::open(folder.path().into(), runtime.handle().clone(), push);

    assert_eq!(
        host.serve(|_| panic!("a bug")).unwrap_err().code,
        "internal"
    );
    let mut pushed = pushes.try_iter().map(|update: Update| update.view.notices);
    assert!(pushed.any(|notices| notices == [Notice::Internal]));

    let update = host.call("select", json!({ "tile": 3 })).unwrap();
    assert_eq!(update.view.game.selected, Some(3));
}
