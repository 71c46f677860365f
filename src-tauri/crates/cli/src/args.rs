//! The command line.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use mooncake_engine::{Difficulty, Error, Link, Rules, Shift};

const EXAMPLES: &str = "Examples:
  mooncake deal --difficulty hard > board.txt
  mooncake solve board.txt
  mooncake encode board.txt | mooncake decode
  mooncake deal --shift down --count 100 --json | mooncake rate --json";

/// Deal, solve, rate and share Lianliankan boards.
#[derive(Parser)]
#[command(name = "mooncake", version, after_help = EXAMPLES)]
pub struct Call {
    #[command(subcommand)]
    pub verb: Verb,
    /// Which lines may join two tiles
    #[arg(long, global = true, default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of::<Link>(Link::ALL.map(Link::name)))]
    link: Link,
    /// How the tiles pack after each move
    #[arg(long, global = true, default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of::<Shift>(Shift::ALL.map(Shift::name)))]
    shift: Shift,
    /// Makes the random choices repeatable
    #[arg(long, global = true)]
    pub seed: Option<u64>,
    /// Reads one JSON position a line, and writes one JSON answer a line
    #[arg(long, global = true)]
    pub json: bool,
}

impl Call {
    pub fn rules(&self) -> Rules {
        Rules {
            link: self.link,
            shift: self.shift,
        }
    }

    pub fn wants_solution(&self) -> bool {
        matches!(
            self.verb,
            Verb::Deal(Dealing { solution: true, .. }) | Verb::Shuffle { solution: true, .. }
        )
    }
}

#[derive(Subcommand)]
pub enum Verb {
    /// Deal winnable boards
    Deal(Dealing),
    /// List every legal move with its line
    Moves(Source),
    /// Say whether a board is winnable, lost or unknown, and how to win it
    Solve(Source),
    /// Rearrange the tiles so that the board can be won
    Shuffle {
        #[command(flatten)]
        source: Source,
        /// Prints the solution under the board
        #[arg(long)]
        solution: bool,
    },
    /// Measure the share of random games that clear a board
    Rate(Source),
    /// Turn a board into a share code
    Encode {
        #[command(flatten)]
        source: Source,
        /// The sender's name
        #[arg(long)]
        name: Option<String>,
    },
    /// Print the board in a share code
    Decode(CodeSource),
    /// Judge each position of the run in a share code, and name the move that lost it
    Review(CodeSource),
}

#[derive(Args)]
pub struct Source {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct CodeSource {
    /// The code itself, a file that holds it, or - for standard input
    #[arg(default_value = "-", value_name = "CODE|FILE")]
    pub source: PathBuf,
}

#[derive(Args)]
pub struct Dealing {
    /// The width of the board
    #[arg(long, default_value_t = 18)]
    pub cols: usize,
    /// The height of the board
    #[arg(long, default_value_t = 8)]
    pub rows: usize,
    /// Deals onto the tiles of this board text, keeping its stones and empty cells
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cols", "rows"])]
    pub shape: Option<PathBuf>,
    /// The number of kinds [default: one for every four tiles, up to 36]
    #[arg(long)]
    pub kinds: Option<usize>,
    /// The band of luck to aim for [default: a fair shuffle]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Difficulty>(Difficulty::ALL.map(Difficulty::name)))]
    pub difficulty: Option<Difficulty>,
    /// The number of boards
    #[arg(long, default_value_t = 1)]
    pub count: u64,
    /// Prints the solution under each board
    #[arg(long)]
    pub solution: bool,
}

/// Parses one of `names`, which `--help` then lists.
fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| name.parse())
}
