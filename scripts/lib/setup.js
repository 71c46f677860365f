// Gets a fresh machine ready. Uses Node alone, since it runs before `npm ci`.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, findChromium, isStale, npm, output, ROOT, run, TARGET, which } from "./programs.js";

/**
 * @typedef {object} Need
 * @property {string} name What to ask for.
 * @property {() => unknown} found
 * @property {string} [apt] Its package on Debian and Ubuntu.
 */

/** @type {(name: string, apt?: string) => Need} */
export const program = (name, apt) => ({ name, apt, found: () => which(name) });

/** @type {(name: string, apt: string) => Need} */
const library = (name, apt) => ({
  name: `the development files of ${name}`,
  apt,
  found: () => output("pkg-config", ["--modversion", name]),
});

/** @type {Need} */
export const RUST = { name: "Rust (https://rustup.rs)", found: () => which("cargo") };

const TO_BUILD = [RUST];
if (process.platform === "linux") {
  TO_BUILD.push(
    program("cc", "build-essential"),
    program("pkg-config", "pkg-config"),
    library("webkit2gtk-4.1", "libwebkit2gtk-4.1-dev"),
    library("dbus-1", "libdbus-1-dev"),
    library("librsvg-2.0", "librsvg2-dev"),
  );
} else if (process.platform === "darwin") {
  TO_BUILD.push({
    name: "the Xcode command line tools (xcode-select --install)",
    found: () => output("xcode-select", ["--print-path"]),
  });
}

/** @type {Need} */
export const BROWSER = {
  name: "Chromium, Chrome or Edge (or its path in CHROMIUM)",
  apt: "chromium",
  found: findChromium,
};

/**
 * Without it, the tests of text that spills would measure empty boxes.
 * @type {Need}
 */
export const CJK_FONT = {
  name: "a font for Chinese, Japanese and Korean",
  apt: "fonts-noto-cjk",
  found: () => output("fc-list", [":lang=ko"]),
};

/** What the tests in the real webview need, besides `installDriver`. */
export const DESKTOP = [
  program("WebKitWebDriver", "webkit2gtk-driver"),
  program("Xvfb", "xvfb"),
  program("openbox", "openbox"),
  program("dbus-daemon", "dbus-x11"),
  program("xdotool", "xdotool"),
];

/**
 * Installs what a build needs, and `more`. Names whatever it cannot install, and stops.
 * @param {Need[]} [more]
 */
export function setUp(more = []) {
  const missing = () => [...TO_BUILD, ...more].filter((need) => !need.found());
  const packages = missing().flatMap((need) => need.apt ?? []);
  if (packages.length > 0 && existsSync("/etc/debian_version")) {
    apt(["update"]);
    apt(["install", "--yes", "--no-install-recommends", ...packages]);
  }
  demand(missing());
  installPackages();
}

/** Installs the npm packages, unless they are newer than the lock file. */
export function installPackages() {
  if (isStale("node_modules/.package-lock.json", ["package-lock.json"])) {
    npm(["ci", "--include=dev", "--ignore-scripts"]);
  }
}

/**
 * Stops with a list of those needs that are not met.
 * @param {Need[]} needs
 */
export function demand(needs) {
  const lines = needs.filter((need) => !need.found()).map((need) => `  - ${need.name}`);
  if (lines.length > 0) fail(`This machine is missing:\n${lines.join("\n")}\nSee docs/install.md.`);
}

/** @param {string[]} args */
export function apt(args) {
  const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", ...args];
  run(process.getuid?.() === 0 ? "env" : "sudo", command);
}

/** Puts tauri-driver on PATH for this script and its children, building it if need be. */
export function installDriver() {
  const root = join(TARGET, "tools");
  process.env.PATH += delimiter + join(root, "bin");
  if (which("tauri-driver")) return;
  run("cargo", ["install", "tauri-driver@2.1.0", "--locked", "--debug", "--root", root]);
}

export function buildPage() {
  const files = readdirSync(join(ROOT, "ui"), { recursive: true, encoding: "utf8" });
  const sources = files.filter((file) => !file.startsWith("dist")).map((file) => join("ui", file));
  const recipe = ["package-lock.json", "vite.config.ts", "scripts/art/sheets.ts"];
  // A rewritten page relinks the app, so leave it alone if nothing changed.
  if (isStale("ui/dist/index.html", [...sources, ...recipe])) {
    npm(["run", "build"]);
  }
}

/** Builds the page and every program, in debug: playing and testing share one build. */
export function buildApp() {
  buildPage();
  run("cargo", ["build", "--locked", "--workspace", "--bins", "--examples"]);
}

/** @param {string[]} targets Rust target triples. */
export function addRustTargets(targets) {
  const missing = targets.filter((target) => {
    const folder = output("rustc", ["--print", "target-libdir", "--target", target]);
    return !existsSync(folder?.trim() ?? "");
  });
  if (missing.length > 0) run("rustup", ["target", "add", ...missing]);
}
