// `npm start`: sets up whatever is missing, then opens the game.
import { EXE, run, TARGET } from "./lib/programs.js";
import { buildApp, setUp } from "./lib/setup.js";

setUp();
buildApp();
run(`${TARGET}/debug/mooncake-link${EXE}`, []);
