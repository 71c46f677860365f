// Generated from Rust by `npm run types`. Do not edit.

export const STARS_A_LEVEL = 3;
/** In Unicode scalar values. */
export const MAX_NAME_CHARS = 40;
export const LINE_MS = { min: 100, max: 2000 };
export const ANIMATION_SPEED = { min: 50, max: 300 };

export type TileId = number;

export type Advice = { "type": "hint", line: Line, } | { "type": "lost" } | { "type": "unknown" } | { "type": "mistake", line: Line, proved: boolean, };

export type Answer = { "type": "journey", journey: JourneyView, } | { "type": "calendar", calendar: CalendarView, } | { "type": "records", tables: Array<TableView>, } | { "type": "preview", preview: Preview, } | { "type": "board", board: BoardView, } | { "type": "code", code: string, summary: RunSummary, mode: Mode, score: number, } | { "type": "invitation", invitation: Invitation, };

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

export type CalendarView = { 
/**
 * Like every date, as `2027-09-15`.
 */
today: string, 
/**
 * Every day of the month.
 */
days: Array<DayView>, 
/**
 * Solved days in a row. Solving a missed day later mends the gap.
 */
streak: number, bestStreak: number, solved: number, };

/**
 * A game to start.
 */
export type Choice = { "type": "relaxed", preset: Preset, difficulty: Difficulty | null, } | { "type": "journey", level: string, } | { "type": "arcade" } | { "type": "daily", date: string, } | { "type": "custom", custom: Custom, } | { "type": "race", board: RaceBoard, rival: RivalChoice | null, } | { "type": "retry", step: number, } | { "type": "pasted", text: string, rules: Rules, };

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
export type Command = { "command": "view" } | { "command": "new_game", choice: Choice, } | { "command": "next_game" } | { "command": "open", slot: Slot, } | { "command": "select", tile: number, } | { "command": "deselect" } | { "command": "hint" } | { "command": "shuffle" } | { "command": "undo" } | { "command": "redo" } | { "command": "restart" } | { "command": "rewind" } | { "command": "sign", on: boolean, } | { "command": "pause" } | { "command": "resume" } | { "command": "give_up" } | { "command": "journey" } | { "command": "calendar", month: string | null, } | { "command": "records" } | { "command": "preview", custom: Custom | null, } | { "command": "check_board", text: string, rules: Rules, } | { "command": "review", game: string | null, } | { "command": "review_seek", step: number, solutionMoves: number, } | { "command": "close_review" } | { "command": "share", game: string | null, withRun: boolean, } | { "command": "read_code", text: string, } | { "command": "set_settings", settings: Settings, } | { "command": "dismiss_notice" } | { "command": "report_fault", message: string, };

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

export type Custom = { cols: number, rows: number, kinds: number, rules: Rules, shape: Shape, stones: number, difficulty: Difficulty | null, 
/**
 * The time limit.
 */
seconds: number | null, rations: Rations, };

export type DayView = { date: string, 
/**
 * From 1, Monday and the easiest, to 7.
 */
weekday: number, solved: boolean, playable: boolean, };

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
starMs: number | null, level: LevelView | null, rival: RivalView | null, 
/**
 * A legal move for the lesson to show, until that has been seen.
 */
example: Line | null, result: ResultView | null, };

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
 * What a share code holds. Its run has been replayed and checked.
 */
export type Invitation = { 
/**
 * Show it face down: a race must not be studied beforehand.
 */
board: BoardView, 
/**
 * The sender's own text.
 */
name: string | null, run: RunSummary | null, };

export type JourneyView = { 
/**
 * In order of play.
 */
levels: Array<LevelView>, };

export type LevelView = { id: string, 
/**
 * From 1 to 60.
 */
number: number, 
/**
 * From 1, the new moon, to 5, the full.
 */
chapter: number, 
/**
 * Names the one thing that this level is the first to have, such as `stones` or `shift-down`.
 */
introduces: string | null, 
/**
 * One string a row: `.` is empty, `#` a stone, anything else a tile.
 */
shape: Array<string>, rules: Rules, difficulty: Difficulty | null, limitMs: number | null, starMs: number, rations: Rations, unlocked: boolean, 
/**
 * 0 until it is won.
 */
stars: number, bestScore: number | null, };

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

export type Mistake = { 
/**
 * The last winnable position. Seek here to see `played` and `winning`.
 */
step: number, 
/**
 * False if the position after it is unknown rather than lost.
 */
proved: boolean, };

export type Mode = { "type": "relaxed", preset: Preset, difficulty: Difficulty | null, } | { "type": "journey", level: string, } | { "type": "arcade", stage: number, } | { "type": "daily", date: string, } | { "type": "custom" } | { "type": "pasted" } | { "type": "shared", 
/**
 * It is played against a rival.
 */
race: boolean, } | { "type": "practice" };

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

export type Opponent = { "type": "friend", name: string | null, } | { "type": "own-best" } | { "type": "computer", strength: Strength, };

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

export type Preview = { custom: Custom, 
/**
 * The shape and the stones as they will be dealt, with sample faces.
 */
board: BoardView | null, 
/**
 * Why these settings cannot be dealt.
 */
problem: Failure | null, shifts: Array<ShiftOption>, mostCellsASide: number, mostKinds: number, mostStones: number, };

export type RaceBoard = { "type": "code", text: string, } | { "type": "game", id: string, } | { "type": "relaxed", preset: Preset, };

/**
 * How many of each help may be taken. `null` is without limit.
 */
export type Rations = { hints: number | null, shuffles: number | null, 
/**
 * Undo, restart and rewind together.
 */
undos: number | null, 
/**
 * The live sign is taken once and lasts the game, so this is 0 or 1.
 */
signs: number | null, };

export type RecordView = { id: string, mode: Mode, date: string, ending: Ending, assisted: boolean, score: number, timeMs: number, stars: number | null, };

export type ResultView = { ending: Ending, timeMs: number, assisted: boolean, bestCombo: number, score: ScoreSheet, 
/**
 * Its place, from 1, among the ten best of its table.
 */
rank: number | null, 
/**
 * For a won Journey level: one for the win, one for taking no help and one for speed.
 */
stars: number | null, 
/**
 * It earned the star for speed.
 */
swift: boolean, };

export type ReviewStep = { 
/**
 * What led to this position.
 */
via: StepKind, 
/**
 * Matches on the way to this position, not counting those undone: the number of its move.
 */
matches: number, atMs: number, tookMs: number, standing: Standing, };

export type ReviewView = { game: string, mode: Mode, 
/**
 * The starting position, then one for each thing that changed it.
 */
steps: Array<ReviewStep>, cursor: number, 
/**
 * The matches that clear the board.
 */
pairs: number, 
/**
 * The position at the cursor, or along its solution.
 */
board: BoardView, 
/**
 * The move that was played next from the cursor.
 */
played: Line | null, 
/**
 * The next move of a proved solution from `board`.
 */
winning: Line | null, 
/**
 * Present when the position at the cursor is proved winnable.
 */
solution: SolutionProgress | null, 
/**
 * Positions from which a move was played that gave up a proved win, in order.
 */
mistakes: Array<Mistake>, analysing: boolean, };

export type RivalChoice = { "type": "run" } | { "type": "computer", strength: Strength, };

export type RivalView = { opponent: Opponent, 
/**
 * Where the rival is at this reading of the clock.
 */
board: BoardView, 
/**
 * Pairs that the player is ahead by; negative when behind.
 */
lead: number, 
/**
 * The rival's time, once it has cleared the board or the race is over. `null` if it never does.
 */
finishedMs: number | null, 
/**
 * Once the game has a result: whether the player cleared the board first.
 */
beaten: boolean | null, };

/**
 * How tiles link and how they shift.
 */
export type Rules = { link: Link, shift: Shift, };

export type RunSummary = { ending: Ending, timeMs: number, assisted: boolean, };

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
 * How long a line stays.
 */
lineMs: number, 
/**
 * In percent.
 */
animationSpeed: number, lessonSeen: boolean, 
/**
 * Goes into share codes.
 */
name: string, };

export type Shape = "rectangle" | "moon" | "crescent" | "rabbit" | "lantern" | "gate";

/**
 * How the tiles pack after each move.
 */
export type Shift = "none" | "left" | "right" | "up" | "down" | "apart-x" | "apart-y" | "together-x" | "together-y" | "left-right" | "right-left" | "up-down" | "down-up" | "outward" | "inward";

export type ShiftOption = { shift: Shift, 
/**
 * Its name when the board is shown turned.
 */
turned: Shift, 
/**
 * False if it would collapse the shape.
 */
allowed: boolean, };

/**
 * Each slot keeps one game.
 */
export type Slot = "classic" | "mid-autumn" | "shisen" | "journey" | "arcade" | "daily" | "custom" | "shared" | "practice";

export type SolutionProgress = { 
/**
 * Moves of it that `board` shows played: 0 is the game's own position.
 */
shown: number, length: number, };

export type Standing = "pending" | "winnable" | "lost" | "unknown";

export type StepKind = "deal" | "move" | "shuffle" | "back" | "redo";

export type Strength = "gentle" | "steady" | "swift";

/**
 * The records of one mode and preset.
 */
export type TableView = { 
/**
 * Of its latest game.
 */
mode: Mode, 
/**
 * In Arcade, stages.
 */
played: number, won: number, timeMs: number, 
/**
 * The ten best by score, best first.
 */
clean: Array<RecordView>, assisted: Array<RecordView>, 
/**
 * Oldest first, whatever the ending.
 */
recent: Array<RecordView>, };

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
revision: number, view: View, effects: Array<Effect>, 
/**
 * Only in the reply to a query.
 */
answer: Answer | null, };

export type View = { game: GameView, 
/**
 * Every game that is started and not over, this one included.
 */
inProgress: Array<InProgress>, 
/**
 * A search that the player is waiting for.
 */
thinking: Thinking | null, 
/**
 * The verdict on the board last given to `check_board`.
 */
checked: Standing | null, 
/**
 * While this is open, the effects of `review_seek` are about its board.
 */
review: ReviewView | null, settings: Settings, 
/**
 * Oldest first.
 */
notices: Array<Notice>, };
