import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Browser } from "webdriverio";
import { phase, playHint, position, press, tiles } from "../support/play.ts";
import { problems, test, watchForProblems } from "./fixture.ts";

const PROFILE = ".local/share/games.mooncake.link/profile";

/** Waits for an element, and for the dialog or card around it to come to rest. */
async function shown(page: Browser, selector: string) {
  await page.$(selector).waitForExist();
  const moving = "return document.getAnimations().filter((a) => a.playState === 'running').length";
  await expect.poll(() => page.execute(moving)).toBe(0);
  return page.$(selector);
}

const click = async (page: Browser, selector: string) => (await shown(page, selector)).click();

test("a win goes through the system's clipboard into a race", async ({ app }) => {
  const { page } = app;
  await watchForProblems(page);
  await press(page, "home");
  await click(page, "[data-mode=journey]");
  await click(page, "[data-action=play-level]");
  await shown(page, "h1*=Level 1");
  const dealt = await position(page);
  while ((await tiles(page)).length > 0) await playHint(page);

  await click(page, "[data-action=share]");
  await click(page, "[data-action=copy]");
  await shown(page, "button*=Copied");
  app.desktop.xdotool("key", "Escape");
  await page.$("dialog").waitForExist({ reverse: true });
  await press(page, "home");
  await click(page, "[data-action=paste-code]");
  await shown(page, "[data-code]");
  app.desktop.xdotool("key", "ctrl+v");
  await shown(page, "[data-against=run]");
  await press(page, "start-race");

  await click(page, "[data-action=resume]");
  await page.$("[data-phase=playing] [data-rival]").waitForExist();
  expect(await position(page)).toEqual(dealt);
  expect(await problems(page)).toEqual([]);
});

test("a damaged save is reported, and its spare copy is played", async ({ app }) => {
  await playHint(app.page);
  const left = await position(app.page);
  await app.quit();
  truncateSync(join(app.desktop.home, PROFILE, "games/classic.json"), 100);

  await app.launch();
  expect(await (await shown(app.page, "[role=alert]")).getText()).toContain("damaged");
  expect(await phase(app.page)).toBe("paused");
  expect(await position(app.page)).toEqual(left);
});
