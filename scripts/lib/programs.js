// Finding and running programs. Uses Node alone, since it runs before `npm ci`.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const EXE = process.platform === "win32" ? ".exe" : "";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Prints the message and ends the script.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in plain sight, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options & { shownAs?: string }} [options]
 */
export function run(program, args, options) {
  const command = options?.shownAs ?? [program, ...args].join(" ");
  console.log(`\n$ ${command}`);
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (status !== 0) fail(`Failed: ${command}${error ? ` (${error.message})` : ""}`);
}

/**
 * Runs the npm that started this script. On Windows `npm` itself would need a shell.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  const cli = process.env.npm_execpath ?? fail("Start this script with `npm run`.");
  run(process.execPath, [cli, ...args], { ...options, shownAs: `npm ${args.join(" ")}` });
}

/** @param {string[]} args */
export const tauri = (args) => npm(["run", "tauri", "--", ...args]);

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export const vitest = (args, options) => npm(["exec", "--", "vitest", "run", ...args], options);

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout : undefined;
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name + EXE)).find(existsSync);
}

/**
 * A browser for the tests. `CHROMIUM` overrides the search.
 * @returns {string | undefined}
 */
export function findChromium() {
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
  ];
  return (
    process.env.CHROMIUM ??
    ["google-chrome", "chromium", "chromium-browser"].map(which).find(Boolean) ??
    installed.find(existsSync)
  );
}

/**
 * Whether `product` is missing, or older than one of its `sources`.
 * @param {string} product
 * @param {string[]} sources
 */
export function isStale(product, sources) {
  /** @param {string} path */
  const changed = (path) => statSync(resolve(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some((source) => changed(source) > changed(product));
}
