import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { EXE, TARGET } from "../../scripts/lib/programs.js";

export type Reply = { ok: unknown } | { err: unknown };

export interface Bridge {
  send(name: string, args: unknown): Promise<Reply>;
  /** Lets the game save and exit. */
  close(): Promise<void>;
}

/** Runs the real game in a child process that speaks one JSON value a line. */
export async function startBridge(
  build: "debug" | "release",
  profile: string,
  onEvent: (event: string, payload: unknown) => void,
): Promise<Bridge> {
  const child = spawn(`${TARGET}/${build}/examples/bridge${EXE}`, [profile], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(child, "spawn");

  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  createInterface(child.stdout).on("line", (line) => {
    const { id, ...message } = JSON.parse(line);
    if ("event" in message) return onEvent(message.event, message.payload);
    waiting.get(id)?.(message);
    waiting.delete(id);
  });
  const gone = { err: { code: "internal", message: "The game process has exited." } };
  const closed = once(child, "close").then(() => waiting.forEach((settle) => settle(gone)));

  return {
    send: (name, args) =>
      new Promise((settle) => {
        if (!child.stdin.writable) return settle(gone);
        waiting.set(++lastId, settle);
        child.stdin.write(JSON.stringify({ id: lastId, name, args }) + "\n");
      }),
    async close() {
      child.stdin.end();
      await closed;
    },
  };
}
