//! The answers behind the screens around the game.

use jiff::civil::Date;
use mooncake_engine::{Budget, Position, Rules, solve};
use mooncake_run::Layout;

use super::App;
use super::jobs::Lane;
use crate::api::{Answer, RecordView, Standing, TableView};
use crate::error::Error;
use crate::game::{check_start, unplayed_view};
use crate::modes::daily;
use crate::records::Summary;

impl App {
    pub(super) fn calendar(&self, month: Option<Date>) -> Answer {
        let today = self.now.wall.date();
        Answer::Calendar {
            calendar: daily::calendar(month.unwrap_or(today), today, &self.records),
        }
    }

    pub(super) fn record_tables(&self) -> Answer {
        let list = |games: &[Summary]| games.iter().map(record_view).collect();
        let tables = self.records.tables.iter().filter_map(|table| {
            Some(TableView {
                mode: table.recent.last()?.mode.clone(),
                played: table.played,
                won: table.won,
                time_ms: table.time_ms,
                clean: list(&table.clean),
                assisted: list(&table.assisted),
                recent: list(&table.recent),
            })
        });
        Answer::Records {
            tables: tables.collect(),
        }
    }

    /// Shows the board at once. Its verdict follows in the view.
    pub(super) fn check_board(&mut self, text: &str, rules: Rules) -> Result<Answer, Error> {
        let position = Position::new(text.parse()?, rules)?;
        check_start(&position)?;
        let board = unplayed_view(&Layout::new(position.clone()));
        self.checked = Some(Standing::Pending);
        self.jobs.start(
            Lane::Check,
            move |control| solve(&position, Budget::APP, control),
            |app, verdict| {
                app.checked = Some(Some(&verdict).into());
                Ok(())
            },
        );
        Ok(Answer::Board { board })
    }
}

fn record_view(game: &Summary) -> RecordView {
    RecordView {
        id: game.id.to_string(),
        mode: game.mode.clone(),
        date: game.date,
        ending: game.ending,
        assisted: game.assisted,
        score: game.score,
        time_ms: game.time_ms,
        stars: game.stars,
    }
}
