//! The rules written cell by cell, with nothing in common with the engine.
//! The tests check the engine against this, and the benchmark races the two.

use mooncake_engine::{Board, Cell, Link, Move, Rules, Shift};
use rand::Rng;
use rand::seq::SliceRandom;

pub type At = (i32, i32);

pub const STEPS: [At; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plain {
    pub cols: i32,
    pub rows: i32,
    pub cells: Vec<u8>,
    pub rules: Rules,
}

impl Plain {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let cells = board.to_rows().concat().into_bytes();
        Self {
            cols: board.cols() as i32,
            rows: board.rows() as i32,
            cells,
            rules,
        }
    }

    /// Shuffles until playing the first legal move each time clears the board.
    pub fn deal(
        shape: &Board,
        kinds: usize,
        rules: Rules,
        rng: &mut impl Rng,
    ) -> (Self, Vec<Move>) {
        let mut start = Self::new(shape, rules);
        let letters = (b'A'..=b'Z')
            .chain(b'a'..=b'z')
            .take(kinds)
            .flat_map(|it| [it; 2]);
        start.cells = letters.cycle().take(start.cells.len()).collect();
        let (mut game, mut solution, mut groups) = (start.clone(), Vec::new(), Vec::new());
        while !game.is_won() {
            start.cells.shuffle(rng);
            game.cells.copy_from_slice(&start.cells);
            solution.clear();
            loop {
                let Some(pair) = game.moves(&mut groups).next() else {
                    break;
                };
                game.play(pair);
                solution.push(pair);
            }
        }
        (start, solution)
    }

    pub fn is_won(&self) -> bool {
        !self.cells.iter().any(u8::is_ascii_alphabetic)
    }

    /// The legal moves. `groups` is scratch space, which callers reuse.
    pub fn moves(&self, groups: &mut Vec<Vec<At>>) -> impl Iterator<Item = Move> {
        groups.resize(usize::from(b'z' - b'A') + 1, Vec::new());
        groups.iter_mut().for_each(Vec::clear);
        for row in 0..self.rows {
            for col in 0..self.cols {
                let letter = self.cells[self.index((row, col))];
                if letter.is_ascii_alphabetic() {
                    groups[usize::from(letter - b'A')].push((row, col));
                }
            }
        }
        let pairs = groups.iter().flat_map(|group| {
            (0..group.len()).flat_map(move |i| group[i + 1..].iter().map(move |&b| (group[i], b)))
        });
        let cell = |(row, col): At| Cell::new(row as u8, col as u8);
        pairs
            .filter(|&(a, b)| self.links(a, b))
            .map(move |(a, b)| Move::new(cell(a), cell(b)))
    }

    pub fn play(&mut self, pair: Move) {
        for cell in pair.cells() {
            let index = self.index((cell.row.into(), cell.col.into()));
            self.cells[index] = b'.';
        }
        self.settle();
    }

    /// Whether anything moved.
    pub fn settle(&mut self) -> bool {
        // Each pass: whether it packs rows, then how the first half of the lines and the rest go.
        let passes: &[(bool, [&str; 2])] = match self.rules.shift {
            Shift::None => &[],
            Shift::Left => &[(true, ["<", "<"])],
            Shift::Right => &[(true, [">", ">"])],
            Shift::Up => &[(false, ["<", "<"])],
            Shift::Down => &[(false, [">", ">"])],
            Shift::ApartX => &[(true, ["<>", "<>"])],
            Shift::ApartY => &[(false, ["<>", "<>"])],
            Shift::TogetherX => &[(true, ["><", "><"])],
            Shift::TogetherY => &[(false, ["><", "><"])],
            Shift::LeftRight => &[(true, ["<", ">"])],
            Shift::RightLeft => &[(true, [">", "<"])],
            Shift::UpDown => &[(false, ["<", ">"])],
            Shift::DownUp => &[(false, [">", "<"])],
            Shift::Outward => &[(true, ["<>", "<>"]), (false, ["<>", "<>"])],
            Shift::Inward => &[(true, ["><", "><"]), (false, ["><", "><"])],
        };
        let mut moved = false;
        for &(rows, halves) in passes {
            let (lines, length) = if rows {
                (self.rows, self.cols)
            } else {
                (self.cols, self.rows)
            };
            for line in 0..lines {
                let at = |place: i32| if rows { (line, place) } else { (place, line) };
                let arrows = halves[usize::from(line >= (lines + 1) / 2)].as_bytes();
                let split = if arrows.len() == 2 {
                    (length + 1) / 2
                } else {
                    length
                };
                for (arrow, places) in arrows.iter().zip([0..split, split..length]) {
                    moved |= match arrow {
                        b'<' => self.pack(places.map(at)),
                        _ => self.pack(places.rev().map(at)),
                    };
                }
            }
        }
        if moved && passes.len() > 1 {
            self.settle();
        }
        moved
    }

    /// Packs the tiles of a line toward its first place.
    fn pack(&mut self, mut line: impl Iterator<Item = At> + Clone) -> bool {
        let (mut free, mut moved) = (line.clone(), false);
        while let Some(at) = line.next() {
            let from = self.index(at);
            if self.cells[from] == b'#' {
                free = line.clone();
            } else if self.cells[from] != b'.' {
                let to = self.index(free.next().unwrap());
                self.cells.swap(from, to);
                moved |= from != to;
            }
        }
        moved
    }

    fn index(&self, (row, col): At) -> usize {
        (row * self.cols + col) as usize
    }

    pub fn is_open(&self, (row, col): At) -> bool {
        if (0..self.rows).contains(&row) && (0..self.cols).contains(&col) {
            self.cells[self.index((row, col))] == b'.'
        } else {
            self.rules.link == Link::TwoCorners
                && (-1..=self.rows).contains(&row)
                && (-1..=self.cols).contains(&col)
        }
    }

    fn links(&self, a: At, b: At) -> bool {
        match self.rules.link {
            Link::TwoCorners => {
                self.bridges(a, b, |at| self.is_open(at))
                    || self.bridges((a.1, a.0), (b.1, b.0), |(col, row)| {
                        self.is_open((row, col))
                    })
            }
            Link::Free => self.connects(a, b),
        }
    }

    /// Whether some column that both reach along their rows is clear between them.
    fn bridges(&self, a: At, b: At, is_open: impl Fn(At) -> bool) -> bool {
        let reach = |(row, mut col): At, step: i32| {
            while is_open((row, col + step)) {
                col += step;
            }
            col
        };
        let mut shared = reach(a, -1).max(reach(b, -1))..=reach(a, 1).min(reach(b, 1));
        shared.any(|col| (a.0.min(b.0) + 1..a.0.max(b.0)).all(|row| is_open((row, col))))
    }

    fn connects(&self, a: At, b: At) -> bool {
        let (mut seen, mut stack) = (vec![false; self.cells.len()], vec![a]);
        while let Some((row, col)) = stack.pop() {
            for next in STEPS.map(|(down, right)| (row + down, col + right)) {
                if next == b {
                    return true;
                }
                if self.is_open(next) && !std::mem::replace(&mut seen[self.index(next)], true) {
                    stack.push(next);
                }
            }
        }
        false
    }
}
