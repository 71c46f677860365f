//! The `mooncake` command: the engine for people and for programs.

mod answer;
mod args;
mod human;
mod input;
mod json;
mod progress;
mod report;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use mooncake_engine::{Control, Position};
use mooncake_run::Share;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use answer::{Answer, Engine, Question, Refusal};
use args::{Call, CodeSource, Dealing, Source, Verb};
use progress::Progress;

const TYPE_A_BOARD: &str = "Type the board, one line a row";

fn main() -> ExitCode {
    let call = Call::parse();
    let mut session = Session::new(&call);
    let written = match &call.verb {
        Verb::Deal(dealing) => session.deal(dealing),
        Verb::Moves(source) => session.ask_board(source, Engine::moves),
        Verb::Solve(source) => session.ask_board(source, Engine::solve),
        Verb::Shuffle { source, .. } => session.ask_board(source, Engine::shuffle),
        Verb::Rate(source) => session.ask_board(source, Engine::rate),
        Verb::Encode { source, name } => session.encode(source, name.as_deref()),
        Verb::Decode(source) => session.ask_code(source, |_, message| {
            Ok(Answer::Share(Share::decode(message)?))
        }),
        Verb::Review(source) => session.ask_code(source, Engine::review),
    };
    match written {
        // A reader that has seen enough, such as `head`, is no fault.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            note(&format!("error: cannot write the answer: {cause}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::from(u8::from(session.refused)),
    }
}

/// Writes to standard error, which keeps a printed board fit to be read back.
fn note(text: &str) {
    // If that is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{text}");
}

/// One call of the command, from its first input to its last answer.
struct Session<'a> {
    call: &'a Call,
    seed: u64,
    engine: Engine,
    progress: Progress,
    refused: bool,
}

impl<'a> Session<'a> {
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
            self.reply(gap, |engine| Ok(engine.deal(&request)?))?;
        }
        Ok(())
    }

    fn ask_board(&mut self, source: &Source, question: Question) -> io::Result<()> {
        let rules = self.call.rules();
        self.prompt(&source.file, TYPE_A_BOARD);
        self.ask(
            &source.file,
            |file| Ok((input::read_board(file)?, rules)),
            |line| input::json_position(line, rules),
            |engine, (board, rules)| Ok(question(engine, board, rules)?),
        )
    }

    fn encode(&mut self, source: &Source, name: Option<&str>) -> io::Result<()> {
        let rules = self.call.rules();
        self.prompt(&source.file, TYPE_A_BOARD);
        self.ask(
            &source.file,
            |file| {
                let start = Position::new(input::read_board(file)?, rules)?;
                Ok(Share {
                    start,
                    log: None,
                    name: None,
                })
            },
            |line| input::json_share(line, rules),
            |_, mut share| {
                share.name = share.name.or(name.map(String::from));
                Ok(Answer::Code(share.encode()?))
            },
        )
    }

    fn ask_code(
        &mut self,
        CodeSource { source }: &CodeSource,
        question: fn(&mut Engine, &str) -> Result<Answer, Refusal>,
    ) -> io::Result<()> {
        // A code on the command line is the whole input, even for an answer in JSON.
        if let Some(message) = input::message_in(source) {
            return self.reply("", |engine| question(engine, message));
        }
        self.prompt(source, "Paste the code");
        self.ask(
            source,
            input::read_message,
            input::json_message,
            |engine, message| question(engine, &message),
        )
    }

    fn prompt(&self, file: &Path, request: &str) {
        if file.as_os_str() == "-" && !self.call.json && io::stdin().is_terminal() {
            note(&format!(
                "{request}, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
            ));
        }
    }

    /// Answers a whole file, or with `--json` each of its lines.
    fn ask<T>(
        &mut self,
        file: &Path,
        from_file: impl Fn(&Path) -> Result<T, Refusal>,
        from_line: impl Fn(&str) -> Result<T, Refusal>,
        question: impl Fn(&mut Engine, T) -> Result<Answer, Refusal>,
    ) -> io::Result<()> {
        let inputs: Box<dyn Iterator<Item = _>> = if self.call.json {
            match input::open(file) {
                Ok(lines) => Box::new(input::lines(lines).map(|line| from_line(&line?))),
                Err(refusal) => return self.refuse(&refusal),
            }
        } else {
            Box::new(std::iter::once(from_file(file)))
        };
        for input in inputs {
            match input {
                Ok(input) => self.reply("", |engine| question(engine, input))?,
                Err(refusal) => self.refuse(&refusal)?,
            }
        }
        Ok(())
    }

    fn reply(
        &mut self,
        gap: &str,
        ask: impl FnOnce(&mut Engine) -> Result<Answer, Refusal>,
    ) -> io::Result<()> {
        let started = Instant::now();
        let answer = match ask(&mut self.engine) {
            Ok(answer) => answer,
            Err(refusal) => return self.refuse(&refusal),
        };
        let text = if self.call.json {
            json::answer(&answer, started.elapsed())?
        } else {
            human::answer(&answer, self.call.wants_solution())
        };
        self.progress.answered(|| {
            writeln!(io::stdout(), "{gap}{text}")?;
            if !self.call.json {
                human::asides(&answer).iter().for_each(|aside| note(aside));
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
