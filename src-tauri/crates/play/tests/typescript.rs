//! The page's types are generated from Rust and committed. `UPDATE_TYPES=1` rewrites them.

use std::collections::BTreeMap;
use std::{env, fs};

use mooncake_play::api::{Command, Failure, Ticket, Update};
use mooncake_play::game::STARS_A_LEVEL;
use mooncake_play::settings::{ANIMATION_SPEED, LINE_MS};
use mooncake_run::MAX_NAME_CHARS;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../ui/src/backend/generated.ts"
);

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let text = format!(
                "\n{}export {}\n",
                T::docs().unwrap_or_default(),
                T::decl(&config)
            );
            if self.0.insert(T::ident(&config), text).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn the_committed_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Command>();
    declarations.visit::<Ticket>();
    declarations.visit::<Update>();
    declarations.visit::<Failure>();
    let [line_ms, animation_speed] = [LINE_MS, ANIMATION_SPEED]
        .map(|range| format!("{{ min: {}, max: {} }}", range.start(), range.end()));
    let header = format!(
        "// Generated from Rust by `npm run types`. Do not edit.

export const STARS_A_LEVEL = {STARS_A_LEVEL};
/** In Unicode scalar values. */
export const MAX_NAME_CHARS = {MAX_NAME_CHARS};
export const LINE_MS = {line_ms};
export const ANIMATION_SPEED = {animation_speed};

export type TileId = number;
"
    );
    let generated: String = [header]
        .into_iter()
        .chain(declarations.0.into_values())
        .collect();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == generated,
        "run `npm run types`"
    );
}
