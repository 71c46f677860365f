import { expect, test } from "vitest";
import { stagehand, tour } from "../support/tour.ts";
import { play } from "./player.ts";
import { findSpills } from "./spills.ts";

const LANGUAGES = ["zh-Hans", "zh-Hant", "ja", "ko", "vi", "en"];

test("the language follows the system, is switched live, and is kept", async () => {
  const game = await play({ locale: "zh-TW", reducedMotion: "reduce" });
  const { page } = game;
  await game.see("html[lang=zh-Hant]");
  await page.keyboard.press(",");
  await page.getByRole("dialog", { name: "設定" }).getByRole("radio", { name: "한국어" }).click();
  await page.getByRole("dialog", { name: "설정" }).waitFor();

  await game.restart();
  await game.see("html[lang=ko]");
  await page.click("[data-action=home]");
  await page.click("[data-action=paste-code]");
  await page.fill("[data-code]", "hello");
  await page.getByText("공유 코드가 없습니다").waitFor();
});

test("no text spills on a small phone, in any language, even at 200%", async () => {
  const viewport = { width: 360, height: 640 };
  const game = await play({ viewport, touch: true, reducedMotion: "reduce" });
  const { change } = stagehand(game);
  const spills = [];
  for await (const screen of tour(game)) {
    for (const language of LANGUAGES) {
      await change({ language });
      for (const size of ["100%", "200%"]) {
        const found = await game.page.evaluate(findSpills, size);
        spills.push(...found.map((spill) => `${screen}, ${language}, ${size}: ${spill}`));
      }
    }
  }
  expect(spills).toEqual([]);
  expect(await game.page.evaluate(findSpills, "2000%"), "the check can fail").not.toEqual([]);
});
