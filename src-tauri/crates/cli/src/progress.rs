//! A sign of life on standard error, for long runs in a terminal.

use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use mooncake_engine::Control;

/// Runs that end sooner show nothing.
const DELAY: Duration = Duration::from_millis(150);
const TICK: Duration = Duration::from_millis(100);

pub struct Progress(ProgressBar);

impl Progress {
    /// Follows `control`, and counts answers toward `total` if that is known.
    pub fn start(total: Option<u64>, control: Control) -> Self {
        let template = match total {
            Some(2..) => "{bar:24} {pos}/{len} boards, {msg}, {eta} left",
            Some(_) => "{spinner} {msg}",
            None => "{spinner} {pos} answered, {msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        let weak = bar.downgrade();
        thread::spawn(move || {
            // Waiting for input is not work.
            while control.progress() == 0 {
                thread::sleep(TICK);
            }
            thread::sleep(DELAY);
            if let Some(bar) = weak.upgrade() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            while let Some(bar) = weak.upgrade() {
                bar.set_message(format!("{} positions", HumanCount(control.progress())));
                bar.tick();
                drop(bar);
                thread::sleep(TICK);
            }
        });
        Self(bar)
    }

    /// Counts one answer, and keeps the sign off the screen while `print` writes it.
    pub fn answered<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.inc(1);
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
