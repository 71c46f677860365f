import Eye from "@lucide/svelte/icons/eye";
import Lightbulb from "@lucide/svelte/icons/lightbulb";
import Pause from "@lucide/svelte/icons/pause";
import Redo from "@lucide/svelte/icons/redo-2";
import Rewind from "@lucide/svelte/icons/rewind";
import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
import Shuffle from "@lucide/svelte/icons/shuffle";
import Sparkles from "@lucide/svelte/icons/sparkles";
import Undo from "@lucide/svelte/icons/undo-2";
import type { LucideIcon } from "@lucide/svelte";
import { session } from "../app/session.svelte";
import type { GameView, HelpView } from "../backend";
import { nextGame } from "./starting";

/** Something the player can do to the game. Buttons, menus and keys all draw on this. */
export interface Action {
  icon: LucideIcon;
  keys: string[];
  enabled(game: GameView): boolean;
  run(): unknown;
  /** Its price and ration, if it is a help. */
  help?(game: GameView): HelpView;
}

function help(
  command: "hint" | "shuffle" | "undo" | "restart" | "rewind",
  icon: LucideIcon,
  keys: string[],
): Action {
  return {
    icon,
    keys,
    enabled: (game) => game.helps[command].available,
    run: () => session.send({ command }),
    help: (game) => game.helps[command],
  };
}

const table = {
  "new-game": { icon: Sparkles, keys: ["N"], enabled: () => true, run: nextGame },
  hint: help("hint", Lightbulb, ["H"]),
  shuffle: help("shuffle", Shuffle, ["S"]),
  undo: help("undo", Undo, ["Z", "Ctrl+Z"]),
  redo: {
    icon: Redo,
    keys: ["Y", "Ctrl+Y"],
    enabled: (game) => game.canRedo && !game.covered,
    run: () => session.send({ command: "redo" }),
  },
  restart: help("restart", RotateCcw, ["R"]),
  rewind: help("rewind", Rewind, ["B"]),
  sign: {
    icon: Eye,
    keys: ["W"],
    enabled: (game) =>
      game.sign !== null || game.helps.sign.left !== 0 || game.helps.sign.available,
    run: () => session.send({ command: "sign", on: session.game.sign === null }),
    help: (game) => game.helps.sign,
  },
  pause: {
    icon: Pause,
    keys: ["P"],
    enabled: (game) => game.clock.running,
    run: () => session.send({ command: "pause" }),
  },
} satisfies Record<string, Action>;

/** Also its `data-action`, and after `action-` the key of its message. */
export type ActionName = keyof typeof table;
export const actions: Record<ActionName, Action> = table;
