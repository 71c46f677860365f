// `npm test`: sets up whatever is missing, then runs every test.
import { run, vitest } from "./lib/programs.js";
import { BROWSER, buildApp, CJK_FONT, DESKTOP, installDriver, setUp } from "./lib/setup.js";

const drivesWebview = process.platform === "linux";

setUp(drivesWebview ? [BROWSER, CJK_FONT, ...DESKTOP] : [BROWSER]);
buildApp();
run("cargo", ["test", "--locked", "--workspace"]);
vitest(["--project=unit"]);
vitest(["--project=browser"]);

if (drivesWebview) {
  installDriver();
  vitest(["--project=app"]);
} else {
  const reason =
    process.platform === "darwin" ? "macOS has no driver for it" : "they need an X server";
  console.log(`\nSkipped the tests in the real webview (tests/app): ${reason}.`);
}
