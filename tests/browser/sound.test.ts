import { expect, test } from "vitest";
import { play } from "./player.ts";

const PAIRS = "AABB\nCCDD";

/** Records the page's use of the real Web Audio. */
function eavesdrop() {
  window.heard = { contexts: [], pitches: [], touched: false };
  addEventListener("pointerdown", () => (heard.touched = true), true);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
      heard.openedLate = heard.touched;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.pitches.push(this.frequency.value);
    start.call(this, when);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) heard.master = this;
    return connect.call(this, target);
  };
}

async function listen(script = eavesdrop, changes = {}) {
  const game = await play();
  const change = async (changes) =>
    game.call("set_settings", { settings: { ...(await game.view()).settings, ...changes } });
  await change(changes);
  await game.page.addInitScript(script);
  await game.page.reload();
  await game.see("[data-tile]");
  await game.paste(PAIRS);
  const heard = (what: string) => game.page.evaluate(`heard.${what}`);
  const until = (state: string) => expect.poll(() => heard("contexts[0]?.state")).toBe(state);

  /** The pitches that follow from taps, with the device awake. */
  async function soundOf(...cells: number[][]) {
    await game.page.keyboard.press("Shift");
    await until("running");
    await heard("pitches.splice(0)");
    await game.tap(...cells);
    await expect.poll(() => heard("pitches.length")).toBeGreaterThan(0);
    return heard("pitches");
  }
  return { ...game, change, heard, until, soundOf };
}

test("notes climb a pentatonic scale with the combo, and the device sleeps between", async () => {
  const game = await listen();
  await game.until("suspended");
  expect(await game.heard("openedLate")).toBe(false);

  const melody = [];
  for (const [row, col] of [
    [0, 0],
    [0, 2],
    [1, 0],
  ]) {
    await game.soundOf([row, col]);
    melody.push((await game.soundOf([row, col + 1]))[0]);
  }
  const semitones = melody.map((pitch) => Math.round(12 * Math.log2(pitch / melody[0])));
  expect(semitones).toEqual([0, 3, 5]);

  await game.until("suspended");
  await game.soundOf([1, 2]);
  expect((await game.soundOf([1, 3])).length, "a win has its own tune").toBeGreaterThan(10);
  expect(await game.heard("contexts.length")).toBe(1);
});

test("a muted game opens no device, and the volume takes effect at once", async () => {
  const game = await listen(eavesdrop, { muted: true });
  await game.tap([0, 0], [0, 1]);
  await game.gone(game.tileAt(0, 0));
  expect(await game.heard("contexts.length")).toBe(0);

  await game.change({ muted: false, volume: 100 });
  await game.until("suspended");
  await game.soundOf([0, 2]);
  await game.change({ volume: 50 });
  await expect.poll(() => game.heard("master.gain.value")).toBe(0.25);
});

test("a clock that runs low gives warning by itself", async () => {
  const game = await listen();
  const { custom } = (await game.call("preview", { custom: null })).answer.preview;
  await game.start({ type: "custom", custom: { ...custom, seconds: 600 } });
  await game.page.clock.install();
  await game.page.click("[data-action=resume]");
  await game.see("[data-phase=playing]");
  const { leftMs, lowMs } = (await game.view()).game.clock.countdown;
  await game.page.clock.fastForward(leftMs - lowMs - 20_000);
  await game.heard("pitches.splice(0)");
  await game.page.clock.runFor(20_000);
  await expect.poll(() => game.heard("pitches.length")).toBe(2);
});

test.each([
  ["cannot be opened", () => delete window.AudioContext],
  ["never starts", () => (AudioContext.prototype.resume = () => new Promise(() => {}))],
])("the game is won with a sound device that %s", async (_, script) => {
  const game = await listen(script);
  await game.followHints();
  await game.see("[data-result=won]");
  expect(await game.count("[role=alert]")).toBe(0);
});
