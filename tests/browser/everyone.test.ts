import axe from "axe-core";
import { expect, test } from "vitest";
import { stagehand, tour } from "../support/tour.ts";
import { PHONE, play } from "./player.ts";

test("axe finds no violation on any screen, by night or by day", async () => {
  const game = await play({ reducedMotion: "reduce" });
  const { change } = stagehand(game);
  await game.page.evaluate(axe.source);
  const found = [];
  for await (const screen of tour(game)) {
    // A theme changes nothing but colours.
    for (const [theme, runOnly] of [["night"], ["day", ["color-contrast", "link-in-text-block"]]]) {
      await change({ theme });
      const faults = await game.page.evaluate(async (runOnly) => {
        const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
        return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
      }, runOnly);
      found.push(...faults.map((fault) => `${screen}, ${theme}: ${fault}`));
    }
  }
  expect(found).toEqual([]);
});

test("a double click opens a dialog and leaves it open", async () => {
  const game = await play({ reducedMotion: "reduce" });
  await game.page.dblclick("[data-action=menu]");
  expect(await game.count("dialog")).toBe(1);
  await game.page.mouse.click(5, 5);
  await game.gone("dialog");
});

test("a phone's menu restarts a game, and lists the keys only once one is pressed", async () => {
  const game = await play({ ...PHONE, reducedMotion: "reduce" });
  const { page } = game;
  await game.followHints(1);
  await page.tap("[data-action=menu]");
  await game.see("[data-phase=paused]");
  expect(await game.count("[data-menu=shortcuts-title]")).toBe(0);
  await page.tap("[data-menu=restart]");
  await expect.poll(() => game.count("[data-phase=playing] [data-tile]")).toBe(100);

  await page.keyboard.press("m");
  await game.see("[data-menu=shortcuts-title]");
});

test("settings change the game in progress, and are kept", async () => {
  const game = await play({ reducedMotion: "reduce" });
  const { page } = game;
  await game.paste("AABB\nCCDD");
  await game.tap([0, 0], [0, 1]);
  await game.gone(game.tileAt(0, 0));
  const faceName = () => page.getAttribute("[data-cell='2']", "aria-label");
  const [before, { board }] = [await faceName(), (await game.view()).game];

  await page.keyboard.press(",");
  const changes = [
    [{ tileSet: "plain" }, () => page.getByRole("radio", { name: "Plain" }).click()],
    [{ theme: "night" }, () => page.getByRole("radio", { name: "Night" }).click()],
    [{ lineMs: 2000 }, () => page.getByRole("slider", { name: "Line duration" }).press("End")],
    [{ animationSpeed: 50 }, () => page.getByRole("slider", { name: "Animation" }).press("Home")],
    [{ volume: 100 }, () => page.getByRole("slider", { name: "Volume" }).press("End")],
    [{ muted: true }, () => page.getByRole("switch", { name: "Sound" }).click()],
    [{ showClock: false }, () => page.getByRole("switch", { name: "Show the clock" }).click()],
  ];
  for (const [setting, make] of changes) {
    await make();
    await expect.poll(async () => (await game.view()).settings).toMatchObject(setting);
  }
  await page.keyboard.press("Escape");
  await game.see("[data-theme=night] [data-phase=playing]");
  expect(await faceName()).not.toBe(before);
  expect(await game.count("[data-stat=time]")).toBe(0);
  expect((await game.view()).game.board).toEqual(board);

  const { settings } = await game.view();
  await game.restart();
  expect((await game.view()).settings).toEqual(settings);
});
