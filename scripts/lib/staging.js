// Files that go into a package besides the app. tauri.linux.conf.json names this folder too.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { notices } from "./notices.js";
import { ROOT } from "./programs.js";

export const STAGING = join(ROOT, "src-tauri/gen/package");

/** Linux packages place the notices themselves. The others carry them as a resource. */
export const NOTICES_RESOURCE = { resources: { "gen/package/NOTICES.txt": "NOTICES.txt" } };

/**
 * Writes the licence notices, and returns Tauri's arguments for the given bundle settings. These
 * stay out of tauri.conf.json, where every plain `cargo build` would demand the staged files.
 * @param {string[]} targets Rust target triples.
 * @param {object} bundle
 * @returns {Promise<string[]>}
 */
export async function stage(targets, bundle) {
  mkdirSync(STAGING, { recursive: true });
  writeFileSync(join(STAGING, "NOTICES.txt"), await notices(targets));
  const config = join(STAGING, "config.json");
  writeFileSync(config, JSON.stringify({ bundle }));
  return ["--config", config];
}
