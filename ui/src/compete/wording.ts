import type { AnswerOf } from "../app/session.svelte";
import type { Invitation, Opponent, RunSummary } from "../backend";
import { modeTitle } from "../game/wording";
import { formatTime, t } from "../locales";

export function rivalName(opponent: Opponent): string {
  if (opponent.type === "computer") return t(`rival-${opponent.strength}`);
  return (opponent.type === "friend" && opponent.name) || t(`rival-${opponent.type}`);
}

export function invitationTitle({ name }: Invitation): string {
  // The marks keep a name written from right to left from reordering the words around it.
  return name ? t("code-from", { name: `\u2068${name}\u2069` }) : t("code-board");
}

/** How a run went, with nothing that gives the board away. */
export function runText({ ending, timeMs, assisted }: RunSummary): string {
  const outcome = t(`run-${ending}`, { time: formatTime(timeMs) });
  return `${outcome} · ${t(assisted ? "result-assisted" : "result-clean")}`;
}

export function resultLine({ mode, summary, score }: AnswerOf<"code">): string {
  return t("share-line", { game: modeTitle(mode), run: runText(summary), score });
}

/** To a tenth, as a number, so that each language writes it in its own way. */
export function inSeconds(ms: number): number {
  return Math.round(ms / 100) / 10;
}
