import { session } from "../../app/session.svelte";
import type { BoardView, Choice, Failure, Rules } from "../../backend";

/** Half-typed text is rarely a board, so it is read once the typing rests. */
const REST_MS = 250;

/** Kept while the app runs, so that a board can be played and then changed. */
let written: { text: string; rules: Rules } = {
  text: "",
  rules: { link: "two-corners", shift: "none" },
};

/** Board text, and what the game makes of it. */
export class Pasted {
  text = $state(written.text);
  rules = $state({ ...written.rules });
  board = $state.raw<BoardView>();
  problem = $state.raw<Failure>();
  /** Present only while the text on screen is the text that was read. */
  choice = $state.raw<Choice>();

  constructor() {
    $effect(() => {
      written = { text: this.text, rules: { ...this.rules } };
      let current = true;
      this.choice = undefined;
      const timer = setTimeout(async () => {
        const { answer, failure } = written.text.trim()
          ? await session.inquire({ command: "check_board", ...written }, "board")
          : {};
        if (!current) return;
        this.board = answer?.board;
        this.problem = failure;
        this.choice = answer && { type: "pasted", ...written };
      }, REST_MS);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }
}
