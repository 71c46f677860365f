import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** A private X display with a window manager, a session bus and an empty home. */
export interface Desktop {
  home: string;
  /** Where the programs on this desktop write their errors. */
  log: string;
  /** Starts a program there, which `close` ends. */
  start(program: string, args?: string[]): ChildProcess;
  xdotool(...args: (string | number)[]): string;
  close(): Promise<void>;
}

export async function openDesktop(): Promise<Desktop> {
  const home = mkdtempSync(join(tmpdir(), "mooncake-home-"));
  const log = join(home, "errors.log");
  const errors = openSync(log, "a");
  const started: ChildProcess[] = [];
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    // With software compositing, screenshots come out stale.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };

  function start(program: string, args: string[] = []) {
    const child = spawn(program, args, {
      env,
      cwd: home,
      stdio: ["ignore", "pipe", errors],
    });
    started.push(child);
    return child;
  }

  const screen = ["-screen", "0", "1920x1200x24"];
  env.DISPLAY = `:${await firstLine(start("Xvfb", ["-displayfd", "1", "-noreset", ...screen]))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start("dbus-daemon", [
      `--config-file=${import.meta.dirname}/session-bus.conf`,
      "--print-address",
    ]),
  );
  await firstLine(
    start("openbox", [
      "--config-file",
      `${import.meta.dirname}/openbox.xml`,
      "--startup",
      "echo ready",
    ]),
  );

  return {
    home,
    log,
    start,
    xdotool: (...args) =>
      execFileSync("xdotool", args.map(String), { env, encoding: "utf8", timeout: 30_000 }).trim(),
    async close() {
      for (const child of started.reverse()) await stop(child);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export async function stop(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, "exit");
}

async function firstLine(child: ChildProcess) {
  await once(child, "spawn");
  for await (const line of createInterface(child.stdout!)) return line;
  throw new Error(`${child.spawnfile} exited before it was ready`);
}
