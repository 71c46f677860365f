// Regenerates the README's pictures from the built page and the real game.
// With a folder as its argument, it saves every screen there in their place.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { solve } from "../tests/browser/deal.ts";
import { openGame, type Game, type GameOptions } from "../tests/support/browser.ts";
import { stagehand, tour } from "../tests/support/tour.ts";
import type { Preset } from "../ui/src/backend/generated.ts";
import { ROOT } from "./lib/programs.js";

const IMAGES = join(ROOT, "docs/images");
const DESKTOP = { viewport: { width: 1200, height: 740 } };
const PHONE = { viewport: { width: 390, height: 800 }, touch: true };
const GAP = 28;

async function using<Result>(options: GameOptions, use: (game: Game) => Promise<Result>) {
  const game = await openGame({ colorScheme: "dark", ...options });
  return use(game).finally(game.close);
}

/** Plays up to a match that reaches far, stops time on its line, and picks up the next tile. */
async function midGame(game: Game, preset: Preset): Promise<Buffer> {
  const { start, change, select } = stagehand(game);
  await change({ lessonSeen: true, muted: true });
  const { board } = (await start({ type: "relaxed", preset, difficulty: null })).game;
  const moves: number[][] = solve(board);
  const reach = ([row, col, toRow, toCol]: number[]): number =>
    Math.abs(row - toRow) * Math.abs(col - toCol);
  const last = moves.indexOf(moves.slice(6, 15).sort((a, b) => reach(b) - reach(a))[0]);
  const match = ([row, col, toRow, toCol]: number[]): Promise<void> =>
    select({ row, col }, { row: toRow, col: toCol });

  for (const move of moves.slice(0, last)) await match(move);
  await game.page.waitForSelector("[data-link]", { state: "detached" });
  await game.page.evaluate(`addEventListener("animationstart", ({ target }) => {
    if (!target.matches(".match")) return;
    for (const part of target.getAnimations({ subtree: true })) {
      part.pause();
      part.currentTime = part.effect.target.matches(".line, .ghost, b") ? 0 : 330;
    }
  })`);
  await match(moves[last]);
  const apart = ([row, col]: number[]): number =>
    Math.min(
      ...[0, 2].map((end) => Math.hypot(row - moves[last][end], col - moves[last][end + 1])),
    );
  const [[row, col]] = moves.slice(last + 1, last + 7).sort((a, b) => apart(b) - apart(a));
  await select({ row, col });
  return shoot(game);
}

async function shoot({ page }: Game): Promise<Buffer> {
  await page.waitForTimeout(500);
  return page.screenshot();
}

async function phones(game: Game): Promise<Buffer[]> {
  const { change } = stagehand(game);
  const night = await midGame(game, "classic");
  await game.page.tap("[data-action=home]");
  const home = await shoot(game);
  await game.page.tap("[data-mode=journey]");
  const journey = await shoot(game);
  await change({ theme: "day", tileSet: "mahjong" });
  await game.page.reload();
  return [night, home, await midGame(game, "shisen"), journey];
}

async function sideBySide(screens: Buffer[]): Promise<Buffer> {
  const { width, height } = PHONE.viewport;
  const corners = Buffer.from(
    `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="22"/></svg>`,
  );
  const layers = screens.flatMap((input, index) => {
    const place = { left: index * (width + GAP), top: 0 };
    return [
      { input: corners, ...place },
      { input, ...place, blend: "atop" as const },
    ];
  });
  const size = { width: screens.length * (width + GAP) - GAP, height };
  return sharp({ create: { ...size, channels: 4, background: "#0000" } })
    .composite(layers)
    .png()
    .toBuffer();
}

async function save(name: string, picture: Buffer): Promise<void> {
  mkdirSync(IMAGES, { recursive: true });
  await sharp(picture).webp({ quality: 90, smartSubsample: true }).toFile(join(IMAGES, name));
}

async function saveEveryScreen(folder: string): Promise<void> {
  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    await using({ ...device, reducedMotion: "reduce" }, async (game) => {
      for await (const screen of tour(game)) {
        for (const theme of ["night", "day"] as const) {
          await stagehand(game).change({ theme });
          await game.page.screenshot({ path: join(folder, `${size}-${theme}-${screen}.png`) });
        }
      }
    });
  }
}

const [folder] = process.argv.slice(2);
if (folder) await saveEveryScreen(folder);
else {
  const sharpDesktop = { ...DESKTOP, deviceScaleFactor: 1.5 };
  await save("hero.webp", await using(sharpDesktop, (game) => midGame(game, "classic")));
  await save("phones.webp", await sideBySide(await using(PHONE, phones)));
}
