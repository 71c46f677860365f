import { session } from "../app/session.svelte";
import { Passing } from "../board/passing.svelte";
import { WHY_NOT_MS } from "../board/scene.svelte";
import { t } from "../locales";
import { missedLuck, mistakeText, whyNot } from "./wording";

/** A wait shorter than this feels instant, and a sign of it would only flicker. */
const NOTICEABLE_MS = 150;
const RESHUFFLE_TOLD_MS = 3000;

/** The one line that most needs saying about the game just now. */
export class Remark {
  #passing = new Passing<string>();
  #thinking = $derived(session.view.thinking);
  #waiting = $state(false);

  readonly text = $derived.by(() => {
    const { advice, luck, phase, covered } = session.game;
    if (this.#waiting && this.#thinking) return t(`thinking-${this.#thinking}`);
    if (this.#passing.current && !covered) return this.#passing.current;
    if (advice?.type === "mistake") return mistakeText(advice);
    if (phase === "ready" && luck && !luck.reached) return missedLuck(luck);
  });

  constructor() {
    $effect(() => {
      this.#waiting = false;
      if (!this.#thinking) return;
      const timer = setTimeout(() => (this.#waiting = true), NOTICEABLE_MS);
      return () => clearTimeout(timer);
    });

    $effect(() =>
      session.effects.subscribe((effect) => {
        this.#passing.clear();
        if (effect.type === "blocked") this.#passing.show(whyNot(effect.why), WHY_NOT_MS);
        if (effect.type === "shuffled" && effect.forced) {
          const seconds = Math.round((session.game.clock.countdown?.reshuffleMs ?? 0) / 1000);
          this.#passing.show(t("reshuffled", { seconds }), RESHUFFLE_TOLD_MS);
        }
      }),
    );
  }
}
