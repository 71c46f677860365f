//! The `mooncake` command: the engine for people and for programs.

mod answer;
mod args;
mod human;
mod input;
mod json;
mod progress;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use mooncake_engine::{Control, Deal, Error};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use answer::{Answer, Engine, Question, Refusal};
use args::{Call, Dealing, Source, Verb};
use progress::Progress;

fn main() -> ExitCode {
    let call = Call::parse();
    let mut run = Run::new(&call);
    let written = match &call.verb {
        Verb::Deal(dealing) => run.deal(dealing),
        Verb::Moves(source) => run.ask(source, Engine::moves),
        Verb::Solve(source) => run.ask(source, Engine::solve),
        Verb::Shuffle { source, .. } => run.ask(source, Engine::shuffle),
        Verb::Rate(source) => run.ask(source, Engine::rate),
    };
    match written {
        // A reader that has seen enough, such as `head`, is no fault.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            note(&format!("error: cannot write the answer: {cause}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::from(u8::from(run.refused)),
    }
}

/// Writes to standard error, which keeps a printed board fit to be read back.
fn note(text: &str) {
    // If that is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{text}");
}

struct Run<'a> {
    call: &'a Call,
    seed: u64,
    engine: Engine,
    progress: Progress,
    refused: bool,
}

impl<'a> Run<'a> {
    fn new(call: &'a Call) -> Self {
        // A seed of 32 bits is short enough to pass on.
        let seed = call.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let control = Control::default();
        let total = match &call.verb {
            Verb::Deal(dealing) => Some(dealing.count),
            _ => (!call.json).then_some(1),
        };
        let progress = Progress::start(total, control.clone());
        let engine = Engine {
            rng: Pcg64::seed_from_u64(seed),
            control,
        };
        Self {
            call,
            seed,
            engine,
            progress,
            refused: false,
        }
    }

    fn deal(&mut self, dealing: &Dealing) -> io::Result<()> {
        let request = match dealing.request(self.call.rules()) {
            Ok(request) => request,
            Err(refusal) => return self.refuse(&refusal),
        };
        if !self.call.json && self.call.seed.is_none() {
            note(&format!("seed {}", self.seed));
        }
        for index in 0..dealing.count {
            let gap = if index == 0 || self.call.json {
                ""
            } else {
                "\n"
            };
            self.reply(gap, |engine| engine.deal(&request))?;
        }
        Ok(())
    }

    fn ask(&mut self, source: &Source, question: Question) -> io::Result<()> {
        let rules = self.call.rules();
        if source.file.as_os_str() == "-" && !self.call.json && io::stdin().is_terminal() {
            note("Type the board, one line a row, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        let positions: Box<dyn Iterator<Item = _>> = if self.call.json {
            match input::open(&source.file) {
                Ok(lines) => Box::new(input::json_positions(lines, rules)),
                Err(refusal) => return self.refuse(&refusal),
            }
        } else {
            Box::new(std::iter::once(
                input::read_board(&source.file).map(|board| (board, rules)),
            ))
        };
        for position in positions {
            match position {
                Ok((board, rules)) => self.reply("", |engine| question(engine, board, rules))?,
                Err(refusal) => self.refuse(&refusal)?,
            }
        }
        Ok(())
    }

    fn reply(
        &mut self,
        gap: &str,
        ask: impl FnOnce(&mut Engine) -> Result<Answer, Error>,
    ) -> io::Result<()> {
        let started = Instant::now();
        let answer = match ask(&mut self.engine) {
            Ok(answer) => answer,
            Err(error) => return self.refuse(&error.into()),
        };
        let text = if self.call.json {
            json::answer(&answer, started.elapsed())?
        } else {
            human::answer(&answer, self.call.wants_solution())
        };
        self.progress.answered(|| {
            writeln!(io::stdout(), "{gap}{text}")?;
            if let (
                false,
                Answer::Deal(Deal {
                    luck: Some(luck), ..
                }),
            ) = (self.call.json, &answer)
            {
                note(&human::luck(*luck));
            }
            Ok(())
        })
    }

    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.refused = true;
        self.progress.answered(|| {
            if self.call.json {
                return writeln!(io::stdout(), "{}", json::refusal(refusal));
            }
            note(&format!("error: {refusal}"));
            Ok(())
        })
    }
}
