// `npm run icons`: redraws every app icon from ui/src/art/icon*.svg.
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { ROOT, tauri } from "./lib/programs.js";

const art = (name: string): string => join(ROOT, "ui/src/art", `${name}.svg`);
const scratch = mkdtempSync(join(tmpdir(), "mooncake-icons-"));

/** Has Tauri render a source in every format, and keeps those listed: [output, destination]. */
function render(source: string, kept: [string, string][]): void {
  const rendered = join(scratch, "rendered");
  tauri(["icon", source, "--output", rendered]);
  for (const [from, to] of kept) {
    cpSync(join(rendered, from), join(ROOT, "src-tauri", to), { recursive: true });
  }
}

function desktopAndAndroid(): void {
  const manifest = join(scratch, "manifest.json");
  const layers = {
    default: art("icon"),
    android_bg: art("icon-background"),
    android_fg: art("icon-foreground"),
    android_fg_scale: 85,
  };
  writeFileSync(manifest, JSON.stringify(layers));
  const desktop = ["32x32.png", "64x64.png", "128x128.png", "icon.png", "icon.ico"];
  render(manifest, [
    ...desktop.map((name): [string, string] => [name, `icons/${name}`]),
    ["android", "gen/android/app/src/main/res"],
  ]);
}

/** Icons in the Dock leave a tenth of the canvas clear on each side. */
async function macOS(): Promise<void> {
  const padded = join(scratch, "padded.png");
  await sharp(art("icon"))
    .resize(864)
    .extend({ top: 80, right: 80, bottom: 80, left: 80, background: "#0000" })
    .toFile(padded);
  render(padded, [["icon.icns", "icons/icon.icns"]]);
}

/** iOS rounds the corners itself, and the App Store refuses an alpha channel. */
async function iOS(folder: string): Promise<void> {
  // The foreground is drawn small, for Android's mask: take its middle.
  const middle = { left: 256, top: 256, width: 1024, height: 1024 };
  const input = await sharp(art("icon-foreground")).resize(1536).extract(middle).toBuffer();
  const square = await sharp(art("icon-background")).composite([{ input }]).toBuffer();
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".png"))) {
    const { width } = await sharp(join(folder, name)).metadata();
    await sharp(square).resize(width).removeAlpha().toFile(join(folder, name));
  }
}

// The Xcode project is generated on a Mac and not committed, so `npm run ios` asks for its icons.
if (process.argv.includes("--ios")) {
  await iOS(join(ROOT, "src-tauri/gen/apple/Assets.xcassets/AppIcon.appiconset"));
} else {
  desktopAndAndroid();
  await macOS();
}
rmSync(scratch, { recursive: true });
