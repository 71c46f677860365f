// `npm run ios`: builds for the simulator, which needs no account.
// `npm run ios -- --device` builds a signed app. Further arguments go to `tauri ios build`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm, output, ROOT, tauri, which } from "./lib/programs.js";
import { addRustTargets, demand, installPackages, RUST } from "./lib/setup.js";
import { NOTICES_RESOURCE, stage } from "./lib/staging.js";

const device = process.argv.includes("--device");
const rest = process.argv.slice(2).filter((arg) => arg !== "--device");
const simulator =
  process.arch === "arm64"
    ? { name: "aarch64-sim", triple: "aarch64-apple-ios-sim" }
    : { name: "x86_64", triple: "x86_64-apple-ios" };
const target = device ? { name: "aarch64", triple: "aarch64-apple-ios" } : simulator;

demand([
  RUST,
  {
    name: "macOS, the only system that builds for iOS",
    found: () => process.platform === "darwin",
  },
  {
    name: "Xcode with the iOS SDK",
    found: () => output("xcrun", ["--sdk", "iphoneos", "--show-sdk-path"]),
  },
  { name: "XcodeGen (brew install xcodegen)", found: () => which("xcodegen") },
  { name: "CocoaPods (brew install cocoapods)", found: () => which("pod") },
  {
    name: "your team's id in APPLE_DEVELOPMENT_TEAM, to sign for a device",
    found: () => !device || process.env.APPLE_DEVELOPMENT_TEAM,
  },
]);

installPackages();
addRustTargets([target.triple]);
const config = await stage([target.triple], NOTICES_RESOURCE);
if (!existsSync(join(ROOT, "src-tauri/gen/apple"))) {
  tauri(["ios", "init", "--ci", "--skip-targets-install"]);
}
npm(["run", "icons", "--", "--ios"]);
const signing = device ? [] : ["--no-sign"];
tauri(["ios", "build", "--ci", "--target", target.name, ...signing, ...config, ...rest]);
