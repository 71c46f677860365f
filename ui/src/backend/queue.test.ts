import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { createQueue } from "./queue";

afterEach(() => vi.useRealTimers());

test("calls arrive in order, one at a time, with tickets that count up", async () => {
  const arrived = [];
  let inFlight = 0;
  const call = createQueue(async (name, args) => {
    arrived.push({ name, ...args, inFlight: ++inFlight });
    await sleep(3 - args.tile);
    inFlight--;
    return args.tile;
  }, "p");

  const answers = await Promise.all([0, 1, 2].map((tile) => call("select", { tile })));

  expect(answers).toEqual([0, 1, 2]);
  expect(arrived).toEqual(
    answers.map((tile) => ({
      name: "select",
      tile,
      ticket: { page: "p", seq: tile + 1 },
      inFlight: 1,
    })),
  );
});

test("a call that goes astray is repeated under its ticket, before any later call", async () => {
  const invoke = vi.fn().mockRejectedValueOnce("no reply").mockResolvedValue("done");
  const call = createQueue(invoke, "p");

  expect(await Promise.all([call("hint"), call("undo")])).toEqual(["done", "done"]);
  expect(invoke.mock.calls.map(([name, { ticket }]) => `${name} ${ticket.seq}`)).toEqual([
    "hint 1",
    "hint 1",
    "undo 2",
  ]);
});

test("a refusal is not repeated, and does not stop the queue", async () => {
  const failure = { code: "no-help-left", args: {}, message: "" };
  const invoke = vi.fn().mockRejectedValueOnce(failure).mockResolvedValue("done");
  const call = createQueue(invoke, "p");

  await expect(call("hint")).rejects.toBe(failure);
  expect(await call("view")).toBe("done");
  expect(invoke).toHaveBeenCalledTimes(2);
});

test("a transport that stays down ends in an error, not in a wait for ever", async () => {
  vi.useFakeTimers();
  const call = createQueue(() => Promise.reject("down"), "p");
  await Promise.all([expect(call("view")).rejects.toBe("down"), vi.runAllTimersAsync()]);
});
