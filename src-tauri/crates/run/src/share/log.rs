//! The run in a code. An entry is written in terms of the board that it met, so writing and
//! reading both replay the run, and check it as they go.

use mooncake_engine::{Board, Cell, Move, Position};

use super::bits::{Reader, Writer};
use super::{MAX_SHARED_ENTRIES, board};
use crate::{Entry, Error, Event, Timeline};

const ENTRY_COUNTS: usize = 1 << 16;
/// The number of values that the low bits of a time are chosen among.
const TIME_SCALES: usize = 32;

/// The events other than moves are numbered: first these, then the three below.
const PLAIN_EVENTS: [Event; 8] = [
    Event::Undo,
    Event::Redo,
    Event::Restart,
    Event::Hint,
    Event::Sign,
    Event::Pause,
    Event::TimeUp,
    Event::GiveUp,
];
const SHUFFLE: usize = 8;
const FORCED_SHUFFLE: usize = 9;
const REWIND: usize = 10;
const EVENTS: usize = 11;

pub fn write(out: &mut Writer, start: &Position, log: &[Entry]) -> Result<(), Error> {
    let mut replay = Replay::new(start, log.len())?;
    let mean_ms = log.last().map_or(0, |last| last.at_ms / log.len() as u32);
    let scale = mean_ms.max(1).ilog2();
    // The scale suits the gaps only if time never goes backwards, so that is checked first.
    if let Some(index) = log.windows(2).position(|two| two[1].at_ms < two[0].at_ms) {
        return Err(impossible(index + 1, "the clock goes backwards"));
    }
    out.choice(log.len(), ENTRY_COUNTS);
    out.choice(scale as usize, TIME_SCALES);
    for entry in log {
        let (before, since_ms) = (replay.timeline.current().layout.clone(), replay.at_ms);
        replay.apply(entry)?;
        out.rice(entry.at_ms - since_ms, scale);
        write_event(out, before.position().board(), &entry.event);
    }
    Ok(())
}

pub fn read(input: &mut Reader, start: &Position) -> Result<Vec<Entry>, Error> {
    let count = input.choice(ENTRY_COUNTS)?;
    let mut replay = Replay::new(start, count)?;
    let scale = input.choice(TIME_SCALES)? as u32;
    let mut next = || {
        let at_ms = replay.at_ms.checked_add(input.rice(scale)?);
        let entry = Entry {
            at_ms: at_ms.ok_or(Error::CodeDamaged)?,
            event: read_event(input, replay.timeline.position().board())?,
        };
        replay.apply(&entry).map(|()| entry)
    };
    (0..count).map(|_| next()).collect()
}

/// `event` must have been accepted on `before`.
fn write_event(out: &mut Writer, before: &Board, event: &Event) {
    out.flag(!matches!(event, Event::Move(_)));
    match event {
        Event::Move(played) => {
            let [first, second] = played.cells();
            out.one_of(&first, &tiles(before));
            out.one_of(&second, &later_twins(before, first));
        }
        Event::Shuffle { board, forced } => {
            out.choice(if *forced { FORCED_SHUFFLE } else { SHUFFLE }, EVENTS);
            board::write_shuffle(out, before, board);
        }
        Event::Rewind { steps } => {
            out.choice(REWIND, EVENTS);
            out.choice(*steps as usize, ENTRY_COUNTS);
        }
        plain => {
            let number = PLAIN_EVENTS.iter().position(|other| other == plain);
            out.choice(number.expect("a replay refuses any other"), EVENTS);
        }
    }
}

fn read_event(input: &mut Reader, before: &Board) -> Result<Event, Error> {
    if !input.flag()? {
        let first = input.one_of(&tiles(before))?;
        let second = input.one_of(&later_twins(before, first))?;
        return Ok(Event::Move(Move::new(first, second)));
    }
    Ok(match input.choice(EVENTS)? {
        number @ (SHUFFLE | FORCED_SHUFFLE) => Event::Shuffle {
            board: Box::new(board::read_shuffle(input, before)?),
            forced: number == FORCED_SHUFFLE,
        },
        REWIND => Event::Rewind {
            steps: input.choice(ENTRY_COUNTS)? as u32,
        },
        plain => PLAIN_EVENTS[plain].clone(),
    })
}

fn tiles(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}

/// The tiles of the same kind that come after `first` in reading order.
fn later_twins(board: &Board, first: Cell) -> Vec<Cell> {
    let mut twins = tiles(board);
    twins.retain(|&cell| cell > first && board.at(cell) == board.at(first));
    twins
}

/// Accepts only entries that play could have produced before its result.
struct Replay {
    timeline: Timeline,
    at_ms: u32,
    applied: usize,
    ended: bool,
}

impl Replay {
    fn new(start: &Position, entries: usize) -> Result<Self, Error> {
        let limit = MAX_SHARED_ENTRIES;
        if entries > limit {
            return Err(Error::RunTooLong { limit });
        }
        Ok(Self {
            timeline: Timeline::new(start.clone()),
            at_ms: 0,
            applied: 0,
            ended: start.is_won(),
        })
    }

    fn apply(&mut self, Entry { at_ms, event }: &Entry) -> Result<(), Error> {
        if self.ended || *event == Event::PlayOn {
            return Err(impossible(self.applied, "play goes on after the end"));
        }
        let applied = self.timeline.apply(event);
        applied.map_err(|cause| impossible(self.applied, cause))?;
        self.ended =
            self.timeline.position().is_won() || matches!(event, Event::TimeUp | Event::GiveUp);
        self.at_ms = *at_ms;
        self.applied += 1;
        Ok(())
    }
}

fn impossible(index: usize, cause: impl ToString) -> Error {
    Error::ImpossibleRun {
        entry: index + 1,
        cause: cause.to_string(),
    }
}
