import { journey } from "../app/journey.svelte";
import type { GameView } from "../backend";
import { t } from "../locales";

/** What a finished game is headed with, and what its next game is called. */
export function outcomeWords({ mode, level, result, practice, rival }: GameView): {
  title: string;
  next: string;
} {
  const won = result?.ending === "won";
  const title = t(`ending-${practice ? "practice" : result?.ending}`);
  const told = (key: string, args = {}): string => (practice ? title : t(key, args));
  if (rival) return { title, next: t("race-again") };
  switch (mode.type) {
    case "journey":
      if (!won || !level) return { title, next: t("try-again") };
      return level.id === journey.levels.at(-1)?.id
        ? { title: told("result-journey"), next: t("play-again") }
        : { title: told("result-level", { level: level.number }), next: t("next-level") };
    case "arcade":
      return {
        title: told(won ? "result-stage" : "result-run", { stage: mode.stage }),
        next: t(won ? "next-stage" : "next-run"),
      };
    case "relaxed":
    case "custom":
      return { title, next: t("next-game") };
    default:
      return { title, next: t(won ? "play-again" : "try-again") };
  }
}
