import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { sheets } from "./scripts/art/sheets.ts";

export default defineConfig({
  root: "ui",
  plugins: [sheets, svelte({ configFile: "../svelte.config.js" })],
  clearScreen: false,
  build: {
    // Safari 16.4 is iOS 16.4 and macOS 13.3, the minimums in tauri.conf.json.
    target: ["chrome111", "safari16.4"],
    modulePreload: { polyfill: false },
  },
  // `tauri dev` looks here, and names a host when the app runs on a phone.
  server: { port: 1420, strictPort: true, host: process.env.TAURI_DEV_HOST },
});
