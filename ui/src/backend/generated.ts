// Generated from Rust by `npm run types`. Do not edit.

export type TileId = number;

export type Advice = { "type": "hint", line: Line, } | { "type": "lost" } | { "type": "unknown" } | { "type": "mistake", line: Line, proved: boolean, };

export type BoardView = { cols: number, rows: number, rules: Rules, 
/**
 * In order of id, so that a tile keeps its place in the list as it slides.
 */
tiles: Array<Tile>, stones: Array<Point>, 
/**
 * The letters of the kinds that the game began with.
 */
kinds: Array<string>, 
/**
 * Picks this game's faces from a tile set.
 */
faceSeed: number, 
/**
 * Whether a tall window may show rows as columns.
 */
mayTurn: boolean, 
/**
 * The name of the shift as it looks when the board is turned.
 */
turnedShift: Shift, };

/**
 * A game to start.
 */
export type Choice = { "type": "relaxed", preset: Preset, difficulty: Difficulty | null, } | { "type": "pasted", text: string, rules: Rules, };

/**
 * The clock as of this view. While it runs, the page adds the time since.
 */
export type ClockView = { elapsedMs: number, running: boolean, countdown: Countdown | null, };

/**
 * A match made before the fuse burns out continues the combo.
 */
export type Combo = { 
/**
 * Matches in a row, from 1.
 */
count: number, leftMs: number, fuseMs: number, };

/**
 * The page calls `invoke(command, { ticket, ...fields })`.
 */
export type Command = { "command": "view" } | { "command": "new_game", choice: Choice, } | { "command": "next_game" } | { "command": "open", slot: Slot, } | { "command": "select", tile: number, } | { "command": "deselect" } | { "command": "hint" } | { "command": "shuffle" } | { "command": "undo" } | { "command": "redo" } | { "command": "restart" } | { "command": "rewind" } | { "command": "sign", on: boolean, } | { "command": "pause" } | { "command": "resume" } | { "command": "give_up" } | { "command": "set_settings", settings: Settings, } | { "command": "dismiss_notice" } | { "command": "report_fault", message: string, };

export type Countdown = { leftMs: number, 
/**
 * The length of the whole bar.
 */
fullMs: number, 
/**
 * Below this, time is running low.
 */
lowMs: number, 
/**
 * What each match gives back.
 */
perMatchMs: number, 
/**
 * What a dead board takes to reshuffle itself, where it does.
 */
reshuffleMs: number | null, };

/**
 * A band of [`luck`](crate::luck()).
 */
export type Difficulty = "easy" | "normal" | "hard" | "expert";

/**
 * Drives animation, sound and announcements only: without them the view is still right.
 */
export type Effect = { "type": "dealt" } | { "type": "selected", tile: number, } | { "type": "deselected" } | { "type": "linked", line: Line, points: number, combo: number, } | { "type": "blocked", tiles: [number, number], why: NearMiss, } | { "type": "advised" } | { "type": "shuffled", forced: boolean, } | { "type": "travelled" } | { "type": "stuck" } | { "type": "ended", ending: Ending, } | { "type": "cleared" } | { "type": "failed", failure: Failure, };

export type Ending = "won" | "time-up" | "gave-up";

/**
 * Why a command was refused. Nothing has changed.
 */
export type Failure = { 
/**
 * Stable, and the key of the page's own wording.
 */
code: string, args: Record<string, string | number>, 
/**
 * In English.
 */
message: string, };

export type GameView = { id: string, mode: Mode, slot: Slot, phase: Phase, 
/**
 * The faces must be hidden: the game is paused, or waits face down for `resume`.
 */
covered: boolean, 
/**
 * The result is recorded, and further play records nothing.
 */
practice: boolean, board: BoardView, selected: number | null, 
/**
 * The answer to the last hint or rewind. It stays until the position changes.
 */
advice: Advice | null, 
/**
 * `null` while the live sign is off.
 */
sign: Standing | null, movesAvailable: number, 
/**
 * Matches on the way to this position.
 */
matches: number, canRedo: boolean, helps: Helps, 
/**
 * Any help has been taken.
 */
assisted: boolean, clock: ClockView, score: number, combo: Combo | null, 
/**
 * Present when a difficulty was asked for.
 */
luck: Luck | null, 
/**
 * In a Journey level, the time that earns a star.
 */
starMs: number | null, result: ResultView | null, };

export type HelpView = { 
/**
 * Whether it can be taken now.
 */
available: boolean, 
/**
 * The points that taking it now would cost.
 */
price: number, 
/**
 * `null` is without limit.
 */
left: number | null, };

/**
 * Undo, restart and rewind draw on one ration.
 */
export type Helps = { hint: HelpView, shuffle: HelpView, undo: HelpView, restart: HelpView, rewind: HelpView, sign: HelpView, };

export type InProgress = { slot: Slot, mode: Mode, tilesLeft: number, elapsedMs: number, };

/**
 * A move, with its line from the first tile to the second.
 */
export type Line = { tiles: [Tile, Tile], path: Array<Point>, };

/**
 * Which lines may join two tiles.
 */
export type Link = "two-corners" | "free";

export type Luck = { asked: Difficulty, 
/**
 * The share of random games that clear this deal, from 0 to 1.
 */
measured: number, 
/**
 * False where the settings could not reach the band: say what was really dealt.
 */
reached: boolean, };

export type Mode = { "type": "relaxed", preset: Preset, difficulty: Difficulty | null, } | { "type": "journey", level: string, } | { "type": "arcade", stage: number, } | { "type": "daily", date: string, } | { "type": "custom" } | { "type": "pasted" } | { "type": "shared" } | { "type": "practice" };

/**
 * The nearest thing to a line between two tiles, and what spoils it.
 *
 * At most one of `blockers` and `extra_corners` has anything in it.
 */
export type NearMiss = { 
/**
 * The two ends and the corners between them.
 */
path: Array<Point>, 
/**
 * The tiles and stones that the line crosses.
 */
blockers: Array<Point>, 
/**
 * The third corner and any after it.
 */
extraCorners: Array<Point>, };

/**
 * Something the player must be told, which stays until it is dismissed.
 */
export type Notice = { "type": "restored", part: Part, } | { "type": "set-aside", part: Part, } | { "type": "newer", part: Part, } | { "type": "cannot-save" } | { "type": "internal" };

export type Part = "settings" | "records" | "game";

export type Phase = "ready" | "playing" | "paused" | "stuck" | "won" | "lost";

/**
 * A point of a line: a cell of the board, or of the ring round it.
 */
export type Point = { row: number, col: number, };

/**
 * The games with no limit on time or help.
 */
export type Preset = "classic" | "mid-autumn" | "shisen";

export type ResultView = { ending: Ending, timeMs: number, assisted: boolean, bestCombo: number, score: ScoreSheet, 
/**
 * Its place, from 1, among the ten best of its table.
 */
rank: number | null, 
/**
 * For a won Journey level: one for the win, one for taking no help and one for speed.
 */
stars: number | null, };

/**
 * How tiles link and how they shift.
 */
export type Rules = { link: Link, shift: Shift, };

export type ScoreSheet = { 
/**
 * From earlier Arcade stages.
 */
carried: number, matches: number, combos: number, clear: number, speed: number, 
/**
 * Taken off.
 */
helps: number, total: number, };

export type Settings = { showClock: boolean, haptics: boolean, tileSet: string, theme: Theme, 
/**
 * A language tag. `null` follows the system.
 */
language: string | null, 
/**
 * From 0 to 100.
 */
volume: number, muted: boolean, 
/**
 * How long a line stays, from 100 to 2000.
 */
lineMs: number, 
/**
 * In percent, from 50 to 300.
 */
animationSpeed: number, lessonSeen: boolean, };

/**
 * How the tiles pack after each move.
 */
export type Shift = "none" | "left" | "right" | "up" | "down" | "apart-x" | "apart-y" | "together-x" | "together-y" | "left-right" | "right-left" | "up-down" | "down-up" | "outward" | "inward";

/**
 * Each slot keeps one game.
 */
export type Slot = "classic" | "mid-autumn" | "shisen" | "journey" | "arcade" | "daily" | "custom" | "shared" | "practice";

export type Standing = "pending" | "winnable" | "lost" | "unknown";

export type Theme = "system" | "night" | "day";

export type Thinking = "deal" | "help";

/**
 * Numbers a call, so that one which arrives twice is carried out once.
 */
export type Ticket = { 
/**
 * Chosen afresh each time the page loads.
 */
page: string, 
/**
 * Counts up from 1.
 */
seq: number, };

export type Tile = { id: number, row: number, col: number, kind: string, };

/**
 * The answer to every command. Also pushed, as the event `update`, when a search or the clock
 * changes something.
 */
export type Update = { 
/**
 * Answers and pushes can overtake each other: show the view with the highest revision.
 */
revision: number, view: View, effects: Array<Effect>, };

export type View = { game: GameView, 
/**
 * Every game that is started and not over, this one included.
 */
inProgress: Array<InProgress>, 
/**
 * A search that the player is waiting for.
 */
thinking: Thinking | null, settings: Settings, 
/**
 * Oldest first.
 */
notices: Array<Notice>, };
