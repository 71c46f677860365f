import { session } from "../../app/session.svelte";
import type { ReviewView } from "../../backend";
import { clamp } from "../../board/geometry";

const SPEEDS = [1, 2, 4, 0.5];
const SOLUTION_MOVE_MS = 900;
/** A long think is cut short, and the quickest move can still be seen. */
const LONGEST_WAIT_MS = 3000;
const SHORTEST_WAIT_MS = 350;

interface Place {
  step: number;
  solutionMoves: number;
}

/** Moves through a review: along the game as it was played, or along a solution from one step. */
export class Replay {
  playing = $state(false);
  speed = $state(1);
  /** Stepping and playing follow the solution. */
  solving = $state(false);
  readonly #review: () => ReviewView;
  /** The newest place asked for, until it is shown. A scrub skips those in between. */
  #wanted: Place | undefined;
  #touched = false;

  get review(): ReviewView {
    return this.#review();
  }

  readonly #solution = $derived(this.solving ? this.review.solution : null);
  readonly at = $derived(this.#solution?.shown ?? this.review.cursor);
  readonly end = $derived(this.#solution?.length ?? this.review.steps.length - 1);
  readonly mistake = $derived(
    this.solving ? undefined : this.review.mistakes.find(({ step }) => step === this.at),
  );
  readonly #waitMs = $derived(
    this.solving
      ? SOLUTION_MOVE_MS
      : clamp(this.review.steps[this.at + 1]?.tookMs ?? 0, SHORTEST_WAIT_MS, LONGEST_WAIT_MS),
  );

  constructor(review: () => ReviewView) {
    this.#review = review;

    $effect(() => {
      if (!this.playing) return;
      const next = this.at + 1;
      const timer = setTimeout(() => this.#playTo(next), this.#waitMs / this.speed);
      return () => clearTimeout(timer);
    });

    // The review opens on its point, unless the player has begun to look around.
    $effect(() => {
      const last = this.review.mistakes.at(-1);
      if (last && !this.review.analysing && !this.#touched) this.jump(last.step);
    });

    $effect(() => () => (this.#wanted = undefined));
  }

  /** To a position of the game itself. */
  jump(step: number): void {
    this.solving = false;
    this.moveTo(step);
  }

  moveTo(index: number): void {
    this.playing = false;
    this.#seek(index);
  }

  stepBy(steps: number): void {
    const from = this.solving ? this.#wanted?.solutionMoves : this.#wanted?.step;
    this.moveTo((from ?? this.at) + steps);
  }

  /** To the next mistake, going round to the first. */
  nextMistake(): void {
    const { mistakes, cursor } = this.review;
    this.jump((mistakes.find(({ step }) => step > cursor) ?? mistakes[0]).step);
  }

  togglePlaying(): void {
    this.#touched = true;
    this.playing = !this.playing;
    if (this.playing && this.at === this.end) this.#seek(0);
  }

  toggleSolution(): void {
    if (this.solving) return this.jump(this.review.cursor);
    this.#touched = this.solving = this.playing = true;
  }

  changeSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }

  #playTo(index: number): void {
    if (index >= this.end) this.playing = false;
    this.#seek(index);
  }

  async #seek(index: number): Promise<void> {
    const to = clamp(index, 0, this.end);
    const busy = this.#wanted !== undefined;
    this.#touched = true;
    this.#wanted = this.solving
      ? { step: this.review.cursor, solutionMoves: to }
      : { step: to, solutionMoves: 0 };
    while (!busy && this.#wanted) {
      const place: Place = this.#wanted;
      await session.send({ command: "review_seek", ...place });
      if (this.#wanted === place) this.#wanted = undefined;
    }
  }
}
