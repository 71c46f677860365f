import type { Effect } from "../backend";
import { Passing } from "./passing.svelte";

type Linked = Extract<Effect, { type: "linked" }>;
type Blocked = Extract<Effect, { type: "blocked" }>;

export const WHY_NOT_MS = 2200;
const LIT_MS = 3000;
/** Long enough for the slides to have begun: each keeps the timing that it began with. */
const SHUFFLE_MS = 400;

/** What is passing over the board. None of it is the state of the game. */
export class Scene {
  matches = $state.raw<Linked[]>([]);
  readonly refusal = new Passing<Blocked>();
  readonly litKind = new Passing<string>();
  readonly shuffling = new Passing<true>();

  play(effect: Effect): void {
    if (effect.type === "stuck" || effect.type === "ended") return;
    this.refusal.clear();
    if (effect.type === "blocked") this.refusal.show(effect, WHY_NOT_MS);
    if (effect.type === "linked") this.matches = [...this.matches, effect];
    if (effect.type === "shuffled") this.shuffling.show(true, SHUFFLE_MS);
    if (effect.type === "advised") this.litKind.clear();
  }

  light(kind: string): void {
    this.litKind.show(kind, LIT_MS);
  }

  finish(match: Linked): void {
    this.matches = this.matches.filter((each) => each !== match);
  }
}
