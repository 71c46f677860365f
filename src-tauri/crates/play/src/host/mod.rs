//! Runs an [`App`] for real: the machine's clocks, a thread for each search, and one writer.

#[cfg(test)]
mod tests;
mod tickets;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use serde::Deserialize;
use serde_json::Value;
use tokio::runtime::Handle;
use tokio::sync::Notify;

use crate::api::{Command, Notice, Ticket, Update};
use crate::store::Store;
use crate::{App, Error, Job, Now};
use tickets::{Reply, Tickets};

const RETRY_SAVING_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Host(Arc<Shared>);

struct Shared {
    app: Mutex<App>,
    tickets: Mutex<Tickets>,
    /// Held for the whole of a write, so that there is one writer. Taken before `app`, never after.
    store: Mutex<Store>,
    opened: Instant,
    runtime: Handle,
    push: Box<dyn Fn(Update) + Send + Sync>,
    has_changes: Notify,
    clock_changed: Notify,
}

impl Host {
    /// `push` is given each update that no call is waiting for.
    pub fn open(
        profile_dir: PathBuf,
        runtime: Handle,
        push: impl Fn(Update) + Send + Sync + 'static,
    ) -> Self {
        let mut store = Store::new(profile_dir);
        let (profile, opened) = (store.load(), Instant::now());
        let app = App::new(profile, now(opened), rand::random())
            .expect("a Classic board can always be dealt");
        let host = Self(Arc::new(Shared {
            app: Mutex::new(app),
            tickets: Mutex::default(),
            store: Mutex::new(store),
            opened,
            runtime,
            push: Box::new(push),
            has_changes: Notify::new(),
            clock_changed: Notify::new(),
        }));
        host.0.runtime.spawn(host.clone().keep_saving());
        host.0.runtime.spawn(host.clone().keep_time());
        host.background(|_| false);
        host
    }

    /// Serves the command `name`. Never waits for a search or a write.
    pub fn call(&self, name: &str, args: Value) -> Reply {
        let (ticket, command) = parse(name, args).map_err(|cause| Error::BadCall {
            cause: cause.to_string(),
        })?;
        let carry_out = |app: &mut App| app.handle(command);
        let Some(ticket) = ticket else {
            return self.serve(carry_out);
        };
        let mut tickets = lock(&self.0.tickets);
        if !tickets.admit(&ticket) {
            return tickets
                .reply_to(&ticket)
                .unwrap_or_else(|| self.serve(|_| Ok(())));
        }
        let reply = self.serve(carry_out);
        tickets.remember(ticket, &reply);
        reply
    }

    pub fn pause(&self) {
        self.background(|app| app.handle(Command::Pause).is_ok());
    }

    /// Pauses, and returns once everything is written: the process may end at any moment after.
    pub fn suspend(&self) {
        self.pause();
        self.save();
    }

    fn serve(&self, action: impl FnOnce(&mut App) -> Result<(), Error>) -> Reply {
        let served = self.with_app(|app| action(app).map(|()| app.update()));
        Ok(Arc::new(served.ok_or(Error::Internal).flatten()?))
    }

    /// For changes that no call asked for. `action` says whether the page must be told.
    fn background(&self, action: impl FnOnce(&mut App) -> bool) {
        if let Some(update) = self
            .with_app(|app| action(app).then(|| app.update()))
            .flatten()
        {
            (self.0.push)(update);
        }
    }

    /// The only way to the app. It is brought up to the present first, and whatever the action
    /// leaves to be done is set going. `None` if the action panicked.
    fn with_app<T>(&self, action: impl FnOnce(&mut App) -> T) -> Option<T> {
        let mut app = lock(&self.0.app);
        let mut news = None;
        let answer = catch_unwind(AssertUnwindSafe(|| {
            if app.advance(now(self.0.opened)) == Ok(true) {
                news = Some(app.update());
            }
            let tick = app.next_tick();
            let answer = action(&mut app);
            if app.next_tick() != tick {
                self.0.clock_changed.notify_one();
            }
            answer
        }));
        if answer.is_err() {
            app.notify(Notice::Internal);
            news = catch_unwind(AssertUnwindSafe(|| app.update())).ok();
        }
        app.take_jobs().into_iter().for_each(|job| self.spawn(job));
        if app.has_changes() {
            self.0.has_changes.notify_one();
        }
        drop(app);
        news.into_iter().for_each(&self.0.push);
        answer.ok()
    }

    fn spawn(&self, job: Job) {
        let host = self.clone();
        self.0.runtime.spawn_blocking(move || {
            let finished = job.run();
            host.background(|app| app.finish(finished));
        });
    }

    async fn keep_time(self) {
        loop {
            let changed = self.0.clock_changed.notified();
            match self.with_app(|app| app.next_tick()).flatten() {
                Some(wait) => drop(tokio::time::timeout(wait, changed).await),
                None => changed.await,
            }
        }
    }

    async fn keep_saving(self) {
        loop {
            self.0.has_changes.notified().await;
            let host = self.clone();
            let saving = self.0.runtime.spawn_blocking(move || host.save());
            if !saving.await.unwrap_or(false) {
                tokio::time::sleep(RETRY_SAVING_AFTER).await;
            }
        }
    }

    /// Returns whether all is written.
    fn save(&self) -> bool {
        let mut store = lock(&self.0.store);
        let changes = self.with_app(|app| app.has_changes().then(|| app.take_changes()));
        let Some(Some(changes)) = changes else {
            return changes.is_some();
        };
        let written = store.save(&changes);
        self.background(|app| match &written {
            Ok(()) => app.saved(),
            Err(error) => {
                let is_news = app.not_saved(changes);
                if is_news {
                    log::error!("cannot save: {error}");
                }
                is_news
            }
        });
        written.is_ok()
    }
}

fn parse(name: &str, args: Value) -> serde_json::Result<(Option<Ticket>, Command)> {
    let mut fields = Option::<serde_json::Map<_, _>>::deserialize(args)?.unwrap_or_default();
    let ticket = fields
        .remove("ticket")
        .map(Ticket::deserialize)
        .transpose()?;
    fields.insert("command".into(), name.into());
    Ok((ticket, Command::deserialize(Value::Object(fields))?))
}

fn now(opened: Instant) -> Now {
    Now {
        steady: opened.elapsed(),
        wall: ZonedDateTime::now(),
    }
}

/// A panic is reported to the player, and must not freeze the board for good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
