// `npm run package`: builds this platform's installers, with the `mooncake` command inside.
// Further arguments go to `tauri build`.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { EXE, output, run, TARGET, tauri } from "./lib/programs.js";
import { addRustTargets, setUp } from "./lib/setup.js";
import { NOTICES_RESOURCE, stage, STAGING } from "./lib/staging.js";

setUp();

const universal = process.platform === "darwin";
const host = String(output("rustc", ["--print", "host-tuple"])).trim();
const targets = universal ? ["aarch64-apple-darwin", "x86_64-apple-darwin"] : [host];
if (universal) addRustTargets(targets);

const args = await stage(targets, {
  externalBin: ["gen/package/mooncake"],
  ...(process.platform === "linux" ? {} : NOTICES_RESOURCE),
});

const commands = targets.map(buildCommand);
if (universal) {
  run("lipo", ["-create", ...commands, "-output", staged("universal-apple-darwin")]);
  args.push("--target", "universal-apple-darwin");
}
tauri(["build", ...args, ...process.argv.slice(2)]);

/**
 * Where Tauri looks for a target's copy of the command.
 * @param {string} target
 */
function staged(target) {
  return join(STAGING, `mooncake-${target}${EXE}`);
}

/** @param {string} target */
function buildCommand(target) {
  const cross = target === host ? [] : ["--target", target];
  run("cargo", ["build", "--locked", "--release", "--package", "mooncake", ...cross]);
  copyFileSync(join(TARGET, cross[1] ?? "", "release", `mooncake${EXE}`), staged(target));
  return staged(target);
}
