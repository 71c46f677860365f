import type { Mistake, ReviewStep, ReviewView, Standing } from "../../backend";
import { t } from "../../locales";
import { inSeconds } from "../wording";

/** The number of the move that was the mistake. */
export function moveOf({ step }: Mistake, steps: ReviewStep[]): number {
  return steps[step + 1].matches;
}

/** The whole review in a sentence. */
export function verdict({ steps, mistakes, analysing }: ReviewView): string {
  if (analysing) return t("verdict-analysing");
  const last = mistakes.at(-1);
  if (last && steps.at(-1)!.standing === "winnable") {
    return t("verdict-recovered", { count: mistakes.length });
  }
  if (last) {
    return t(last.proved ? "verdict-lost" : "verdict-doubtful", { move: moveOf(last, steps) });
  }
  if (steps[0].standing === "lost") return t("verdict-hopeless");
  const flawless = steps.every(({ standing }) => standing === "winnable");
  return t(flawless ? "verdict-flawless" : "verdict-unclear");
}

/** What led to the position at the cursor. */
export function stepText({ steps, cursor, pairs }: ReviewView): string {
  const { via, matches, tookMs } = steps[cursor];
  return t(`step-${via}`, { move: matches, moves: pairs, seconds: inSeconds(tookMs) });
}

export interface Stretch {
  standing: Standing;
  length: number;
}

/** Neighbouring steps that stand alike, taken together. */
export function stretches(steps: ReviewStep[]): Stretch[] {
  const found: Stretch[] = [];
  for (const { standing } of steps) {
    const last = found.at(-1);
    if (last?.standing === standing) last.length++;
    else found.push({ standing, length: 1 });
  }
  return found;
}
