import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { deal } from "./deal.ts";
import { PHONE, play } from "./player.ts";

const NAME = `<img src=x><b>Mei</b> &amp; { $x }`;
/** The C's are safe. Matching the two lowest A's loses, though the D's can still be matched. */
const LATE_TRAP = "AB#CC\nBA###\nA.#DD\nA.###";

async function loseOnPurpose(game, { dealt = false } = {}) {
  if (!dealt) await game.paste(LATE_TRAP);
  await game.tap([0, 3], [0, 4], [2, 0], [3, 0], [2, 3], [2, 4]);
  await game.page.click("[data-trouble] [data-action=review]");
  await game.page.click("[data-action=confirm]");
  await game.see("[data-review=done]");
}

async function openFromHome(game, selector) {
  await game.page.click("[data-action=home]");
  await game.page.click(selector);
}

/** The cells of the tiles that match `selector`, such as "2,0". */
const cells = (game, selector) =>
  game.page.$$eval(selector, (tiles) =>
    tiles.map(({ dataset }) => `${dataset.row},${dataset.col}`),
  );

const text = (game, selector) => game.page.locator(selector).innerText();

test("a finished game is copied, pasted into a clean profile and raced", async () => {
  const profile = mkdtempSync(join(tmpdir(), "mooncake-sender-"));
  onTestFinished(() => rmSync(profile, { recursive: true }));
  const sender = await play({ profile });
  await sender.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await sender.paste(deal(4, 3, 3).text);
  const board = (await sender.view()).game.board.tiles;
  await sender.followHints();
  await sender.page.click("[data-action=share]");
  const code = () => sender.page.inputValue("[data-code]");
  await expect.poll(code).not.toBe("");
  const nameless = await code();
  await sender.page.fill("[data-name]", NAME);
  await expect.poll(code).not.toBe(nameless);
  await sender.page.click("[data-action=copy]");
  await sender.page.getByRole("button", { name: "Copied" }).waitFor();
  const message = await sender.page.evaluate("navigator.clipboard.readText()");
  expect(message).toMatch(/^Mooncake Link .*\nCleared in \d+:\d\d · Assisted/);
  expect(message.endsWith(`\n${await code()}`)).toBe(true);
  await sender.close();

  const friend = await play(PHONE);
  await openFromHome(friend, "[data-action=paste-code]");
  await friend.page.fill("[data-code]", message.slice(0, -6));
  expect(await text(friend, "[data-problem]")).toContain("damaged");
  expect(await friend.page.isDisabled("[data-action=start-race]")).toBe(true);
  await friend.page.fill("[data-code]", `Beat this!\n「${message}」`);
  expect(await text(friend, "[data-invitation] h3")).toContain(NAME);
  await friend.page.click("[data-action=start-race]");

  await friend.page.click("[data-action=resume]");
  expect(await text(friend, "[data-rival-name]")).toBe(NAME);
  const layout = (tiles) => tiles.map(({ row, col, kind }) => [row, col, kind]).sort();
  expect(layout((await friend.view()).game.board.tiles)).toEqual(layout(board));
  // The friend waits for the sender's run to end, so the winner is certain.
  await friend.see('[data-lead="-6"]');
  await friend.followHints();
  expect(await text(friend, "[data-race=lost]")).toContain(NAME);
  expect(await friend.count("img[src=x]")).toBe(0);
});

test("a code without the run offers the board alone", async () => {
  const game = await play();
  await game.paste("AABB");
  await game.followHints();
  await game.page.click("[data-action=share]");
  const code = () => game.page.inputValue("[data-code]");
  await expect.poll(code).not.toBe("");
  const withRun = await code();
  await game.page.click("[data-action=with-run]");
  await expect.poll(code).not.toBe(withRun);
  const bare = await code();
  await game.page.keyboard.press("Escape");

  await openFromHome(game, "[data-action=paste-code]");
  await game.page.fill("[data-code]", bare);
  await game.see("[data-against=nobody] :checked");
  expect(await game.count("[data-against=run]")).toBe(0);
  await game.page.keyboard.press("Enter");
  await game.gone("dialog");
  await game.see("[data-tile]");
  expect(await game.count("[data-rival]")).toBe(0);
});

test("a game lost on purpose is reviewed, retried from the marked move and won", async () => {
  const game = await play(PHONE);
  await loseOnPurpose(game);
  expect(await text(game, "[data-verdict]")).toBe("Move 2 lost the game");
  await expect.poll(() => cells(game, "dialog [data-mistake]")).toEqual(["2,0", "3,0"]);
  const standings = await game.page.$$eval("[data-standing]", (all) =>
    all.map(({ dataset }) => dataset.standing),
  );
  expect(standings).toEqual(["winnable", "lost"]);

  await game.page.getByRole("radio", { name: "A winning move" }).check();
  await game.see("dialog [data-hinted]");
  const better = await cells(game, "dialog [data-hinted]");
  await game.page.click("[data-action=retry]");
  await game.see("[data-phase=playing]");
  await game.still();
  expect(await game.count("[data-tile]")).toBe(8);
  await game.tap(...better.map((cell) => cell.split(",")));
  await expect.poll(() => game.count("[data-tile]")).toBe(6);
  await game.followHints();
  await game.see("[data-phase=won]");
  const { tables } = (await game.call("records")).answer;
  expect(tables.filter(({ won }) => won > 0)).toEqual([]);
});

test("a replay steps, scrubs, plays and solves, and leaves the game's board alone", async () => {
  const game = await play();
  const { page } = game;
  await loseOnPurpose(game);
  const at = (step) => game.see(`[role=slider][aria-valuenow="${step}"]`);
  const tiles = () => game.count("dialog [data-tile]");
  await at(1);

  await page.keyboard.press("Home");
  await at(0);
  expect(await tiles()).toBe(10);
  // The review opened by playing a move, whose line may still be there.
  await expect.poll(() => game.count("dialog .line")).toBe(0);
  await page.evaluate(() => {
    window.lines = [];
    addEventListener("animationstart", ({ target }) => {
      if (target.matches(".line")) window.lines.push(target.closest("dialog") ? "review" : "game");
    });
  });
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => page.evaluate("lines")).toEqual(["review"]);

  const { x, y, width } = await page.locator("[role=slider]").boundingBox();
  await page.mouse.move(x + width / 3, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width + 50, y, { steps: 5 });
  await page.mouse.up();
  await at(3);
  expect(await text(game, "[data-caption]")).toContain("Can’t be won");
  expect(await page.isDisabled("[data-action=solution]")).toBe(true);

  await page.click("[data-replay=speed]");
  await page.click("[data-replay=play]");
  await at(0);
  await at(3);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();

  await page.click("[data-action=find-mistake]");
  await at(1);
  await page.click("[data-action=solution]");
  await expect.poll(tiles).toBe(0);
  await page.click("[data-action=solution]");
  await expect.poll(tiles).toBe(8);

  await page.reload();
  await at(1);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await game.view()).review).toBe(null);
  expect(await game.count("[data-tile]")).toBe(4);
});

test.each(["classic", "shisen"])(
  "a race against the computer on %s keeps tiles large, and a pause hides the rival",
  async (preset) => {
    const game = await play(PHONE);
    const { page } = game;
    await openFromHome(game, "[data-action=race]");
    await page.click("[data-against=swift]");
    await page.check(`input[value=${preset}]`);
    await page.click("[data-action=start-race]");
    await page.click("[data-action=resume]");
    await game.see('[data-lead="-1"], [data-lead="-2"]');
    await game.still();
    const { width, height } = await page.locator("[data-tile]").first().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(34);
    await expect.poll(() => game.pictures("[data-rival]")).toBeGreaterThan(1);

    await page.click("[data-action=pause]");
    await game.see("[data-phase=paused]");
    expect(await game.count("[data-rival] img")).toBe(0);

    await page.click("[data-action=home]");
    expect(await text(game, "[data-action=continue]")).toContain("Race");
  },
);

test("racing the computer again deals another board", async () => {
  const game = await play({ reducedMotion: "reduce" });
  const rival = { type: "computer", strength: "gentle" };
  await game.start({ type: "race", board: { type: "relaxed", preset: "classic" }, rival });
  const dealt = async () => {
    await game.page.click("[data-action=resume]");
    await game.see("[data-phase=playing]");
    return (await game.view()).game.board.tiles.map(({ kind }) => kind).join("");
  };
  const first = await dealt();
  await game.call("give_up");
  await game.page.getByRole("button", { name: "Race again" }).click();
  expect(await dealt()).not.toBe(first);
  expect(await text(game, "[data-rival-name]")).toBe("Tortoise");
});

test("a game in the records is raced", async () => {
  const game = await play();
  const { page } = game;
  await game.paste("AABB");
  await game.followHints();
  await openFromHome(game, "[data-menu=records-title]");
  await page.locator("[data-record] button").first().click();
  await page.click("[data-action=race-own]");
  await page.click("[data-action=resume]");
  expect(await text(game, "[data-rival-name]")).toBe("Your ghost");
  expect(await cells(game, "[data-tile]")).toHaveLength(4);
});

test("a review does not count a move that was undone", async () => {
  const game = await play();
  await game.paste(LATE_TRAP);
  await game.tap([0, 3], [0, 4]);
  await game.page.click("[data-action=undo]");
  await loseOnPurpose(game, { dealt: true });
  expect(await text(game, "[data-verdict]")).toBe("Move 2 lost the game");
  await game.page.getByRole("radio", { name: "Move 2, as played" }).waitFor();
  await game.page.keyboard.press("End");
  await game.page.getByText("Move 3 of 5").waitFor();
});

test("a review leaves a phone's Shisen tiles nearly as large as in play", async () => {
  const game = await play({ ...PHONE, reducedMotion: "reduce" });
  await game.start({ type: "relaxed", preset: "shisen", difficulty: null });
  await game.followHints(1);
  await game.call("give_up");
  await game.page.click("[data-action=review]");
  await game.see("[data-review=done]");
  const { width, height } = await game.page.locator("dialog [data-tile]").first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(32);
});
