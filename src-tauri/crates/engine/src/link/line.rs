//! The line to show for a pair, whether it links or not.

use serde::Serialize;

use super::Space;
use super::route::Prices;
use crate::{Link, Move, Point};

/// The nearest thing to a line between two tiles, and what spoils it.
///
/// At most one of `blockers` and `extra_corners` has anything in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NearMiss {
    /// The two ends and the corners between them.
    pub path: Vec<Point>,
    /// The tiles and stones that the line crosses.
    pub blockers: Vec<Point>,
    /// The third corner and any after it.
    pub extra_corners: Vec<Point>,
}

impl Space {
    /// The shortest legal line and, of those, the one with the fewest corners.
    pub fn best_line(&self, pair: Move) -> Option<Vec<Point>> {
        let [a, b] = pair.cells().map(Point::from);
        match self.link {
            Link::TwoCorners => {
                let clear = self
                    .outlines(a, b)
                    .filter(|line| self.blockers(line).next().is_none());
                clear.min_by_key(|line| extent(line)).map(without_repeats)
            }
            Link::Free => self.route(a, b, Prices::SHORTEST),
        }
    }

    /// The line with the fewest faults and, of those, the shortest.
    pub fn near_miss(&self, pair: Move) -> NearMiss {
        let [a, b] = pair.cells().map(Point::from);
        let (blocked, winding) = match self.link {
            Link::TwoCorners => {
                let faults = |line: &[Point; 4]| (self.blockers(line).count(), extent(line));
                let blocked = self.outlines(a, b).min_by_key(faults).map(without_repeats);
                (blocked, self.route(a, b, Prices::STRAIGHTEST))
            }
            Link::Free => (self.route(a, b, Prices::LEAST_BLOCKED), None),
        };
        let blocked = blocked.map(|path| NearMiss {
            blockers: self.blockers(&path).collect(),
            path,
            ..NearMiss::default()
        });
        let winding = winding.map(|path| NearMiss {
            extra_corners: path[..path.len() - 1].iter().copied().skip(3).collect(),
            path,
            ..NearMiss::default()
        });
        let misses = blocked.into_iter().chain(winding);
        misses
            .min_by_key(|miss| {
                (
                    miss.blockers.len() + miss.extra_corners.len(),
                    extent(&miss.path),
                )
            })
            .unwrap_or_default()
    }

    /// The closed points between the ends of `path`.
    fn blockers(&self, path: &[Point]) -> impl Iterator<Item = Point> {
        let crossed = path.windows(2).flat_map(|leg| {
            let (from, to) = (leg[0], leg[1]);
            (1..=from.distance(to) as i8).map(move |steps| Point {
                row: from.row + steps * (to.row - from.row).signum(),
                col: from.col + steps * (to.col - from.col).signum(),
            })
        });
        crossed.filter(move |point| Some(point) != path.last() && !self.is_open(*point))
    }
}

/// The length of a line, then its number of legs.
fn extent(path: &[Point]) -> (u32, usize) {
    let legs = path.windows(2).map(|leg| leg[0].distance(leg[1]));
    (
        legs.clone().sum(),
        legs.filter(|&length| length > 0).count(),
    )
}

fn without_repeats(outline: [Point; 4]) -> Vec<Point> {
    let mut path = outline.to_vec();
    path.dedup();
    path
}
