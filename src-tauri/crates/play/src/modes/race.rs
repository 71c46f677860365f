//! A board that came from elsewhere, played alone or against a rival.

use mooncake_engine::DealRequest;
use mooncake_run::Strength;

use super::{Mode, Plan, Source};
use crate::game::{Game, Opponent, Rival, Terms};

pub(crate) fn plan(source: Source, rival: Option<Rival>) -> Plan {
    let race = rival.is_some();
    Plan {
        mode: Mode::Shared { race },
        terms: Terms {
            face_down: race,
            rival,
            ..Terms::default()
        },
        source,
    }
}

/// A computer that has yet to play the board.
pub(crate) fn computer(strength: Strength) -> Rival {
    Rival {
        opponent: Opponent::Computer { strength },
        log: Vec::new(),
    }
}

/// A run belongs to its board, but the computer can race on a new deal like it.
pub(crate) fn after(game: &Game) -> Plan {
    let (start, rival) = (game.timeline().start(), &game.setup.terms.rival);
    let request = DealRequest {
        shape: start.board().clone(),
        kinds: start.board().kinds().count(),
        rules: start.rules(),
        difficulty: None,
    };
    match rival.as_ref().map(|rival| &rival.opponent) {
        Some(&Opponent::Computer { strength }) if request.check().is_ok() => {
            plan(Source::Dealt(Box::new(request)), Some(computer(strength)))
        }
        _ => plan(Source::again(game), rival.clone()),
    }
}
