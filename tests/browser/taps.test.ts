import { expect, test } from "vitest";
import { unreliable } from "../support/browser.ts";
import { deal } from "./deal.ts";
import { play, WALLED } from "./player.ts";

/** 200 taps by cell: the moves of a solution, with strays and double taps among them. */
function burst(solution: number[][]) {
  const taps = solution.flatMap(([r1, c1, r2, c2], index) => [
    ...(index % 3 === 0 ? [[index % 8, (index * 7) % 18]] : []),
    ...(index % 4 === 0
      ? [
          [r2, c2],
          [r2, c2],
        ]
      : []),
    [r1, c1],
    [r2, c2],
  ]);
  return taps.slice(0, 200);
}

async function outcome({ fast }) {
  const { text, solution } = deal(18, 8, 36);
  const carry = fast ? unreliable({ seed: 7 }) : (send) => send();
  let answered = 0;
  let calls = 0;
  const game = await play({
    async transport(send, name) {
      const reply = await carry(send, name);
      // Now and then the reply is lost outright, and the page has to ask again.
      if (fast && name === "select" && ++calls % 17 === 0) return { err: "connection reset" };
      if (name === "select") answered++;
      return reply;
    },
  });
  await game.paste(text);
  const taps = burst(solution);
  expect(taps).toHaveLength(200);

  let made = 0;
  for (const group of fast ? [taps] : taps.map((tap) => [tap])) {
    made += await game.page.evaluate(
      (selectors) => {
        const tiles = selectors.map((selector) => document.querySelector(selector)).filter(Boolean);
        for (const tile of tiles) {
          for (const type of ["pointerdown", "pointerup"]) {
            tile.dispatchEvent(new PointerEvent(type, { bubbles: true }));
          }
        }
        return tiles.length;
      },
      group.map(([row, col]) => game.tileAt(row, col)),
    );
    await expect.poll(() => answered, { interval: 2 }).toBe(made);
  }
  await game.still();
  return game.page.$$eval("[data-tile]", (tiles) => tiles.map((tile) => ({ ...tile.dataset })));
}

test("200 taps at once through a bad transport end as the same taps made slowly", async () => {
  const slowly = await outcome({ fast: false });
  expect(slowly.length).toBeGreaterThan(0);
  expect(slowly.length).toBeLessThan(72);
  expect(await outcome({ fast: true })).toEqual(slowly);
});

test("a tap changes only the tiles that it concerns", async () => {
  const game = await play();
  const { text, solution } = deal(30, 16, 36);
  await game.paste(text);
  // The faces become bitmaps first, which is no work of a tap's.
  await expect.poll(() => game.count('[data-tile] img[src^="data:image/png"]')).toBe(480);
  const touched = await game.page.evaluateHandle(() => {
    const ids = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) ids.add(target.closest?.("[data-tile]")?.dataset.tile);
      ids.delete(undefined);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
    return ids;
  });
  const [r1, c1, r2, c2] = solution[0];
  await game.tap([r1, c1], [r2, c2]);
  await game.gone(game.tileAt(r1, c1));
  expect(await touched.evaluate((ids) => ids.size)).toBeOneOf([1, 2]);
});

test("a mouse selects on press, and everything comes to rest afterwards", async () => {
  const game = await play();
  await game.paste(WALLED);
  const { x, y } = await game.centre(game.tileAt(0, 1));
  await game.page.mouse.move(x, y);
  await game.page.mouse.down();
  await game.see("[data-selected]");
  await game.page.mouse.up();
  await game.tap([0, 2]);
  await game.gone(game.tileAt(0, 1));
  await game.hint();
  await game.gone("[data-link]");
  await expect.poll(() => game.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a right click lights up a kind, and does not complete the pair", async () => {
  const game = await play();
  await game.paste(WALLED);
  await game.tap([0, 1]);
  await game.page.click(game.tileAt(0, 2), { button: "right" });
  await game.see("[data-lit]");
  expect(await game.count("[data-lit]")).toBe(2);
  expect((await game.view()).game.matches).toBe(0);
  await game.see(`${game.tileAt(0, 1)}[data-selected]`);
});

test("a refused pair shows what is in the way, or the corner too many", async () => {
  const game = await play();
  await game.paste(WALLED);
  await game.tap([1, 1], [2, 2]);
  await game.see("[data-blocker]");
  expect(await game.page.textContent("[data-remark]")).toContain("in the way");
  expect(await game.count("[data-link]")).toBe(0);
  await game.see(`${game.tileAt(2, 2)}[data-selected]`);

  await game.paste("A..##\n##.##\n##...\n####.\n####A");
  await game.tap([0, 0], [4, 4]);
  await game.see("[data-extra-corner]");
  expect(await game.page.textContent("[data-extra-corner]")).toBe("3");
});

test("dragging a zoomed board with the mouse selects nothing, and a click still does", async () => {
  const game = await play({ viewport: { width: 800, height: 600 } });
  const { mouse } = game.page;
  await game.paste(deal(30, 16, 36).text);
  const tile = game.tileAt(8, 15);
  const { x, y } = await game.centre(tile);
  await mouse.move(x, y);
  await mouse.wheel(0, -300);
  await game.see(".zoomed");

  const before = await game.centre(tile);
  await mouse.down();
  await mouse.move(x - 80, y, { steps: 4 });
  await mouse.up();
  expect((await game.centre(tile)).x).toBeLessThan(before.x - 50);
  expect((await game.view()).game.selected).toBeNull();

  await game.press(tile);
  await game.see(`${tile}[data-selected]`);
});
