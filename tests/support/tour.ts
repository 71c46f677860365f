import type { Choice, Settings, Update, View } from "../../ui/src/backend/generated.ts";
import type { Game } from "./browser.ts";

/** It can be won, but matching the two lowest A's leaves no move. */
export const TRAP = "AB\nBA\nA.\nA.";

/** Sets a game up behind the page's back, whatever the language on screen. */
export function stagehand(game: Game) {
  const view = async (): Promise<View> => (await game.call<Update>("view")).view;

  async function settled(): Promise<View> {
    for (;;) {
      const now = await view();
      if (!now.thinking) return now;
      await game.page.waitForTimeout(20);
    }
  }

  return {
    view,
    settled,
    async start(choice: Choice): Promise<View> {
      await game.call("new_game", { choice });
      return settled();
    },
    async change(changes: Partial<Settings>): Promise<void> {
      await game.call("set_settings", { settings: { ...(await view()).settings, ...changes } });
    },
    async select(...cells: { row: number; col: number }[]): Promise<void> {
      const { tiles } = (await view()).game.board;
      for (const { row, col } of cells) {
        const tile = tiles.find((each) => each.row === row && each.col === col);
        await game.call("select", { tile: tile?.id });
      }
    },
  };
}

/** Takes a first launch through every screen and state, and names each as it is reached. */
export async function* tour(game: Game): AsyncGenerator<string> {
  const { page } = game;
  const { start, settled, change, select } = stagehand(game);
  const click = (selector: string): Promise<void> => page.locator(selector).last().click();

  const paste = (text: string): Promise<View> =>
    start({ type: "pasted", text, rules: { link: "two-corners", shift: "none" } });

  async function stop(name: string, shown: string): Promise<string> {
    await page.waitForSelector(shown, { state: "attached" });
    return name;
  }

  async function open(name: string, button: string, shown = "dialog"): Promise<string> {
    await click(button);
    return stop(name, shown);
  }

  async function back(times = 1): Promise<void> {
    for (let time = 0; time < times; time++) await click("dialog:last-of-type button >> nth=0");
  }

  async function win(): Promise<void> {
    for (let now = await settled(); now.game.phase !== "won"; now = await settled()) {
      await game.call("hint");
      const { advice } = (await settled()).game;
      if (advice?.type !== "hint") throw new Error(`The hint was ${advice?.type}`);
      for (const { id } of advice.line.tiles) await game.call("select", { tile: id });
    }
  }

  yield stop("lesson", "[data-tip]");
  await change({ lessonSeen: true });

  await start({ type: "arcade" });
  yield stop("ready", "[data-action=resume]");

  const { answer } = await game.call<Update>("journey");
  if (answer?.type !== "journey") throw new Error("The game gave no journey");
  await start({ type: "journey", level: answer.journey.levels[0].id });
  yield stop("level", "[data-phase=ready]");
  await win();
  yield stop("result", "[data-result=won]");
  yield open("share", "[data-action=share]", "[data-code]");
  const code = await page.inputValue("[data-code]");
  await back();

  const { answer: design } = await game.call<Update>("preview", { custom: null });
  if (design?.type !== "preview") throw new Error("The game gave no preview");
  await start({ type: "custom", custom: { ...design.preview.custom, seconds: 5 } });
  await game.call("resume");
  yield stop("time-up", "[data-result=time-up]");

  await paste("AB#C\nBA#C");
  await game.call("hint");
  yield stop("lost", "[data-trouble=lost]");
  await game.call("pause");
  yield stop("paused", "[data-phase=paused]");

  await paste(TRAP);
  await select({ row: 2, col: 0 }, { row: 3, col: 0 });
  yield stop("stuck", "[data-trouble]");
  yield open("question", "[data-action=review]", "[data-action=confirm]");
  yield open("review", "[data-action=confirm]", "[data-review=done]");
  await back();

  await start({
    type: "race",
    board: { type: "code", text: code },
    rival: { type: "computer", strength: "gentle" },
  });
  await game.call("resume");
  yield stop("race", "[data-rival]");
  await win();
  yield stop("race-result", "[data-result]");

  await game.call("next_game");
  await settled();
  await page.keyboard.press("?");
  yield stop("shortcuts", "dialog");
  await back();
  yield open("menu", "[data-action=menu]");
  yield open("almanac", "[data-menu=almanac-title]", "dialog ~ dialog");
  await back();
  yield open("settings", "[data-menu=settings-title]", "[data-action=credits]");
  yield open("credits", "[data-action=credits]");
  await back(2);
  yield open("records", "[data-menu=records-title]", "[data-record]");
  yield open("record", "[data-record] button", "[data-action=race-own]");
  await back(3);

  yield open("home", "[data-action=home]", "[data-mode]");
  yield open("journey", "[data-mode=journey]", "[data-level]");
  yield open("level-card", '[data-level="2"]', "[data-action=play]");
  await back(2);
  yield open("daily", "[data-mode=daily]", "[data-day]");
  await back();
  yield open("custom", "[data-mode=custom]", "input[type=range]");
  await page.locator("dialog input[type=radio]").nth(1).check();
  yield stop("paste-board", "textarea");
  await back();
  yield open("new-race", "[data-action=race]", "[data-action=start-race]");
  await back();
  await click("[data-action=paste-code]");
  await page.fill("[data-code]", code);
  yield stop("invitation", "[data-action=start-race]:enabled");
  await back(2);

  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { message: "A test" })));
  yield stop("toast", "[role=alert]");

  // A view with no board cannot be drawn.
  const broken = await game.call<Update>("view");
  Object.assign(broken.view.game, { board: null });
  await page.evaluate(`deliver("update", ${JSON.stringify(broken)})`);
  yield stop("crash", "[data-action=reload]");
}
