import { expect, test } from "vitest";
import { deal } from "./deal.ts";
import { PHONE, play, WALLED } from "./player.ts";

const relaxed = (preset: string) => ({ type: "relaxed", preset, difficulty: null });

/** The least side of any box that `selector` finds, and whether all are wholly on screen. */
function measure(page, selector: string) {
  return page.$$eval(selector, (elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return {
      least: Math.min(...boxes.flatMap(({ width, height }) => [width, height])),
      inView: boxes.every(
        (box) => box.x >= 0 && box.y >= 0 && box.right <= innerWidth && box.bottom <= innerHeight,
      ),
    };
  });
}

async function expectReachable(page, selector: string, side: number) {
  await page.waitForSelector(selector);
  await expect.poll(async () => (await measure(page, selector)).inView).toBe(true);
  expect((await measure(page, selector)).least).toBeGreaterThanOrEqual(side - 0.01);
}

test.each([
  [360, 640, "classic"],
  [390, 844, "shisen"],
  [844, 390, "mid-autumn"],
  [1024, 1366, "classic"],
])("a win by touch at %ix%i (%s), with a turn of the screen", async (width, height, preset) => {
  const game = await play({ viewport: { width, height }, touch: true });
  await game.start(relaxed(preset));
  await expectReachable(game.page, "button", 44);
  await game.followHints(10);

  await game.page.setViewportSize({ width: height, height: width });
  await game.still();
  await expectReachable(game.page, "button", 44);
  await game.followHints(10);
  expect((await game.view()).game.matches).toBe(20);

  await game.page.setViewportSize({ width, height });
  await game.still();
  await game.followHints();
  await game.see("[data-phase=won] [data-result=won]");
  await expectReachable(game.page, "button", 44);
});

test("at 390x844, inside a notch and a home bar, every preset has tiles of 34 px", async () => {
  const game = await play(PHONE);
  await game.page.evaluate(() => {
    document.documentElement.style.setProperty("--safe-top", "47px");
    document.documentElement.style.setProperty("--safe-bottom", "34px");
  });
  for (const preset of ["classic", "mid-autumn", "shisen"]) {
    await game.start(relaxed(preset));
    await expectReachable(game.page, "[data-tile]", 34);
  }
  for (const opener of ["home", "menu"]) {
    await game.press(`[data-action=${opener}]`);
    await expectReachable(game.page, "dialog :is(button, input)", 44);
    await game.page.keyboard.press("Escape");
  }
});

test("a 30x16 board is pinched, panned and won while zoomed", async () => {
  const game = await play({ ...PHONE, reducedMotion: "reduce" });
  const { text, solution } = deal(30, 16, 36);
  await game.paste(text);
  const touch = await game.fingers();
  const side = async () => (await measure(game.page, "[data-tile]")).least;
  const pinch = async () => {
    const apart = (gap) => [
      { id: 0, x: 195, y: 400 - gap },
      { id: 1, x: 195, y: 400 + gap },
    ];
    await touch("Start", ...apart(40));
    for (const gap of [60, 80, 100]) await touch("Move", ...apart(gap));
    await touch("End");
  };
  expect(await side()).toBeLessThan(34);
  await pinch();
  await expect.poll(side).toBeGreaterThan(40);

  const before = await game.centre(game.tileAt(8, 15));
  await touch("Start", { x: 200, y: 400 });
  await touch("Move", { x: 260, y: 480 });
  await touch("End");
  await expect
    .poll(async () => (await game.centre(game.tileAt(8, 15))).x)
    .toBeCloseTo(before.x + 60, 0);
  expect((await game.view()).game).toMatchObject({ phase: "ready", selected: null });

  // A tap by coordinates lands only if the hint has brought its pair into view.
  await game.followHints(1);
  expect(await side()).toBeGreaterThan(23);
  await game.followHints(solution.length);
  await game.see("[data-phase=won]");
});

test.each([
  ["on press", () => WALLED],
  ["on release", () => `${WALLED.replaceAll("\n", ".".repeat(26) + "\n")}${".".repeat(26)}`],
])("where taps count %s, two thumbs that overlap and wobble make a move", async (when, board) => {
  const game = await play(PHONE);
  await game.paste(board());
  const touch = await game.fingers();
  const left = { id: 0, ...(await game.centre(game.tileAt(0, 0))) };
  const right = { id: 1, ...(await game.centre(game.tileAt(0, 3))) };
  await game.page.clock.install();
  await game.page.clock.pauseAt(Date.now() + 60_000);

  await touch("Start", left);
  if (when === "on press") await game.see("[data-selected]");
  else expect((await game.view()).game.selected).toBeNull();
  await touch("Start", left, right);
  await touch("Move", { ...left, x: left.x + 7, y: left.y + 7 }, { ...right, x: right.x - 8 });
  await touch("End");
  await expect.poll(() => game.count("[data-tile]")).toBe(14);
});

test("a long press lights up a kind, and lifting the finger does nothing more", async () => {
  const game = await play(PHONE);
  await game.paste(WALLED);
  const touch = await game.fingers();
  await touch("Start", await game.centre(game.tileAt(0, 1)));
  await game.see("[data-lit]");
  expect(await game.count("[data-lit]")).toBe(2);
  await touch("End");
  await game.gone("[data-lit]");
  expect((await game.view()).game.matches).toBe(0);
  await game.see(`${game.tileAt(0, 1)}[data-selected]`);
});

test("the finger that ends a game does not also press the card that comes up under it", async () => {
  const game = await play(PHONE);
  await game.paste("AA");
  await game.tap([0, 0]);
  const clicks = await game.page.evaluateHandle(() => {
    const heard = [];
    addEventListener("click", ({ type }) => heard.push(type));
    return heard;
  });
  await game.tap([0, 1]);
  await game.page.tap("[data-result] h2");
  expect(await clicks.jsonValue()).toHaveLength(1);
});

test("on Android, Back closes what is open and then leaves, and haptics have a switch", async () => {
  const game = await play({ ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 15) Chrome/130" });
  await game.press("[data-action=menu]");
  await game.page.tap("[data-menu=home-title]");
  for (const open of [2, 1]) {
    await expect.poll(() => game.count("dialog")).toBe(open);
    expect(await game.pressBack()).toBe(true);
  }
  await expect.poll(() => game.pressBack()).toBe(false);

  const buzzes = () => game.pluginCalls.filter(({ name }) => name.includes("haptics")).length;
  await game.followHints(1);
  await expect.poll(buzzes).toBe(2);
  await game.call("set_settings", {
    settings: { ...(await game.view()).settings, haptics: false },
  });
  await game.followHints(2);
  expect(buzzes()).toBe(2);
});
