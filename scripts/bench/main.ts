// `npm run bench [-- SECTION...]`: builds for release, measures, and prints one table.
import { cpus } from "node:os";
import { fail, run } from "../lib/programs.js";
import { BROWSER, buildPage, DESKTOP, installDriver, setUp } from "../lib/setup.js";
import { calls } from "./calls.ts";
import { command } from "./command.ts";
import { BENCHES, engine, game } from "./engine.ts";
import type { Figure } from "./figures.ts";
import { endurance, launch } from "./footprint.ts";
import { page } from "./page.ts";
import { phone } from "./phone.ts";
import { table } from "./table.ts";

const cargo = (args: string): void =>
  run("cargo", ["build", "--locked", "--release", ...args.split(" ")]);

const buildBenches = (): void => run("cargo", [...BENCHES, "--no-run", "--bench=*"]);
const buildCommand = (): void => cargo("-p mooncake -p mooncake-play --bins --example bridge");

function buildApp(): void {
  setUp([BROWSER, ...DESKTOP]);
  installDriver();
  buildPage();
  buildCommand();
  cargo("-p mooncake-link --features bare-page --bins --examples");
}

const SECTIONS: Record<string, [build: () => void, measure: () => Figure[] | Promise<Figure[]>]> = {
  page: [buildApp, page],
  phone: [buildApp, phone],
  launch: [buildApp, launch],
  endurance: [buildApp, endurance],
  calls: [buildApp, calls],
  engine: [buildBenches, engine],
  game: [buildBenches, game],
  command: [buildCommand, command],
};

const known = Object.keys(SECTIONS);
const asked = process.argv.slice(2);
const chosen = asked.length > 0 ? asked : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) fail(`There is no section "${unknown}". Choose from: ${known.join(", ")}.`);
if (process.platform !== "linux") fail("The benchmark needs Linux: it reads /proc and drives X.");

for (const build of new Set(chosen.map((name) => SECTIONS[name][0]))) build();

const sections = new Map<string, Figure[]>();
for (const name of chosen) {
  const started = performance.now();
  sections.set(name, await SECTIONS[name][1]());
  console.error(`Measured ${name} in ${Math.round((performance.now() - started) / 1000)} s`);
}
console.log(`\n${cpus().length} cores of ${cpus()[0].model}\n\n${await table(sections)}`);
