//! The table of dailies, and the calendar under clocks that cannot be trusted.

#[path = "../examples/measure/mod.rs"]
mod measure;
#[allow(dead_code)]
#[path = "play/player.rs"]
mod player;

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};
use measure::Measure;
use mooncake_engine::{Budget, Control, Deal, Verdict, solve};
use mooncake_play::api::{Answer, CalendarView, Choice, Command};
use mooncake_play::game::Ending;
use mooncake_play::modes::daily::{FIRST_DAY, board, calendar, onward, period};
use mooncake_play::records::Records;
use player::Player;
use rand::SeedableRng;
use rand_pcg::Pcg64;

fn september(day: i8) -> Date {
    date(2027, 9, day)
}

fn solved(date: Date) -> Deal {
    let position = board(date).unwrap();
    match solve(&position, Budget::APP, &Control::default()) {
        Verdict::Winnable(solution) => Deal {
            position,
            solution,
            luck: None,
        },
        other => panic!("{date}: {other:?}"),
    }
}

fn set_clock(player: &mut Player, wall: &str) {
    player.now.wall = wall.parse().unwrap();
    player.jump(0, 0);
}

fn open(player: &mut Player, date: Date) {
    player.start(Choice::Daily { date });
    assert!(player.app.game().setup.terms.face_down);
    player.send(Command::Resume);
}

fn this_month(player: &mut Player) -> CalendarView {
    match player.send(Command::Calendar { month: None }).answer {
        Some(Answer::Calendar { calendar }) => calendar,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_daily_is_new_fits_a_phone_and_is_proved_by_the_apps_solver() {
    let mut seen = HashSet::new();
    for date in onward(FIRST_DAY).take(period()) {
        let deal = solved(date);
        let board = deal.position.board();
        assert!(deal.position.is_solved_by(&deal.solution), "{date}");
        assert!(board.cols() <= 10 && board.rows() <= 14, "{date}");
        assert!(board.kinds().count() <= mooncake_play::game::MOST_KINDS);
        assert!(seen.insert(board.clone()), "{date}");
    }
}

#[test]
fn the_week_gets_harder_from_monday_to_sunday() {
    let rng = &mut Pcg64::seed_from_u64(815);
    let measure_weekday = |first| {
        let days = onward(first).step_by(7).take(24);
        let measures = days.map(|date| Measure::of(&solved(date), rng));
        Measure::mean(&measures.collect::<Vec<_>>())
    };
    assert_eq!(FIRST_DAY.weekday(), Weekday::Monday);
    let week: Vec<_> = onward(FIRST_DAY).take(7).map(measure_weekday).collect();
    for step in week.windows(2) {
        assert!(step[1].effort > step[0].effort, "{step:?}");
        assert!(step[1].luck < step[0].luck + 0.05, "{step:?}");
    }
    assert!(week[0].luck > 0.9 && week[6].luck < 0.02, "{week:?}");
}

/// A failure here means that two versions would disagree about a date's board.
#[test]
fn dates_keep_their_boards() {
    for (date, shift, top_row) in [
        (date(2026, 12, 28), "none", "AKBJEI"),
        (date(2027, 1, 2), "down", "GDPFXQMKU"),
        (date(2030, 12, 29), "none", "JZHGJTTYOP"),
    ] {
        let position = board(date).unwrap();
        assert_eq!(position.rules().shift.name(), shift);
        assert_eq!(position.board().to_rows()[0], top_row);
    }
    let table = include_bytes!("../data/dailies.txt");
    assert_eq!(crc32fast::hash(table), 0x889d_831b);
}

#[test]
fn the_table_covers_four_years_and_repeats_both_ways_in_whole_weeks() {
    assert!(period() >= 1461 && period().is_multiple_of(7));
    for turns in [-3, -1, 1, 50] {
        let again = september(15) + (turns * period() as i32).days();
        assert_eq!(board(again), board(september(15)));
    }
}

#[test]
fn the_first_and_last_dates_have_a_board_and_a_calendar() {
    let ends = [Date::MIN, Date::MAX];
    let records = Records {
        dailies: ends.into(),
        ..Records::default()
    };
    for day in ends {
        assert!(board(day).is_ok());
        let view = calendar(day, day, &records);
        assert_eq!((view.days.len(), view.streak, view.best_streak), (31, 1, 1));
    }
}

#[test]
fn the_streak_is_the_run_that_holds_today_or_yesterday() {
    let cases: [(&[i8], i8, usize, usize); 7] = [
        (&[], 15, 0, 0),
        (&[13, 14, 15], 15, 3, 3),
        (&[13, 14], 15, 2, 2),
        (&[12, 13], 15, 0, 2),
        (&[11, 12, 13, 15], 15, 1, 3),
        // The clock has gone back.
        (&[11, 12, 13, 14], 12, 4, 4),
        (&[12, 13, 15, 16, 17], 14, 2, 3),
    ];
    for (days, today, streak, best) in cases {
        let records = Records {
            dailies: days.iter().copied().map(september).collect(),
            ..Records::default()
        };
        let view = calendar(date(2028, 2, 9), september(today), &records);
        assert_eq!((view.streak, view.best_streak), (streak, best), "{days:?}");
        assert_eq!((view.solved, view.days.len()), (days.len(), 29));
    }
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_own_day() {
    let mut player = Player::new();
    set_clock(&mut player, "2027-09-15T23:59:50+00:00[UTC]");
    open(&mut player, september(15));
    assert_eq!(player.win(1000).ending, Ending::Won);
    let view = this_month(&mut player);
    assert_eq!((view.today, view.streak), (september(16), 1));
    assert!(view.days[14].solved && !view.days[15].solved);
}

#[test]
fn flying_west_keeps_tomorrows_game_and_its_streak() {
    let mut player = Player::new();
    set_clock(&mut player, "2027-09-16T08:00:00+12:00[+12:00]");
    open(&mut player, september(15));
    player.win(0);
    open(&mut player, september(16));
    player.play_on(3, 0);

    set_clock(&mut player, "2027-09-15T10:00:00-10:00[-10:00]");
    player.win(0);
    let view = this_month(&mut player);
    assert_eq!((view.today, view.streak), (september(15), 2));
    assert!(view.days[15].playable && !view.days[16].playable);
    open(&mut player, september(16));
    let choice = Choice::Daily {
        date: september(17),
    };
    let refusal = player.refusal(Command::NewGame { choice });
    assert_eq!(refusal.code, "day-not-yet");
}

#[test]
fn a_missed_day_can_be_mended_and_a_wrong_clock_destroys_nothing() {
    let mut player = Player::new();
    for (day, streak) in [(13, 0), (15, 1), (14, 3)] {
        open(&mut player, september(day));
        player.win(0);
        assert_eq!(this_month(&mut player).streak, streak);
    }
    for year in [1970, 2099] {
        set_clock(&mut player, &format!("{year}-01-01T00:00:00+00:00[UTC]"));
        assert_eq!(this_month(&mut player).best_streak, 3);
        player = player.relaunched();
        assert_eq!(this_month(&mut player).streak, 3);
    }
}
