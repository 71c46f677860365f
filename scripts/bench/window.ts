// Opens the game or the bare page, and reaches the probe inside it.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { build, type Rolldown } from "vite";
import { App } from "../../tests/support/app.ts";
import type { Choice, Shift } from "../../ui/src/backend/generated.ts";
import { ROOT, TARGET } from "../lib/programs.js";
import type { Board } from "./boards.ts";
import { mooncake } from "./command.ts";
import type * as probe from "./probe.ts";

export type Probe = typeof probe;

/** A page in either engine. */
export interface Page {
  /** Resolves to the value of an expression. */
  evaluate(script: string): Promise<unknown>;
  reload(): Promise<unknown>;
}

/** What a board has of the window. */
const ROOM = { width: 1000, height: 560 };

/** A module as a script, which leaves its exports in the variable `name`. */
async function scriptOf(path: string, name: string): Promise<string> {
  const [bundle] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: join(ROOT, path), name, formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return bundle.output[0].code;
}

const probeScript = await scriptOf("scripts/bench/probe.ts", "probe");
/** The bare page marks its launch just as the game does. */
const launchScript = await scriptOf("ui/src/app/launch.ts", "launch");

export function probeOf(page: Page): Probe {
  const load = `(window.probe ??= (() => { ${probeScript}; return probe; })())`;
  return new Proxy({} as Probe, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        page.evaluate(`${load}.${name}(...${JSON.stringify(args)})`),
  });
}

export function pageOf(app: App): Page {
  return {
    async evaluate(script) {
      await app.page.setTimeout({ script: 120_000 });
      return app.page.execute(`return ${script}`);
    },
    reload: () => app.page.refresh(),
  };
}

export function custom({ cols, rows, kinds }: Board, shift: Shift): Choice {
  const rations = { hints: null, shuffles: null, undos: null, signs: null };
  const rules = { link: "two-corners", shift } as const;
  const plain = { shape: "rectangle", stones: 0, difficulty: null, seconds: null } as const;
  return { type: "custom", custom: { cols, rows, kinds, rules, rations, ...plain } };
}

/** Shows a change that was made behind the page's back. */
export async function catchUp(page: Page): Promise<void> {
  await page.reload();
  await probeOf(page).firstPaint();
}

/** Puts a new board on the page, and returns the moves that clear it. */
export async function deal(page: Page, board: Board, shift: Shift): Promise<probe.Move[]> {
  const { tiles, rules } = await probeOf(page).deal(custom(board, shift));
  const rows = Array.from({ length: board.rows }, (): string[] => []);
  for (const { row, col, kind } of tiles) rows[row][col] = kind;
  const position = JSON.stringify({ board: rows.map((row) => row.join("")), ...rules });
  const { solution } = JSON.parse(mooncake(["solve"], position));
  if (!solution) return deal(page, board, shift);
  await catchUp(page);
  return solution;
}

async function using<Result>(app: App, work: (app: App) => Promise<Result>): Promise<Result> {
  try {
    await probeOf(pageOf(app)).firstPaint();
    return await work(app);
  } finally {
    await app.close();
  }
}

export async function inGame<Result>(work: (app: App) => Promise<Result>): Promise<Result> {
  return using(await App.open(`${TARGET}/release/mooncake-link`), work);
}

/** As many images as `board` has tiles, about as large, as bitmaps in a plain grid. */
export async function inBarePage<Result>(
  { name, cols, rows, kinds }: Board,
  work: (app: App) => Promise<Result>,
): Promise<Result> {
  const art = join(ROOT, "ui/src/tilesets/mooncakes");
  const folder = join(TARGET, "bare-page", name);
  const side = Math.floor(Math.min(ROOM.width / cols, ROOM.height / rows));
  const faces = readdirSync(art).filter((file) => file.endsWith(".svg"));
  mkdirSync(folder, { recursive: true });
  for (const [kind, face] of faces.slice(0, kinds).entries()) {
    await sharp(join(art, face))
      .resize(side)
      .toFile(join(folder, `${kind}.png`));
  }
  const image = (_: unknown, tile: number): string =>
    `${tile % cols ? "" : "<br>"}<img data-tile src="${tile % kinds}.png">`;
  const images = Array.from({ length: cols * rows }, image).join("");
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html>${images}<script src="mark.js"></script>`,
  );
  writeFileSync(join(folder, "mark.js"), `${launchScript}; onload = launch.boardPictured`);
  return using(await App.open(`${TARGET}/release/examples/bare-page`, [folder]), work);
}
