//! Adapting a known solution to a player who strayed from it.

use super::{Meter, search};
use crate::playout::{Playout, Tile};
use crate::{Move, Position};

/// The most moves off the solution that are worth retracing.
const MAX_DETOUR: usize = 4;

/// A solution of `position` that keeps as much as it can of the one for `earlier`.
pub(super) fn repair(
    position: &Position,
    earlier: &Position,
    solution: &[Move],
    meter: &mut Meter,
) -> Option<Vec<Move>> {
    // The solution as pairs of tiles, which still means something once the cells have changed.
    let mut plan = Vec::with_capacity(solution.len());
    let start = Playout::new(earlier.clone());
    let mut game = start.clone();
    for (played, &pair) in solution.iter().enumerate() {
        if game.position() == position {
            let rest = &solution[played..];
            return position.is_solved_by(rest).then(|| rest.to_vec());
        }
        game.position().is_legal(pair).then_some(())?;
        plan.push(pair.cells().map(|cell| game.tile_at(cell)));
        game.apply(pair);
    }

    let detour = earlier.tiles_left().checked_sub(position.tiles_left())? / 2;
    (detour <= MAX_DETOUR).then_some(())?;
    let mut game = retrace(start, position, meter)?;
    let mut plan = without_departed(plan, &game);
    let mut line = Vec::with_capacity(plan.len());
    loop {
        let as_move = |[a, b]: [Tile; 2]| Move::new(game.cell_of(a), game.cell_of(b));
        let playable = |&tiles: &[Tile; 2]| game.position().is_legal(as_move(tiles));
        let Some(next) = plan.iter().position(playable) else {
            break;
        };
        let pair = as_move(plan.remove(next));
        game.apply(pair);
        line.push(pair);
    }
    line.extend(search(game.position(), meter).ok()??);
    Some(line)
}

/// Finds moves that lead from `game` to `goal`, and so which tile is now where.
fn retrace(game: Playout, goal: &Position, meter: &mut Meter) -> Option<Playout> {
    let position = game.position();
    if position.tiles_left() <= goal.tiles_left() {
        return (position == goal).then_some(game);
    }
    let (have, want) = (position.board().census(), goal.board().census());
    let mut moves = meter.moves(position).ok()?;
    moves.retain(|pair| {
        let kind = game.tile_at(pair.cells()[0]).kind.index();
        have[kind] > want[kind]
    });
    moves.into_iter().find_map(|pair| {
        meter
            .spend(position.board().packed().len() as u64 / 4)
            .ok()?;
        let mut next = game.clone();
        next.apply(pair);
        retrace(next, goal, meter)
    })
}

/// Drops the tiles that have left, and pairs those that lost their partners with each other.
fn without_departed(plan: Vec<[Tile; 2]>, game: &Playout) -> Vec<[Tile; 2]> {
    let mut single: Vec<Tile> = Vec::new();
    let mend = |pair: [Tile; 2]| match pair.map(|tile| game.holds(tile)) {
        [true, true] => Some(pair),
        [false, false] => None,
        [_, second_stays] => {
            let tile = pair[usize::from(second_stays)];
            let waiting = single.iter().position(|other| other.kind == tile.kind);
            if waiting.is_none() {
                single.push(tile);
            }
            Some([single.remove(waiting?), tile])
        }
    };
    plan.into_iter().filter_map(mend).collect()
}
