import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Gestures, LONG_PRESS_MS } from "./gestures";

let heard;
let gestures;
const at = (x) => ({ x, y: 0 });

beforeEach(() => {
  vi.useFakeTimers();
  heard = [];
  gestures = new Gestures({
    tap: (tile) => heard.push(`tap ${tile}`),
    hold: (tile) => heard.push(`hold ${tile}`),
    drag: (from, to, factor) => heard.push(`drag ${to.x - from.x} ×${factor}`),
  });
});
afterEach(() => vi.useRealTimers());

test.each([
  ["press", ["tap 7", "hold 7"]],
  ["release", ["hold 7"]],
])("holding adds no tap where taps count on %s", (countsOn, expected) => {
  gestures.press(1, at(0), 7, countsOn);
  vi.advanceTimersByTime(LONG_PRESS_MS);
  gestures.release(1);
  expect(heard).toEqual(expected);
});

test("two thumbs that overlap and wobble each tap", () => {
  gestures.press(1, at(0), 7, "release");
  gestures.press(2, at(100), 0, "release");
  gestures.move(1, at(9));
  gestures.release(1);
  gestures.release(2);
  vi.runAllTimers();
  expect(heard).toEqual(["tap 7", "tap 0"]);
});

test("a pinch taps nothing, not even under the finger that stayed still", () => {
  gestures.press(1, at(0), 7, "release");
  gestures.press(2, at(100), 8, "release");
  gestures.move(2, at(200));
  vi.runAllTimers();
  gestures.release(2);
  gestures.release(1);
  expect(heard).toEqual(["drag 50 ×2"]);
});

test("a touch that the system takes away taps nothing", () => {
  gestures.press(1, at(0), 7, "release");
  gestures.cancel(1);
  vi.runAllTimers();
  expect(heard).toEqual([]);
});
