import { test as base } from "vitest";
import type { Browser } from "webdriverio";
import { App } from "../support/app.ts";
import { settle } from "../support/play.ts";

/** Each test gets a first launch. A failed one leaves a screenshot in test-results/. */
export const test = base.extend<{ app: App }>({
  app: async ({ task }, use) => {
    const app = await App.open();
    try {
      await settle(app.page);
      await use(app);
      if (task.result?.state === "fail") {
        await app.screenshot(`test-results/${task.name.replace(/\W+/g, "-")}.png`);
      }
    } finally {
      await app.close();
    }
  },
});

/** Collects errors and breaches of the content security policy. The driver keeps no console log. */
export function watchForProblems(page: Browser) {
  return page.execute(() => {
    const problems: string[] = [];
    Object.assign(window, { problems });
    // Those at load are past, but would have left a font or a picture missing.
    for (const font of document.fonts) if (font.status === "error") problems.push(font.family);
    for (const image of document.images)
      if (image.complete && !image.naturalWidth) problems.push(image.src);
    console.error = (...parts) => problems.push(parts.join(" "));
    addEventListener("error", (event) => problems.push(event.message ?? "a failed load"), true);
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) =>
      problems.push(`blocked ${event.blockedURI}`),
    );
  });
}

export const problems = (page: Browser): Promise<string[]> => page.execute("return problems");
