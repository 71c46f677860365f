import { onTestFinished, expect } from "vitest";
import { openGame, type GameOptions } from "../support/browser.ts";

export { TRAP } from "../support/tour.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, touch: true };

/** The A at [1, 1] is walled in. */
export const WALLED = "CDDC\nEABE\nFGAF\nGHHB";

/** Opens the game for one test, which fails if the page logs an error. */
export async function play(options: GameOptions = {}) {
  const game = await openGame(options);
  const { page } = game;
  onTestFinished(async () => {
    await game.close();
    expect(game.errors).toEqual([]);
  });
  await page.waitForSelector("[data-tile]");

  const view = async () => (await game.call("view")).view;
  const count = (selector: string) => page.locator(selector).count();
  /** How many different pictures are shown inside. */
  const pictures = (selector: string) =>
    page.$$eval(`${selector} img[src]`, (images) => new Set(images.map(({ src }) => src)).size);
  const tileAt = (row: number, col: number) => `[data-tile][data-row="${row}"][data-col="${col}"]`;

  /** Waits for tiles and the camera to come to rest. */
  const still = () =>
    page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const moving = document
        .getAnimations()
        .filter(({ effect }) =>
          effect.target.matches("[data-tile], [data-tile] img, .camera, .sheet"),
        );
      await Promise.allSettled(moving.map(({ finished }) => finished));
    });

  async function centre(selector: string) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async function press(selector: string) {
    const { x, y } = await centre(selector);
    await (options.touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }

  async function start(choice: object) {
    const { id } = (await view()).game;
    await game.call("new_game", { choice });
    await expect.poll(async () => (await view()).game.id).not.toBe(id);
    await still();
  }

  /** Asks for a hint, and returns selectors for its two tiles. */
  async function hint(ask = () => press("[data-action=hint]")) {
    await ask();
    await page.waitForSelector("[data-hinted]", { state: "attached" });
    await still();
    const ids = await page.$$eval("[data-hinted]", (tiles) =>
      tiles.map((tile) => tile.dataset.tile),
    );
    return ids.map((id) => `[data-tile="${id}"]`);
  }

  const gone = (selector: string) => page.waitForSelector(selector, { state: "detached" });

  async function followHints(moves = Infinity) {
    for (let made = 0; made < moves && (await count("[data-tile]")) > 0; made++) {
      const pair = await hint();
      for (const tile of pair) await press(tile);
      await gone(pair[0]);
    }
  }

  return {
    ...game,
    view,
    count,
    pictures,
    tileAt,
    still,
    centre,
    press,
    start,
    tap: async (...cells: number[][]) => {
      for (const [row, col] of cells) await press(tileAt(row, col));
    },
    hint,
    gone,
    followHints,
    see: (selector: string) => page.waitForSelector(selector, { state: "attached" }),
    paste: (text: string, shift = "none") =>
      start({ type: "pasted", text, rules: { link: "two-corners", shift } }),
    /** Puts down, moves or lifts fingers. `points` are the fingers that it concerns. */
    async fingers() {
      const devtools = await page.context().newCDPSession(page);
      return (type: "Start" | "Move" | "End", ...touchPoints: object[]) =>
        devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    },
  };
}
