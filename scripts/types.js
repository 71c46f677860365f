// `npm run types`: rewrites the page's types from the Rust ones. Not a one-liner, for Windows' sake.
import { run } from "./lib/programs.js";

run("cargo", ["test", "--package", "mooncake-play", "--test", "typescript"], {
  env: { ...process.env, UPDATE_TYPES: "1" },
});
