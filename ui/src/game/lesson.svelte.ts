import { session } from "../app/session.svelte";
import { t } from "../locales";

const STEPS = ["lesson-1", "lesson-2", "lesson-3"];

/** The first launch's lesson: a line of text and a marked move, for each of the first matches. */
export class Lesson {
  /** The game that it is being taught on. The text stays to that game's end, or the board would jump. */
  #game = $state<string>();
  #seen = $derived(session.view.settings.lessonSeen);
  #showing = $derived(this.#game === session.game.id);

  readonly texts = $derived(this.#showing ? STEPS.map((key) => t(key)) : undefined);
  readonly step = $derived(Math.min(session.game.matches, STEPS.length - 1));

  /** The move to mark, unless a hint has one of its own. */
  readonly example = $derived.by(() => {
    const { example, covered, advice } = session.game;
    return this.#showing && !covered && !advice ? example : null;
  });

  constructor() {
    $effect.pre(() => {
      if (!this.#seen && session.game.slot === "classic") this.#game = session.game.id;
    });

    $effect(() => {
      if (this.#showing && this.step === STEPS.length - 1 && !this.#seen) this.#learn();
    });
  }

  async dismiss(): Promise<void> {
    await this.#learn();
    this.#game = undefined;
  }

  #learn(): Promise<boolean> {
    return session.changeSettings({ lessonSeen: true });
  }
}
