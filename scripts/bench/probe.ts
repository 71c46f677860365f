// Runs inside the page, where no driver's delay can reach the clock. `window.ts` puts it there.
import { invoke } from "@tauri-apps/api/core";
import { frameDrawn } from "../../ui/src/app/frames.ts";
import type { BoardView, Choice, Settings, Update } from "../../ui/src/backend/generated.ts";

/** `[row, col, row, col]`, as the `mooncake` command gives it. */
export type Move = [number, number, number, number];

/** Four matches a second. */
const PRESS_EVERY_MS = 125;
const SHUFFLES = 4;
const SHUFFLE_MS = 600;
const WIN_MS = 3000;
/** What a player takes to see what has happened. */
const LOOK_MS = 700;
const PATIENCE_MS = 20_000;

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
const find = (selector: string): HTMLElement | null => document.querySelector(selector);
const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
const click = (action: string): void => find(`[data-action="${action}"]`)!.click();

/** Resolves at the first change to the page that makes `check` true. */
function until(check: () => unknown): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Gave up waiting: ${check}`)), PATIENCE_MS);
    const look = (): void => {
      if (!check()) return;
      clearTimeout(timer);
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
}

/** The milliseconds from a press until the page holds a `sign` that it did not hold before. */
async function press(tile: Element, sign: string): Promise<number> {
  const old = new Set(all(sign));
  const started = performance.now();
  for (const type of ["pointerdown", "pointerup"]) {
    tile.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse" }));
  }
  await until(() => all(sign).some((element) => !old.has(element)));
  return performance.now() - started;
}

/** The time between frames while `action` runs. */
async function framesDuring(action: () => Promise<unknown>): Promise<number[]> {
  const gaps: number[] = [];
  let running = true;
  let last = await nextFrame().then(() => performance.now());
  const record = (): void => {
    const now = performance.now();
    gaps.push(now - last);
    last = now;
    if (running) requestAnimationFrame(record);
  };
  requestAnimationFrame(record);
  await action();
  running = false;
  return gaps;
}

/** Sends a command, and waits for any search that it starts. */
async function finish(command: string, args = {}): Promise<Update> {
  let update = await invoke<Update>(command, args);
  while (update?.view.thinking) update = await invoke<Update>("view");
  return update;
}

export async function deal(choice: Choice, changes: Partial<Settings> = {}): Promise<BoardView> {
  const { settings } = (await finish("view")).view;
  await finish("set_settings", { settings: { ...settings, lessonSeen: true, ...changes } });
  return (await finish("new_game", { choice })).view.game.board;
}

/** Starts a race against the fastest computer, on the board that was last dealt. */
export async function race(): Promise<void> {
  await finish("give_up");
  const { answer } = await finish("share", { game: null, withRun: false });
  if (answer?.type !== "code") throw new TypeError("The game gave no code");
  const rival = { type: "computer", strength: "swift" } as const;
  await deal({ type: "race", board: { type: "code", text: answer.code }, rival });
  await finish("resume");
}

/**
 * When the board was first drawn, and when the page was then free to take a tap, on the clock of
 * `Date.now`. Waits until the board is at rest.
 */
export async function firstPaint(): Promise<{ drawn: number; free: number }> {
  const at = (mark: string): number =>
    performance.timeOrigin + performance.getEntriesByName(mark)[0]?.startTime;
  await until(() => find("[data-tile]"));
  while (!at("free")) await nextFrame();
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  return { drawn: at("drawn"), free: at("free") };
}

export async function play(moves: Move[]) {
  const presses = { selection: [] as number[], line: [] as number[] };
  async function pressAt(row: number, col: number, sign: string, times: number[]): Promise<void> {
    const pace = sleep(PRESS_EVERY_MS);
    times.push(await press(find(`[data-tile][data-row="${row}"][data-col="${col}"]`)!, sign));
    await pace;
  }
  const frames = await framesDuring(async () => {
    for (const [row, col, toRow, toCol] of moves) {
      await pressAt(row, col, "[data-selected]", presses.selection);
      await pressAt(toRow, toCol, "[data-link]", presses.line);
    }
  });
  return { ...presses, frames };
}

export function shuffle(count = SHUFFLES): Promise<number[]> {
  return framesDuring(async () => {
    for (let done = 0; done < count; done++) {
      click("shuffle");
      await sleep(SHUFFLE_MS);
    }
  });
}

/** Plays moves behind the page's back. */
export async function skip(moves: Move[]): Promise<void> {
  let { tiles } = (await finish("view")).view.game.board;
  for (const move of moves) {
    for (const [row, col] of [move.slice(0, 2), move.slice(2)]) {
      const tile = tiles.find((tile) => tile.row === row && tile.col === col)!.id;
      ({ tiles } = (await finish("select", { tile })).view.game.board);
    }
  }
}

export function win(move: Move): Promise<number[]> {
  return framesDuring(async () => {
    await play([move]);
    await Promise.all([until(() => find("[data-result=won]")), sleep(WIN_MS)]);
  });
}

/** Takes a hint, plays it and starts a new game, as fast as the page allows. */
export async function shortGames(count: number): Promise<void> {
  for (let played = 0; played < count; played++) {
    click("hint");
    await until(() => find("[data-hinted]"));
    const [first, second] = all("[data-hinted]");
    await press(first, "[data-selected]");
    await press(second, "[data-link]");
    const old = find("[data-tile]")!;
    click("new-game");
    await until(() => find("[data-action=confirm]"));
    click("confirm");
    await until(() => !old.isConnected && find("[data-tile]"));
    await nextFrame();
  }
}

/** The milliseconds from a click on each button until a frame has shown what it does. */
export async function timeButtons(rounds: number): Promise<Record<string, number[]>> {
  const times: Record<string, number[]> = {};
  async function time(what: string, action: string, isShown: () => unknown): Promise<void> {
    await sleep(LOOK_MS);
    const started = performance.now();
    click(action);
    await until(isShown);
    await frameDrawn();
    (times[what] ??= []).push(performance.now() - started);
  }
  const places = (): string =>
    all("[data-tile]")
      .map((tile) => tile.getAttribute("data-row"))
      .join();
  function changes(look: () => unknown): () => boolean {
    const before = look();
    return () => !!look() && look() !== before;
  }

  for (let done = 0; done < rounds; done++) {
    await time("a hint", "hint", () => find("[data-hinted]"));
    await time("a shuffle", "shuffle", changes(places));
    await time("an undo", "undo", changes(places));
    await time("a pause", "pause", () => find("[data-phase=paused]"));
    await time("resuming", "resume", () => find("[data-phase=playing]"));
    click("new-game");
    await until(() => find("[data-action=confirm]"));
    await time(
      "a new board",
      "confirm",
      changes(() => find("[data-tile] img[src]")),
    );
    await time("the home screen", "home", () => find("dialog[open]"));
    document.querySelector("dialog")!.close();
  }
  return times;
}

export async function pause(): Promise<void> {
  click("pause");
  await until(() => find("[data-phase=paused]"));
}

/** The bare page's frames, with every image moving. */
export function moveImages(ms: number): Promise<number[]> {
  const timing = { duration: 500, iterations: ms / 500, direction: "alternate" } as const;
  const moving = all("img").map((image) => image.animate({ translate: ["0 0", "0 100%"] }, timing));
  return framesDuring(() => Promise.all(moving.map(({ finished }) => finished)));
}

/** The milliseconds of each command in `round`, over and over. */
export async function timeCalls(round: [string, object?][], rounds: number) {
  // The page hears of each deal, and must not spend the time drawing it.
  document.body.hidden = true;
  const times: Record<string, number[]> = {};
  for (let done = 0; done < rounds; done++) {
    for (const [command, args] of round) {
      const started = performance.now();
      await finish(command, args);
      (times[command] ??= []).push(performance.now() - started);
    }
  }
  return times;
}

const tasks: number[] = [];

/** Chromium reports the tasks over 50 ms. */
export async function watchLongTasks(): Promise<void> {
  new PerformanceObserver((list) => {
    tasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Those since the last call. */
export const takeLongTasks = async (): Promise<number[]> => tasks.splice(0);
