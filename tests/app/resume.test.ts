import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import type { App } from "../support/app.ts";
import { phase, playHint, position, press, settle } from "../support/play.ts";
import { test } from "./fixture.ts";

/** Plays three moves. Returns the position before the last of them, and after it. */
async function playALittle({ page }: App) {
  await playHint(page);
  await playHint(page);
  const earlier = await position(page);
  await playHint(page);
  return { earlier, latest: await position(page) };
}

async function expectToResume({ page }: App, left: Awaited<ReturnType<typeof playALittle>>) {
  await expect.poll(() => phase(page)).toBe("paused");
  await press(page, "resume");
  await expect.poll(() => phase(page)).toBe("playing");
  expect(await position(page)).toEqual(left.latest);
  await press(page, "undo");
  await expect.poll(() => position(page)).toEqual(left.earlier);
}

test("reloading the page changes nothing, and hints alone then win", async ({ app }) => {
  const { latest } = await playALittle(app);
  await app.page.refresh();
  await settle(app.page);
  expect(await phase(app.page)).toBe("playing");
  expect(await position(app.page)).toEqual(latest);

  for (let left = latest.length; left > 0; left -= 2) await playHint(app.page);
  await expect.poll(() => phase(app.page)).toBe("won");
});

test("a kill half a second after a move loses nothing", async ({ app }) => {
  const left = await playALittle(app);
  await sleep(500);
  await app.kill();
  await app.launch();
  await expectToResume(app, left);
});

test("closing the window loses nothing", async ({ app }) => {
  const left = await playALittle(app);
  await app.quit();
  await app.launch();
  await expectToResume(app, left);
});

test("minimising pauses the game", async ({ app }) => {
  const left = await playALittle(app);
  app.desktop.xdotool("windowminimize", "--sync", app.window);
  await expect.poll(() => phase(app.page)).toBe("paused");
  app.desktop.xdotool("windowactivate", "--sync", app.window);
  await expectToResume(app, left);
});
