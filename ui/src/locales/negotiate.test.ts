import { expect, test } from "vitest";
import { negotiate } from "./negotiate";

test.each([
  [["zh-TW"], "zh-Hant"],
  [["zh"], "zh-Hans"],
  [["de-DE", "ja-JP", "en"], "ja"],
  [["C"], "en"],
  [[], "en"],
])("%j is served by %s", (wanted, expected) => {
  expect(negotiate(wanted, ["en", "ja", "zh-Hans", "zh-Hant"])).toBe(expected);
});
