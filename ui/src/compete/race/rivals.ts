import Bird from "@lucide/svelte/icons/bird";
import Ghost from "@lucide/svelte/icons/ghost";
import Rabbit from "@lucide/svelte/icons/rabbit";
import Turtle from "@lucide/svelte/icons/turtle";
import User from "@lucide/svelte/icons/user-round";
import type { LucideIcon } from "@lucide/svelte";
import type { Opponent, RaceBoard, RivalChoice, Strength } from "../../backend";
import { startGame } from "../../game/starting";

export const STRENGTHS: Strength[] = ["gentle", "steady", "swift"];
const ICONS = { gentle: Turtle, steady: Bird, swift: Rabbit, friend: User, "own-best": Ghost };

export function rivalIcon(opponent: Opponent): LucideIcon {
  return ICONS[opponent.type === "computer" ? opponent.strength : opponent.type];
}

/** Whom to race: the run that came with the board, a computer, or nobody. */
export type Against = "run" | Strength | "nobody";

function choiceOf(against: Against): RivalChoice | null {
  if (against === "nobody") return null;
  return against === "run" ? { type: "run" } : { type: "computer", strength: against };
}

export function startRace(board: RaceBoard, against: Against): Promise<void> {
  return startGame("shared", { type: "race", board, rival: choiceOf(against) });
}
