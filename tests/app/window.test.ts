import { once } from "node:events";
import { expect } from "vitest";
import { PROGRAM } from "../support/app.ts";
import { position } from "../support/play.ts";
import { test } from "./fixture.ts";

test("a second launch raises the first and leaves", async ({ app }) => {
  const before = await position(app.page);
  app.desktop.xdotool("windowminimize", "--sync", app.window);

  const [status] = await once(app.desktop.start(PROGRAM), "exit");
  expect(status).toBe(0);
  expect(app.windows()).toEqual([app.window]);
  await expect.poll(() => app.desktop.xdotool("getactivewindow")).toBe(app.window);
  expect(await position(app.page)).toEqual(before);
});

test("the window comes back at its last size and place", async ({ app }) => {
  const first = app.geometry();
  expect(first).toMatchObject({ width: 1100, height: 760 });
  app.desktop.xdotool("windowmove", "--sync", app.window, 120, 90);
  await app.resize(640, 720);
  const left = app.geometry();
  expect(left.x).not.toBe(first.x);

  await app.quit();
  await app.launch();
  await expect.poll(() => app.geometry()).toEqual(left);
});
