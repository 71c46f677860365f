// `npm run package:verify`: installs the game in each way that Debian or Ubuntu allows, and plays
// every installed copy to a win. Needs root or sudo. Name routes (deb, cargo) to try only those.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, npm, output, ROOT, run, TARGET, vitest } from "./lib/programs.js";
import { apt, DESKTOP, installDriver, program, setUp } from "./lib/setup.js";

const MAX_DEB_MIB = 6;
const CLONE = "mooncake-link-verify";
const DESKTOP_ENTRY = "/usr/share/applications/mooncake-link.desktop";
const METAINFO = "/usr/share/metainfo/games.mooncake.link.metainfo.xml";
const CONTENTS = [
  "/usr/bin/mooncake",
  "/usr/bin/mooncake-link",
  "/usr/share/icons/hicolor/128x128/apps/mooncake-link.png",
  DESKTOP_ENTRY,
  METAINFO,
];

/** @type {Record<string, () => void>} */
const ROUTES = { deb: verifyPackages, cargo: verifyCargoInstall };
const routes = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROUTES);
for (const route of routes)
  if (!(route in ROUTES)) fail(`There is no route "${route}": try deb or cargo.`);

setUp([
  ...DESKTOP,
  program("dpkg-deb", "dpkg"),
  program("rpm", "rpm"),
  program("appstreamcli", "appstream"),
  program("desktop-file-validate", "desktop-file-utils"),
]);
installDriver();
const scratch = mkdtempSync(join(tmpdir(), "mooncake-verify-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

for (const route of routes) ROUTES[route]();
console.log(`\nVerified: ${routes.join(", ")}.`);

function verifyPackages() {
  if (existsSync("/usr/bin/mooncake-link")) fail("Remove the installed mooncake-link first.");
  const bundles = join(TARGET, "release/bundle");
  rmSync(bundles, { recursive: true, force: true });
  npm(["run", "package"]);
  const [deb, rpm] = ["deb", "rpm"].map((kind) => {
    const name = readdirSync(join(bundles, kind)).find((name) => name.endsWith(`.${kind}`));
    return join(bundles, kind, name ?? fail(`No ${kind} was built.`));
  });

  const mib = statSync(deb).size / 2 ** 20;
  console.log(`\nThe deb is ${mib.toFixed(2)} MiB.`);
  assert(mib < MAX_DEB_MIB, `The deb must stay under ${MAX_DEB_MIB} MiB.`);

  const inRpm = output("rpm", ["--query", "--list", "--package", rpm])?.split("\n");
  for (const path of [...CONTENTS, "/usr/share/licenses/mooncake-link/NOTICES.txt"]) {
    assert(inRpm?.includes(path), `The rpm lacks ${path}.`);
  }

  apt(["install", "--yes", "--no-install-recommends", deb]);
  process.on("exit", () => apt(["remove", "--yes", "mooncake-link"]));
  for (const path of [...CONTENTS, "/usr/share/doc/mooncake-link/copyright"]) {
    assert(existsSync(path), `The deb lacks ${path}.`);
  }
  run("desktop-file-validate", [DESKTOP_ENTRY]);
  run("appstreamcli", ["validate", "--no-net", METAINFO]);
  const version = output("dpkg-deb", ["--field", deb, "Version"])?.trim();
  assert(
    readFileSync(METAINFO, "utf8").includes(`<release version="${version}"`),
    `The AppStream data lacks release ${version}.`,
  );
  play("/usr/bin");
}

/** Installs the last commit, which has no built page and no node_modules. */
function verifyCargoInstall() {
  const clone = join(scratch, CLONE);
  run("git", ["clone", "--quiet", ROOT, clone]);
  // Sharing the target folder saves building the dependencies, but Cargo would take this
  // checkout's own crates for the clone's, and the other way round.
  const forgetOurCrates = () => run("cargo", ["clean", "--release", "--workspace"]);
  forgetOurCrates();
  process.on("exit", forgetOurCrates).on("exit", removeCargoCheckout);
  const from = ["--git", pathToFileURL(clone).href, "--target-dir", TARGET];
  for (const name of ["mooncake", "mooncake-link"]) {
    run("cargo", ["install", "--locked", ...from, "--root", scratch, name], { cwd: scratch });
  }
  play(join(scratch, "bin"));
}

/** Cargo keeps its copy of the clone for good, node_modules and all. */
function removeCargoCheckout() {
  for (const cache of ["git/db", "git/checkouts"]) {
    const folder = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), cache);
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      if (name.startsWith(`${CLONE}-`)) rmSync(join(folder, name), { recursive: true });
    }
  }
}

/** @param {string} folder Holds both programs. */
function play(folder) {
  const command = join(folder, "mooncake");
  const deal = output(command, ["deal", "--json"]) ?? fail(`${command} deal failed.`);
  assert(JSON.parse(deal).solution.length > 0, "The deal has no solution.");
  const env = { ...process.env, MOONCAKE_APP: join(folder, "mooncake-link") };
  vitest(["--project=app", "tests/app/game.test.ts"], { env });
}
