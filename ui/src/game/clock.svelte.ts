import { session } from "../app/session.svelte";

/** The game's clock between views. It wakes once a second, and only while the clock runs. */
export class Clock {
  #now = $state(0);
  #view = $derived(session.game.clock);
  #sinceView = $derived(this.#view.running ? Math.max(0, this.#now - session.receivedAt) : 0);

  readonly elapsedMs = $derived(this.#view.elapsedMs + this.#sinceView);
  /** `null` without a time limit. */
  readonly leftMs = $derived(
    this.#view.countdown && Math.max(0, this.#view.countdown.leftMs - this.#sinceView),
  );
  readonly isLow = $derived(this.leftMs !== null && this.leftMs <= this.#view.countdown!.lowMs);

  constructor() {
    $effect(() => {
      if (!this.#view.running) return;
      const toNextSecond =
        this.leftMs === null ? 1000 - (this.elapsedMs % 1000) : this.leftMs % 1000;
      const timer = setTimeout(() => (this.#now = performance.now()), toNextSecond || 1000);
      return () => clearTimeout(timer);
    });
  }
}
