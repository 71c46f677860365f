import { expect } from "vitest";
import type { Browser } from "webdriverio";
import { position } from "../support/play.ts";
import { problems, test, watchForProblems } from "./fixture.ts";

const refusal = (page: Browser, name: string) =>
  page.execute(`return __TAURI_INTERNALS__.invoke("${name}").then(() => "done", (error) => error)`);

test("an inline script and evaluated text are blocked", async ({ app: { page } }) => {
  await watchForProblems(page);
  await page.execute(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.head.append(script);
    // The driver's own scripts are exempt from the policy, so the page's timer does the evaluating.
    setTimeout(() => setTimeout("window.ran = true"));
  });
  await expect.poll(() => problems(page)).toEqual(["blocked inline", "blocked eval"]);
  expect(await page.execute("return 'ran' in window")).toBe(false);
});

test("the page may not use what it was not granted", async ({ app: { page } }) => {
  expect(await refusal(page, "plugin:window|close")).toMatch(/not allowed/);
});

test("the game refuses an unknown command and plays on", async ({ app: { page } }) => {
  const before = await position(page);
  expect(await refusal(page, "juggle")).toMatchObject({ message: expect.stringMatching("juggle") });
  expect(await position(page)).toEqual(before);
});
