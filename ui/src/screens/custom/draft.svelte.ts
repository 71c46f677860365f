import { session } from "../../app/session.svelte";
import type { BoardView, Choice, Custom, Preview } from "../../backend";

/** Kept while the app runs, so that a look at another screen loses no settings. */
let unplayed: Custom | null = null;

/** The settings being designed, and what the game makes of them. */
export class Draft {
  custom = $state(unplayed);
  preview = $state.raw<Preview>();
  /** The last one that could be drawn, so that a slider does not make it blink. */
  board = $state.raw<BoardView>();
  #sent = "";

  readonly problem = $derived(this.preview?.problem ?? undefined);
  readonly choice: Choice | undefined = $derived(
    this.custom && !this.problem
      ? { type: "custom", custom: $state.snapshot(this.custom) }
      : undefined,
  );

  constructor() {
    $effect(() => {
      unplayed = $state.snapshot(this.custom);
      this.#look(unplayed);
    });
  }

  async #look(custom: Custom | null): Promise<void> {
    const sent = (this.#sent = JSON.stringify(custom));
    const answer = await session.ask({ command: "preview", custom }, "preview");
    if (!answer || sent !== this.#sent) return;
    const { preview } = answer;
    this.custom ??= preview.custom;
    // A change of shape or size can outdate the other settings, which then give way.
    const { rules, stones } = this.custom;
    if (preview.shifts.some(({ shift, allowed }) => shift === rules.shift && !allowed)) {
      rules.shift = "none";
    } else if (stones > preview.mostStones) {
      this.custom.stones = preview.mostStones;
    } else {
      this.preview = preview;
      this.board = preview.board ?? this.board;
    }
  }
}
