// `npm run android`: builds the APK and the AAB. Further arguments go to `tauri android build`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { output, tauri } from "./lib/programs.js";
import { addRustTargets, demand, installPackages, RUST } from "./lib/setup.js";
import { NOTICES_RESOURCE, stage } from "./lib/staging.js";

const TARGETS = [
  "aarch64-linux-android",
  "armv7-linux-androideabi",
  "i686-linux-android",
  "x86_64-linux-android",
];
const { ANDROID_HOME, NDK_HOME, JAVA_HOME, ANDROID_KEYSTORE } = process.env;

function hasPlatform() {
  const folder = ANDROID_HOME && join(ANDROID_HOME, "platforms");
  return (
    folder && existsSync(folder) && readdirSync(folder).some((name) => /^android-37\b/.test(name))
  );
}

function ndkVersion() {
  const file = NDK_HOME && join(NDK_HOME, "source.properties");
  if (!file || !existsSync(file)) return 0;
  return Number(readFileSync(file, "utf8").match(/Pkg\.Revision\s*=\s*(\d+)/)?.[1]);
}

function jdkVersion() {
  const javac = JAVA_HOME ? join(JAVA_HOME, "bin", "javac") : "javac";
  return Number(output(javac, ["-version"])?.match(/\d+/)?.[0]);
}

demand([
  RUST,
  { name: "JDK 17 or later, on PATH or in JAVA_HOME", found: () => jdkVersion() >= 17 },
  { name: "the Android SDK with platform 37, its folder in ANDROID_HOME", found: hasPlatform },
  // Earlier ones lack the 16 KB pages that Google Play requires.
  { name: "the Android NDK 28 or later, its folder in NDK_HOME", found: () => ndkVersion() >= 28 },
]);

if (ANDROID_KEYSTORE) {
  demand([
    { name: `the keystore ${ANDROID_KEYSTORE}`, found: () => existsSync(ANDROID_KEYSTORE) },
    ...["ANDROID_KEYSTORE_PASSWORD", "ANDROID_KEY_ALIAS"].map((name) => ({
      name: `${name}, to sign with ANDROID_KEYSTORE`,
      found: () => process.env[name],
    })),
  ]);
  // Gradle would look for a relative path in its own folder.
  process.env.ANDROID_KEYSTORE = resolve(ANDROID_KEYSTORE);
} else {
  console.log(
    "ANDROID_KEYSTORE is not set, so the debug key signs: it installs, but no store takes it.",
  );
}

installPackages();
addRustTargets(TARGETS);
const config = await stage(TARGETS, NOTICES_RESOURCE);
tauri(["android", "build", "--apk", "--aab", "--ci", ...config, ...process.argv.slice(2)]);
