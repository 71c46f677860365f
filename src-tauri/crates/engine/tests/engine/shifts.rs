use std::collections::BTreeMap;

use mooncake_engine::*;
use proptest::prelude::*;

use crate::boards::*;

fn transposed(board: &Board) -> Board {
    Board::from_fn(board.rows(), board.cols(), |cell| {
        board.at(Cell::new(cell.col, cell.row))
    })
    .unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_game_shifts_as_the_plain_rules_do(mut position in positions(9, 8, 5), seed: u64) {
        let (mut expected, rng) = (plain(&position), &mut rng(seed));
        prop_assert_eq!(position.board().is_at_rest(position.rules().shift), !expected.clone().settle());
        let mut followed: BTreeMap<Cell, Kind> = position.board().tiles().collect();
        while let Some(pair) = random_move(&position, rng) {
            followed.retain(|cell, _| !pair.cells().contains(cell));
            position.play_tracked(pair, |from, to| {
                let kind = followed.remove(&from).unwrap();
                assert_eq!(followed.insert(to, kind), None);
            })?;
            expected.play(pair);
            prop_assert_eq!(&plain(&position).cells, &expected.cells);
            prop_assert_eq!(&followed, &position.board().tiles().collect());
        }
        prop_assert!(plain_moves(&expected).is_empty());
        prop_assert_eq!(position.is_won(), expected.is_won());
    }

    #[test]
    fn a_turned_board_plays_the_same_under_the_turned_shift(mut position in positions(7, 6, 3)) {
        let Rules { link, shift } = position.rules();
        // These two pack rows before columns whichever way the board lies.
        if ![Shift::Outward, Shift::Inward].contains(&shift) && let Some(&pair) = position.moves().first() {
            let mut turned = Position::new(transposed(position.board()), Rules { link, shift: shift.transposed() })?;
            let [r1, c1, r2, c2] = pair.into();
            turned.play([c1, r1, c2, r2].into())?;
            position.play(pair)?;
            prop_assert_eq!(&transposed(turned.board()), position.board());
        }
    }
}

#[test]
fn names_are_the_same_in_text_and_json() {
    for shift in Shift::ALL {
        assert_eq!(serde_json::to_value(shift).unwrap(), shift.to_string());
        assert_eq!(shift.to_string().to_uppercase().parse(), Ok(shift));
    }
    assert_eq!(
        serde_json::to_string(&Rules::default()).unwrap(),
        r#"{"link":"two-corners","shift":"none"}"#
    );
    assert!(
        "sideways"
            .parse::<Shift>()
            .unwrap_err()
            .to_string()
            .contains("together-y")
    );
}
