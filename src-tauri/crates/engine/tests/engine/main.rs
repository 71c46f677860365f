//! The engine from outside, mostly against the plain rules in `plain`.

mod boards;
mod deals;
mod links;
mod plain;
mod shifts;
mod text;
mod verdicts;
