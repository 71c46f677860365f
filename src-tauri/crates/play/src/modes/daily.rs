//! One board a date, read from `data/dailies.txt`, and the streak of dates solved.

use std::collections::BTreeSet;
use std::iter::successors;

use jiff::civil::{Date, date};
use mooncake_engine::{Board, Position, Rules};

use super::{Mode, Plan};
use crate::api::{CalendarView, DayView};
use crate::error::Error;
use crate::records::Records;

/// The Monday of the table's first line.
pub const FIRST_DAY: Date = date(2026, 12, 28);
/// A line a day, in whole weeks: the shift, a space, and the rows with `/` between them.
const TABLE: &str = include_str!("../../data/dailies.txt");

/// The number of days after which the boards repeat.
pub fn period() -> usize {
    TABLE.lines().count()
}

/// The board of any date, before [`FIRST_DAY`] too.
pub fn board(date: Date) -> Result<Position, Error> {
    let index = (date - FIRST_DAY).get_days().rem_euclid(period() as i32);
    let line = TABLE.lines().nth(index as usize);
    let (shift, rows) = line
        .and_then(|line| line.split_once(' '))
        .ok_or(Error::Internal)?;
    let rules = Rules {
        shift: shift.parse()?,
        ..Rules::default()
    };
    let rows: Vec<_> = rows.split('/').collect();
    Ok(Position::new(Board::from_rows(&rows)?, rules)?)
}

pub(crate) fn plan(date: Date, today: Date, records: &Records) -> Result<Plan, Error> {
    if !day_view(date, today, records).playable {
        return Err(Error::DayNotYet);
    }
    let mut plan = Plan::given(Mode::Daily { date }, board(date)?);
    plan.terms.face_down = true;
    Ok(plan)
}

/// The month that holds the date `month`.
pub fn calendar(month: Date, today: Date, records: &Records) -> CalendarView {
    let days = onward(month.first_of_month()).take(month.days_in_month() as usize);
    CalendarView {
        today,
        days: days.map(|date| day_view(date, today, records)).collect(),
        streak: streak(today, &records.dailies),
        best_streak: best_streak(&records.dailies),
        solved: records.dailies.len(),
    }
}

fn day_view(date: Date, today: Date, records: &Records) -> DayView {
    let solved = records.dailies.contains(&date);
    DayView {
        date,
        weekday: date.weekday().to_monday_one_offset(),
        solved,
        playable: solved || date <= today,
    }
}

/// The whole run that holds today, or yesterday while today is unsolved. It reaches past today
/// when the clock has gone back.
fn streak(today: Date, solved: &BTreeSet<Date>) -> usize {
    let earlier = successors(today.yesterday().ok(), |day| day.yesterday().ok());
    run_length(earlier, solved) + run_length(onward(today), solved)
}

fn best_streak(solved: &BTreeSet<Date>) -> usize {
    let starts_a_run = |day: &&Date| !day.yesterday().is_ok_and(|day| solved.contains(&day));
    let runs = solved.iter().filter(starts_a_run);
    runs.map(|&start| run_length(onward(start), solved))
        .max()
        .unwrap_or(0)
}

fn run_length(days: impl Iterator<Item = Date>, solved: &BTreeSet<Date>) -> usize {
    days.take_while(|day| solved.contains(day)).count()
}

/// `first` and every day after it, until dates run out.
pub fn onward(first: Date) -> impl Iterator<Item = Date> {
    successors(Some(first), |day| day.tomorrow().ok())
}
