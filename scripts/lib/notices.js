// The licence of the game, and of everything that is built into it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, ROOT } from "./programs.js";

/**
 * @typedef {object} Part
 * @property {string} title
 * @property {string[]} texts Its licence files.
 */

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string[]} authors
 * @property {string | null} source Null for our own.
 * @property {string} manifest_path
 */

/**
 * @param {string[]} targets Rust target triples.
 * @returns {Promise<string>}
 */
export async function notices(targets) {
  const parts = [...tileSets(), ...(await npmPackages()), ...crates(targets)];
  /** @type {Map<string, { text: string, titles: Set<string> }>} */
  const licences = new Map();
  for (const { title, texts } of parts) {
    for (const text of texts) {
      const words = text.replace(/\s+/g, " ").trim();
      const licence = licences.get(words) ?? { text: text.trim(), titles: new Set() };
      licences.set(words, licence);
      licence.titles.add(title);
    }
  }
  const sections = [
    `Mooncake Link\n\n${licenceFiles(ROOT).join("\n").trim()}`,
    "Mooncake Link includes the works below. Each crate is used unchanged, and its source is\n" +
      "published on crates.io under the name and version given.",
    ...[...licences.values()].map(({ text, titles }) => `${[...titles].join("\n")}\n\n${text}`),
  ];
  return sections.join(`\n\n${"=".repeat(80)}\n\n`) + "\n";
}

/** @param {string} folder */
function licenceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8"));
}

/** @returns {Part[]} */
function tileSets() {
  const root = join(ROOT, "ui/src/tilesets");
  return readdirSync(root)
    .filter((set) => existsSync(join(root, set, "manifest.json")))
    .map((set) => ({ title: `The "${set}" tile set`, texts: licenceFiles(join(root, set)) }));
}

/**
 * Vite knows which packages end up in the page.
 * @returns {Promise<Part[]>}
 */
async function npmPackages() {
  const { build } = await import("vite");
  const fileName = "licences.json";
  const result = await build({ logLevel: "warn", build: { write: false, license: { fileName } } });
  const list = "output" in result && result.output.find((file) => file.fileName === fileName);
  if (!list || list.type !== "asset") return fail("Vite gave no list of licences.");
  /** @type {{ name: string, version: string, identifier: string, text?: string }[]} */
  const packages = JSON.parse(String(list.source));
  return packages.map(({ name, version, identifier, text }) => ({
    title: `${name} ${version} (${identifier})`,
    texts: text ? [text] : licenceFiles(join(ROOT, "node_modules", name)),
  }));
}

/**
 * The crates that are linked in: none that only runs during the build.
 * @param {string[]} targets
 * @returns {Part[]}
 */
function crates(targets) {
  /** @param {string[]} args */
  const cargo = (...args) =>
    output("cargo", [...args, "--locked"]) ?? fail(`cargo ${args[0]} failed.`);
  const tree = cargo(
    ...["tree", "--workspace", "--edges=normal,no-proc-macro", "--prefix=none"],
    ...targets.map((target) => `--target=${target}`),
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo("metadata", "--format-version=1")).packages;
  return all
    .filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`))
    .map(({ name, version, license, authors, manifest_path }) => {
      const files = licenceFiles(dirname(manifest_path));
      const owners = authors.join(", ") || `the authors of ${name}`;
      const plain = `Copyright ${owners}.\nPublished with no licence file, under the standard terms of ${license}: https://spdx.org/licenses/`;
      return { title: `${name} ${version} (${license})`, texts: files.length ? files : [plain] };
    });
}
