use std::collections::{BTreeMap, BTreeSet};

use mooncake_engine::*;
use proptest::prelude::*;

use crate::boards::*;
use crate::plain::{At, Plain, STEPS};

fn at(point: impl Into<Point>) -> At {
    let point = point.into();
    (point.row.into(), point.col.into())
}

/// The length and corners of the best line, by trying every step in order of cost.
fn best_route(plain: &Plain, pair: Move) -> Option<(usize, usize)> {
    let [a, b] = pair.cells().map(at);
    let limit = if plain.rules.link == Link::Free {
        usize::MAX
    } else {
        2
    };
    let mut queue: BTreeSet<_> = STEPS
        .map(|step| (1, 0, (a.0 + step.0, a.1 + step.1), step))
        .into();
    let mut seen = BTreeSet::new();
    while let Some((length, corners, here, step)) = queue.pop_first() {
        if here == b {
            return Some((length, corners));
        }
        if plain.is_open(here) && seen.insert((here, step, corners.min(2))) {
            for onward in STEPS {
                let corners = corners + usize::from(onward != step);
                if corners <= limit {
                    queue.insert((
                        length + 1,
                        corners,
                        (here.0 + onward.0, here.1 + onward.1),
                        onward,
                    ));
                }
            }
        }
    }
    None
}

/// The points strictly between the ends of a path, which must join `pair` by straight legs.
fn crossed(path: &[Point], pair: Move) -> Vec<At> {
    assert_eq!(
        [path[0], path[path.len() - 1]],
        pair.cells().map(Point::from)
    );
    let mut points = Vec::new();
    for leg in path.windows(2) {
        let (mut here, end) = (at(leg[0]), at(leg[1]));
        assert!((here.0 == end.0) != (here.1 == end.1), "{path:?}");
        while here != end {
            here = (
                here.0 + (end.0 - here.0).signum(),
                here.1 + (end.1 - here.1).signum(),
            );
            points.push(here);
        }
    }
    points.pop();
    points
}

fn matching_pairs(position: &Position) -> Vec<Move> {
    let tiles: Vec<_> = position.board().tiles().collect();
    let later = |i: usize| tiles[i + 1..].iter().map(move |&other| (i, other));
    let pairs = (0..tiles.len())
        .flat_map(later)
        .filter(|&(i, (_, kind))| tiles[i].1 == kind);
    pairs
        .map(|(i, (cell, _))| Move::new(tiles[i].0, cell))
        .collect()
}

fn pair(cells: [u8; 4]) -> Move {
    cells.into()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn moves_are_those_of_the_plain_rules(position in prop_oneof![positions(12, 9, 9), positions(48, 4, 40), positions(4, 48, 40)]) {
        let mut moves = position.moves();
        moves.sort();
        prop_assert_eq!(&moves, &plain_moves(&plain(&position)));
        let legal: Vec<_> = matching_pairs(&position).into_iter().filter(|&it| position.is_legal(it)).collect();
        prop_assert_eq!(moves, legal);
    }

    #[test]
    fn a_line_is_clear_and_the_best(position in positions(8, 6, 9)) {
        let plain = plain(&position);
        for pair in matching_pairs(&position).into_iter().take(30) {
            let found = position.path(pair).map(|path| {
                let crossed = crossed(&path, pair);
                assert!(crossed.iter().all(|&point| plain.is_open(point)));
                (crossed.len() + 1, path.len() - 2)
            });
            prop_assert_eq!(found, best_route(&plain, pair));
        }
    }

    #[test]
    fn a_near_miss_names_all_that_spoils_it(position in positions(8, 6, 9)) {
        let plain = plain(&position);
        for pair in matching_pairs(&position).into_iter().take(30) {
            let miss = position.near_miss(pair);
            let mut closed = crossed(&miss.path, pair);
            closed.retain(|&point| !plain.is_open(point));
            prop_assert_eq!(closed, miss.blockers.iter().copied().map(at).collect::<Vec<_>>());
            let allowed = if position.rules().link == Link::Free { usize::MAX } else { 2 };
            prop_assert_eq!(miss.extra_corners.len(), (miss.path.len() - 2).saturating_sub(allowed));
            prop_assert!(miss.blockers.is_empty() || miss.extra_corners.is_empty());
            prop_assert_eq!(miss.blockers.is_empty() && miss.extra_corners.is_empty(), position.is_legal(pair));
        }
    }
}

#[test]
fn a_near_miss_shows_the_smaller_fault() {
    let one_in_the_way =
        position("#####/#ABA#/##B##", Rules::default()).near_miss(pair([1, 1, 1, 3]));
    assert_eq!(one_in_the_way.blockers, [Point { row: 1, col: 2 }]);

    let stairs = position(
        "########/#A..####/###.####/###.####/###...##/#####.##/#####.##/#####A##/########",
        Rules::default(),
    );
    let miss = stairs.near_miss(pair([1, 1, 7, 5]));
    assert_eq!(
        (miss.blockers, miss.extra_corners),
        (vec![], vec![Point { row: 4, col: 5 }])
    );
}

#[test]
fn an_illegal_move_changes_nothing() {
    let start = position("AB#/BA#/...", rules("free", "down"));
    for cells in [
        [0, 0, 0, 0],
        [0, 0, 0, 1],
        [0, 0, 1, 1],
        [0, 2, 1, 2],
        [2, 0, 2, 1],
        [0, 0, 255, 255],
        [3, 0, 4, 0],
    ] {
        let mut played = start.clone();
        assert_eq!(played.play(pair(cells)), Err(Error::IllegalMove));
        assert_eq!((&played, start.path(pair(cells))), (&start, None));
    }
    assert_eq!(start.near_miss(pair([0, 0, 200, 9])), NearMiss::default());
}

#[test]
fn a_random_move_favours_none() {
    let (start, rng) = (position("AAAA/BCCB", Rules::default()), &mut rng(1));
    let mut counts = BTreeMap::new();
    for _ in 0..8000 {
        *counts.entry(random_move(&start, rng).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 8);
    assert!(
        counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}
