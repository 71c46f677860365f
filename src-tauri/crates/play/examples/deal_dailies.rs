//! Deals `data/dailies.txt` and prints what each weekday measures.
//!
//! Players on different versions share a board only while that file stays as it is.

mod measure;

use std::error::Error;

use measure::Measure;
use mooncake_engine::Difficulty::{Easy, Expert, Hard, Normal};
use mooncake_engine::{
    Board, Budget, Control, Deal, DealRequest, Difficulty, Rules, Shift, Verdict, deal, solve,
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/dailies.txt");
/// The fewest that cover four years.
const WEEKS: usize = 209;

/// Columns, rows, kinds, band, and the shifts that take turns week by week.
type Weekday = (usize, usize, usize, Difficulty, &'static [Shift]);

/// From Monday.
const WEEK: [Weekday; 7] = {
    use Shift::*;
    [
        (6, 8, 12, Easy, &[None]),
        (7, 8, 14, Easy, &[Down, Left, Up, Right]),
        (8, 8, 16, Normal, &[None, ApartX, ApartY]),
        (
            8,
            10,
            20,
            Normal,
            &[TogetherX, Down, TogetherY, Outward, Up],
        ),
        (8, 11, 22, Hard, &[LeftRight, UpDown, RightLeft, DownUp]),
        (9, 12, 27, Hard, &[Down, None, Inward]),
        (10, 12, 30, Expert, &[None, Down]),
    ]
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = String::new();
    let mut measures = WEEK.map(|_| Vec::new());
    for day in 0..WEEKS * WEEK.len() {
        let (week, weekday) = (day / WEEK.len(), day % WEEK.len());
        let rng = &mut Pcg64::seed_from_u64(day as u64);
        let dealt = deal_day(WEEK[weekday], week, rng)?;
        let rows = dealt.position.board().to_rows().join("/");
        table += &format!("{} {rows}\n", dealt.position.rules().shift);
        measures[weekday].push(Measure::of(&dealt, rng));
    }
    println!("Weekday | Tiles | Luck | Moves available | Effort");
    for (all, weekday) in measures.iter().zip(1..) {
        println!("{weekday} | {}", Measure::mean(all));
    }
    Ok(std::fs::write(TABLE, table)?)
}

/// The table holds no solutions, so a board is kept only if the solver finds one with budget to
/// spare: a later solver may be less lucky.
fn deal_day(weekday: Weekday, week: usize, rng: &mut Pcg64) -> Result<Deal, Box<dyn Error>> {
    let (cols, rows, kinds, difficulty, shifts) = weekday;
    let request = DealRequest {
        shape: Board::full(cols, rows)?,
        kinds,
        rules: Rules {
            shift: shifts[week % shifts.len()],
            ..Rules::default()
        },
        difficulty: Some(difficulty),
    };
    let (control, band) = (Control::default(), difficulty.band());
    loop {
        let dealt = deal(&request, rng, &control)?;
        if dealt.luck.is_some_and(|luck| band.contains(&luck))
            && let Verdict::Winnable(_) = solve(&dealt.position, Budget::QUICK, &control)
        {
            return Ok(dealt);
        }
    }
}
