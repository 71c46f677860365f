//! The cheapest line with any number of corners, by A* search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Space;
use crate::{Link, Point};

const HEADINGS: [(i8, i8); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// What each feature of a line costs. Each rank outweighs any amount of the one below it.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    step: u64,
    corner: u64,
    /// For crossing a tile or a stone, if that is allowed.
    blocker: Option<u64>,
}

impl Prices {
    pub const SHORTEST: Self = Self {
        step: 1 << 16,
        corner: 1,
        blocker: None,
    };
    pub const STRAIGHTEST: Self = Self {
        step: 1,
        corner: 1 << 16,
        blocker: None,
    };
    pub const LEAST_BLOCKED: Self = Self {
        blocker: Some(1 << 32),
        ..Self::SHORTEST
    };
}

impl Space {
    /// The ends and corners of the cheapest line from `start` to `goal`.
    pub(super) fn route(&self, start: Point, goal: Point, prices: Prices) -> Option<Vec<Point>> {
        let stride = self.far_corner.col as usize + 2;
        let index = |point: Point| (point.row + 1) as usize * stride + (point.col + 1) as usize;
        // For each point and heading that is settled, the heading one step earlier.
        let mut earlier = vec![[None; 4]; index(self.far_corner) + 1];
        let mut queue: BinaryHeap<_> = (0..4u8)
            .map(|heading| (Reverse(0), 0, start, heading, heading))
            .collect();

        while let Some((_, cost, point, heading, came_by)) = queue.pop() {
            let settled = &mut earlier[index(point)][usize::from(heading)];
            if settled.is_some() {
                continue;
            }
            *settled = Some(came_by);
            if point == goal {
                return trace_back(start, goal, heading, |point| earlier[index(point)]);
            }
            for (onward, (down, right)) in (0..).zip(HEADINGS) {
                let next = Point {
                    row: point.row + down,
                    col: point.col + right,
                };
                let Some(toll) = self.toll(next, goal, prices) else {
                    continue;
                };
                if earlier[index(next)][usize::from(onward)].is_none() {
                    let turn = if onward == heading { 0 } else { prices.corner };
                    let cost = cost + prices.step + turn + toll;
                    let estimate = cost + prices.step * u64::from(next.distance(goal));
                    queue.push((Reverse(estimate), cost, next, onward, heading));
                }
            }
        }
        None
    }

    /// The extra price of entering `point`, or `None` if the line cannot go there.
    fn toll(&self, point: Point, goal: Point, prices: Prices) -> Option<u64> {
        let ring = i8::from(self.link == Link::TwoCorners);
        let within = |at: i8, side: i8| (-ring..side + ring).contains(&at);
        if !within(point.row, self.far_corner.row) || !within(point.col, self.far_corner.col) {
            None
        } else if point == goal || self.is_open(point) {
            Some(0)
        } else {
            prices.blocker
        }
    }
}

fn trace_back(
    start: Point,
    goal: Point,
    mut heading: u8,
    earlier: impl Fn(Point) -> [Option<u8>; 4],
) -> Option<Vec<Point>> {
    let (mut path, mut point) = (vec![goal], goal);
    while point != start {
        let came_by = earlier(point)[usize::from(heading)]?;
        let (down, right) = HEADINGS[usize::from(heading)];
        point = Point {
            row: point.row - down,
            col: point.col - right,
        };
        if point == start || came_by != heading {
            path.push(point);
        }
        heading = came_by;
    }
    path.reverse();
    Some(path)
}
