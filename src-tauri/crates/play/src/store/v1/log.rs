use mooncake_engine::{Board, Move};
use mooncake_run::{Entry, Event};
use serde::{Deserialize, Serialize};

/// `[milliseconds, event]`
#[derive(Serialize, Deserialize)]
pub struct SavedEntry(u32, SavedEvent);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedEvent {
    Move(Move),
    Shuffle(Box<Board>),
    ForcedShuffle(Box<Board>),
    Undo,
    Redo,
    Restart,
    Rewind(u32),
    Hint,
    Sign,
    Pause,
    TimeUp,
    GiveUp,
    PlayOn,
}

impl From<&Entry> for SavedEntry {
    fn from(entry: &Entry) -> Self {
        let event = match entry.event.clone() {
            Event::Move(played) => SavedEvent::Move(played),
            Event::Shuffle {
                board,
                forced: false,
            } => SavedEvent::Shuffle(board),
            Event::Shuffle {
                board,
                forced: true,
            } => SavedEvent::ForcedShuffle(board),
            Event::Undo => SavedEvent::Undo,
            Event::Redo => SavedEvent::Redo,
            Event::Restart => SavedEvent::Restart,
            Event::Rewind { steps } => SavedEvent::Rewind(steps),
            Event::Hint => SavedEvent::Hint,
            Event::Sign => SavedEvent::Sign,
            Event::Pause => SavedEvent::Pause,
            Event::TimeUp => SavedEvent::TimeUp,
            Event::GiveUp => SavedEvent::GiveUp,
            Event::PlayOn => SavedEvent::PlayOn,
        };
        Self(entry.at_ms, event)
    }
}

impl From<SavedEntry> for Entry {
    fn from(SavedEntry(at_ms, event): SavedEntry) -> Self {
        let event = match event {
            SavedEvent::Move(played) => Event::Move(played),
            SavedEvent::Shuffle(board) => Event::Shuffle {
                board,
                forced: false,
            },
            SavedEvent::ForcedShuffle(board) => Event::Shuffle {
                board,
                forced: true,
            },
            SavedEvent::Undo => Event::Undo,
            SavedEvent::Redo => Event::Redo,
            SavedEvent::Restart => Event::Restart,
            SavedEvent::Rewind(steps) => Event::Rewind { steps },
            SavedEvent::Hint => Event::Hint,
            SavedEvent::Sign => Event::Sign,
            SavedEvent::Pause => Event::Pause,
            SavedEvent::TimeUp => Event::TimeUp,
            SavedEvent::GiveUp => Event::GiveUp,
            SavedEvent::PlayOn => Event::PlayOn,
        };
        Self { at_ms, event }
    }
}
