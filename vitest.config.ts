import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

// These start real programs and play whole games. The limits only catch a hang.
const wholeApp = {
  fileParallelism: false,
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [svelte()],
        test: {
          name: "unit",
          include: ["ui/src/**/*.test.ts", "tests/art/**/*.test.ts"],
          testTimeout: 60_000,
        },
      },
      { test: { name: "browser", include: ["tests/browser/**/*.test.ts"], ...wholeApp } },
      { test: { name: "app", include: ["tests/app/**/*.test.ts"], ...wholeApp } },
    ],
  },
});
