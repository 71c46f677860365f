import axe from "axe-core";
import { expect, test } from "vitest";
import { deal } from "./deal.ts";
import { PHONE, play, TRAP } from "./player.ts";

test("a turned board is won by keyboard alone, going by what is announced", async () => {
  const game = await play({ viewport: PHONE.viewport });
  const { page } = game;
  await game.paste(deal(8, 3, 6).text);
  const lastSaid = () => page.locator("[role=log] p").last().textContent();
  await page.keyboard.press("ArrowDown");

  while ((await game.count("[data-tile]")) > 0) {
    const pair = await game.hint(() => page.keyboard.press("h"));
    const [row1, col1, row2, col2] = (await lastSaid()).match(/\d+/g).slice(-4).map(Number);
    // The hint has put the cursor on its first tile.
    await page.keyboard.press("Enter");
    for (const [steps, back, on] of [
      [row2 - row1, "ArrowUp", "ArrowDown"],
      [col2 - col1, "ArrowLeft", "ArrowRight"],
    ]) {
      for (let step = 0; step < Math.abs(steps); step++)
        await page.keyboard.press(steps < 0 ? back : on);
    }
    await page.keyboard.press("Space");
    await game.gone(pair[0]);
  }
  expect(await lastSaid()).toContain("Board cleared!");

  await game.see("[data-action=next-game]:focus");
  await page.keyboard.press("Enter");
  await game.see("[data-phase=ready] [role=grid]:focus");
});

test("the cursor is drawn and announced on its cell, on a full board and beside gaps", async () => {
  const game = await play();
  await game.paste("ABBA\nCDDC\nEFFE");
  async function expectCursorAt(row: number, col: number) {
    const { x, y } = await game.centre(game.tileAt(row, col));
    const near = { x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) };
    expect(await game.centre("[data-cursor]")).toEqual(near);
    const spoken = await game.page.getAttribute("[role=grid]", "aria-activedescendant");
    expect(await game.centre(`[id="${spoken}"]`)).toEqual(near);
  }
  await game.page.keyboard.press("ArrowRight");
  await expectCursorAt(0, 0);
  await game.tap([1, 1], [1, 2]);
  await game.gone(game.tileAt(1, 1));
  await game.page.focus("[role=grid]");
  await game.page.keyboard.press("ArrowRight");
  await expectCursorAt(0, 1);
});

test("F jumps to the next tile of a kind, and the keys undo, redo and pause", async () => {
  const game = await play();
  await game.paste("ABBA\nCDDC");
  const type = async (...keys) => {
    for (const key of keys) await game.page.keyboard.press(key);
  };
  await type("ArrowRight", "Enter", "f", "Enter");
  await game.gone(game.tileAt(0, 3));
  await type("Control+z");
  await game.see(game.tileAt(0, 3));
  await type("y");
  await game.gone(game.tileAt(0, 3));
  await type("p");
  await game.see("[data-phase=paused]");
  await type("p");
  await game.see("[data-phase=playing] [role=grid]:focus");
  await type("?");
  await game.page.getByRole("dialog", { name: "Keyboard shortcuts" }).waitFor();
  await type("Escape");
  await game.see("[data-phase=playing] [role=grid]:focus");
});

test.each(["dark", "light"])("axe finds nothing wrong in the %s theme", async (colorScheme) => {
  const game = await play({ colorScheme, reducedMotion: "reduce" });
  const { page } = game;
  await page.evaluate(axe.source);
  async function audit(shown: string) {
    await game.see(shown);
    const { violations } = await page.evaluate("axe.run()");
    expect(violations.map(({ id, nodes }) => `${shown}: ${id} at ${nodes[0].html}`)).toEqual([]);
  }

  await game.paste(TRAP);
  await audit("[data-phase=ready]");
  await game.tap([2, 0], [3, 0]);
  await audit("[data-trouble]");
  for (const key of ["g", "m", "?", "n"]) {
    await page.keyboard.press(key);
    await audit("dialog");
    await page.keyboard.press("Escape");
    await game.see("[data-phase=stuck]");
  }
  await page.click("[data-action=pause]");
  await audit("[data-action=resume]");
  await page.click("[data-action=resume]");
  await page.click("[data-action=undo]");
  await game.followHints();
  await audit("[data-result]");
});
