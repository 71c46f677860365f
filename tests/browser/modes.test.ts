import { expect, test } from "vitest";
import { solve } from "./deal.ts";
import { PHONE, play, TRAP } from "./player.ts";

const QUICK = { reducedMotion: "reduce" } as const;

async function enter(game, mode: string) {
  await game.page.click("[data-action=home]");
  await game.page.click(`[data-mode=${mode}]`);
}

/** Presses Play, and waits for the new board. */
async function launch(game) {
  await game.page.click("[data-action=play]");
  await game.gone("dialog");
  await expect.poll(async () => (await game.view()).thinking).toBe(null);
  await game.still();
}

/** Moves a slider by the keyboard, as a count of steps from its least value. */
async function slide(game, name: string, steps: number) {
  await game.page.getByRole("slider", { name }).press("Home");
  for (let step = 0; step < steps; step++) await game.page.keyboard.press("ArrowRight");
}

test("the first launch teaches on the board's own tiles, takes no help, and only once", async () => {
  const game = await play({ ...PHONE, ...QUICK });
  const tips = new Set();
  const mat = await game.page.locator(".mat").boundingBox();
  for (const left of [98, 96]) {
    tips.add(await game.page.innerText("[data-tip]"));
    const marked = await game.page.$$eval("[data-example]", (rings) =>
      rings.map((ring) => ring.dataset.example),
    );
    for (const id of marked) await game.press(`[data-tile="${id}"]`);
    await expect.poll(() => game.count("[data-tile]")).toBe(left);
  }
  await game.gone("[data-example]");
  expect(tips.add(await game.page.innerText("[data-tip]")).size).toBe(3);
  expect(await game.page.locator(".mat").boundingBox()).toEqual(mat);
  expect((await game.view()).game.assisted).toBe(false);

  await game.restart();
  await game.see("[data-action=resume]");
  expect(await game.count("[data-tip], dialog")).toBe(0);
});

test("a level won earns stars, and the next is unlocked after a restart", async () => {
  const game = await play(QUICK);
  await enter(game, "journey");
  expect(await game.page.isDisabled('[data-level="2"]')).toBe(true);
  await game.page.click('[data-level="1"]');
  await launch(game);
  await game.page.getByText("turns at most twice").waitFor();
  await game.followHints();
  const stars = await game.page.getAttribute("[data-result=won] [data-stars]", "data-stars");
  expect(["1", "2"]).toContain(stars);

  await game.restart();
  await enter(game, "journey");
  expect(await game.page.getAttribute('[data-level="1"]', "data-stars")).toBe(stars);
  expect(await game.page.isDisabled('[data-level="3"]')).toBe(true);
  await game.page.click('[data-level="2"]');
  await launch(game);
  expect(await game.page.textContent("h1")).toContain("Level 2");
});

test("a custom game runs out of time, and its settings are remembered", async () => {
  const game = await play(QUICK);
  await enter(game, "custom");
  await slide(game, "Columns", 5);
  await slide(game, "Time limit", 0);
  await expect.poll(() => game.count("[data-preview] [data-tile]")).toBe(72);
  await launch(game);
  expect(await game.count("[data-tile]")).toBe(72);
  await game.page.click("[data-action=resume]");
  await game.see("[data-phase=lost] [data-result=time-up]");

  await game.restart();
  await enter(game, "custom");
  await expect.poll(() => game.count("[data-preview] [data-tile]")).toBe(72);
  const limit = game.page.getByRole("slider", { name: "Time limit" });
  expect(await limit.getAttribute("aria-valuetext")).toBe("0:05");
});

test("Custom names a direction as it will look, and drops one that collapses the shape", async () => {
  const game = await play({ ...PHONE, ...QUICK });
  const falling = game.page.getByRole("radio", { name: "Tiles fall" });
  await enter(game, "custom");
  await falling.check();
  await game.page.getByRole("radio", { name: "Rabbit" }).check();
  await expect.poll(() => falling.isDisabled()).toBe(true);
  expect(await game.page.getByRole("radio", { name: "Tiles stay put" }).isChecked()).toBe(true);

  await game.page.getByRole("radio", { name: "Rectangle" }).check();
  await slide(game, "Columns", 15);
  await slide(game, "Rows", 5);
  await game.page.getByText("16×6 · 96 tiles · turned").waitFor();
  await falling.check();
  await launch(game);
  await game.see("[data-shift=down]");
  expect((await game.view()).game.board.rules.shift).toBe("right");
});

test("pasted text is explained, judged and played, and replaces a game only if told to", async () => {
  const game = await play(QUICK);
  const write = (text: string) => game.page.getByRole("textbox").fill(text);
  await enter(game, "custom");
  await game.page.getByLabel("Paste a board").check();
  await write("AAB\nB");
  expect(await game.page.textContent("[data-problem]")).toContain("rows differ in length");
  expect(await game.page.isDisabled("[data-action=play]")).toBe(true);
  await write("AB\nBA");
  await game.see("[data-checked=lost]");
  await write(TRAP.replaceAll("\n", "\r\n"));
  await game.see("[data-checked=winnable]");
  await launch(game);
  await game.followHints(1);

  await enter(game, "custom");
  expect(await game.page.getByRole("textbox").inputValue()).toBe(TRAP);
  await game.page.click("[data-action=play]");
  await game.page.click("[data-action=cancel]");
  await game.page.locator("[data-action=continue]").last().click();
  await game.see("[data-phase=playing]");
  expect(await game.count("[data-tile]")).toBe(4);
  await game.followHints();
  await game.see("[data-result=won]");
});

test("a board that was lost from the start offers no rewind, by button or in words", async () => {
  const game = await play(QUICK);
  await game.paste("AB#C\nBA#C");
  await game.page.click("[data-action=hint]");
  const offer = await game.page.innerText("[data-trouble=lost]");
  expect(offer).toContain("Shuffle what is left.");
  expect(offer).not.toMatch(/rewind/i);
});

test("a daily solved starts a streak and enters the records, and costs no other game", async () => {
  const game = await play(QUICK);
  await game.followHints(1);
  await enter(game, "daily");
  const today = await game.page.getAttribute("[aria-current=date]", "data-day");
  await launch(game);
  if ((await game.view()).game.covered) await game.page.click("[data-action=resume]");
  await game.followHints();
  await game.page.click("[data-result=won] [data-action=leave]");
  await game.see(`[data-day="${today}"][data-solved]`);
  await game.page.keyboard.press("Escape");

  await game.page.click("[data-action=home]");
  await game.page.getByText("1-day streak").waitFor();
  await game.page.click("[data-menu=records-title]");
  await game.see("[data-list=assisted] [data-record]");
  await game.page.getByLabel("Clean").check();
  expect(await game.count("[data-record]")).toBe(0);
  await game.page.keyboard.press("Escape");

  await game.page.click("[data-action=continue]");
  await game.see("[data-phase=playing]");
  expect(await game.count("[data-tile]")).toBe(98);
});

test("Arcade states its prices first, goes on to the next stage unasked, and sums up the run", async () => {
  const game = await play(QUICK);
  await enter(game, "arcade");
  await game.page.getByText("A reshuffle costs").waitFor();
  await game.page.getByText(/Hints: −\d+ pts/).waitFor();
  await game.page.click("[data-action=resume]");
  await game.see("[data-phase=playing] [data-countdown]");
  for (const [row, col, ...other] of solve((await game.view()).game.board)) {
    await game.tap([row, col], other);
  }
  const score = await game.page.textContent("[data-score=total]");
  // Two taps before any answer, as on a slow phone, must not end the run.
  await game.page.getByRole("button", { name: "Next stage" }).evaluate((button) => {
    button.click();
    button.click();
  });
  await game.page.getByRole("heading", { name: "Stage 2", exact: true }).waitFor();
  await game.see("[data-shift]");

  await game.page.click("[data-action=resume]");
  await game.see("[data-phase=playing]");
  await game.call("give_up");
  await game.page.getByRole("heading", { name: "Run over" }).waitFor();
  expect(await game.page.textContent("[data-score=carried]")).toBe(`+${score}`);
  await game.page.getByRole("button", { name: "New run" }).click();
  await game.page.getByRole("heading", { name: "Stage 1", exact: true }).waitFor();
});
