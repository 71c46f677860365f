import { expect, test } from "vitest";
import { play, TRAP } from "./player.ts";

test("a stuck board offers a rewind, which shows the move that lost", async () => {
  const game = await play();
  await game.paste(TRAP);
  await game.tap([2, 0], [3, 0]);
  await game.see("[data-phase=stuck] [data-trouble=stuck]");
  await game.page.getByRole("button", { name: "Dismiss" }).click();
  await game.gone("[data-trouble]");
  await game.page.click("[data-action=hint]");
  await game.page.click("[data-offer=rewind]");
  await game.see(`${game.tileAt(2, 0)}[data-mistake]`);
  await game.see(`${game.tileAt(3, 0)}[data-mistake]`);
  expect(await game.page.textContent("[data-remark]")).toContain("lost the game");
  await game.followHints();
  await game.see("[data-result=won]");
});

test("a lost board says so only when asked, and a shuffle saves it", async () => {
  const game = await play();
  await game.paste(`${TRAP}\nCC`);
  await game.tap([2, 0], [3, 0]);
  await game.gone(game.tileAt(2, 0));
  expect(await game.count("[data-trouble]")).toBe(0);

  await game.page.click("[data-action=hint]");
  await game.see("[data-trouble=lost]");
  await game.page.keyboard.press("Escape");
  await game.gone("[data-trouble]");

  await game.page.click("[data-action=sign]");
  await game.see("[data-sign=lost]");
  await game.page.click("[data-action=shuffle]");
  await game.see("[data-sign=winnable]");
  await game.followHints();
  await game.see("[data-result=won]");
});

test("a game given up shows its result, and can go on as practice", async () => {
  const game = await play();
  await game.paste(TRAP);
  await game.tap([2, 0], [3, 0]);
  await game.page.click("[data-offer=give-up]");
  await game.see("[data-result=gave-up]");
  await game.page.click("[data-offer=restart]");
  await game.gone("[data-result]");
  await game.followHints();
  await game.see("[data-result=practice]");
});

test("New game asks first only over a game in progress, with the clock stopped", async () => {
  const game = await play();
  const id = async () => (await game.view()).game.id;
  const untouched = await id();
  await game.page.click("[data-action=new-game]");
  await expect.poll(id).not.toBe(untouched);

  await game.followHints(1);
  const started = await id();
  await game.page.click("[data-action=new-game]");
  await game.see("[data-phase=paused]");
  await game.page.click("[data-action=cancel]");
  await game.see("[data-phase=playing]");
  expect(await id()).toBe(started);

  await game.page.click("[data-action=new-game]");
  await game.page.click("[data-action=confirm]");
  await game.see("[data-phase=ready]");
  expect(await game.count("[data-tile]")).toBe(100);
});

test("each preset keeps its own game", async () => {
  const game = await play();
  await game.followHints(2);
  await game.page.click("[data-action=home]");
  await game.page.click("[data-preset=shisen]");
  await game.page.getByLabel("Hard").check();
  await game.page.click("[data-action=play]");
  await expect.poll(() => game.count("[data-tile]")).toBe(144);
  expect((await game.view()).game.luck.asked).toBe("hard");

  await game.page.click("[data-action=home]");
  await game.page.click("[data-preset=classic]");
  await game.see("[data-phase=playing]");
  expect(await game.count("[data-tile]")).toBe(96);
});

test("a pause hides the faces, and outlasts a dialog, a reload and a relaunch", async () => {
  const game = await play();
  await game.followHints(1);
  await game.page.reload();
  await game.see("[data-phase=playing]");
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.see("[data-phase=paused]");
  expect(await game.pictures("[data-tile]")).toBeLessThan(2);
  await expect.poll(() => game.pictures("[data-tile]")).toBe(1);

  await game.page.click("[data-action=menu]");
  await game.page.keyboard.press("Escape");
  await game.see("[data-action=resume]");
  await game.page.reload();
  await game.see("[data-action=resume]");
  await game.restart();
  await game.page.click("[data-action=resume]");
  await game.see("[data-phase=playing]");
  await expect.poll(() => game.pictures("[data-tile]")).toBeGreaterThan(1);
});

test("a pause puts out the tiles that were lit", async () => {
  const game = await play();
  await game.followHints(1);
  await game.page.locator("[data-tile]").first().click({ button: "right" });
  await game.see("[data-lit]");
  await game.call("pause");
  await game.see("[data-phase=paused]");
  expect(await game.count("[data-lit]")).toBe(0);
});

test("a wait shows as thinking, and a fault as a message, while the board plays on", async () => {
  const faults = [];
  const game = await play({
    async transport(send, name) {
      if (name === "report_fault") faults.push(name);
      const reply = await send();
      // A search is over too soon to see, so this one answer is made to say that one is running.
      if (name === "deselect") reply.ok.view.thinking = "help";
      return reply;
    },
  });
  await game.page.keyboard.press("Escape");
  await game.page.getByText("Thinking…").waitFor();

  await game.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { message: "planted" })));
  await game.page.getByRole("alert").getByText("Something went wrong").waitFor();
  await game.followHints(1);
  expect(faults).toHaveLength(1);
});
