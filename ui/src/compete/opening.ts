import { navigation } from "../app/navigation.svelte";
import { session } from "../app/session.svelte";
import { confirm } from "../components/confirm";
import { startGame } from "../game/starting";
import { t } from "../locales";
import NewRace from "./race/NewRace.svelte";
import Review from "./review/Review.svelte";
import Paste from "./share/Paste.svelte";
import Share from "./share/Share.svelte";

export { default as ReviewIcon } from "@lucide/svelte/icons/chart-no-axes-column";

/** Shows the review that the view holds, until the player leaves it. */
export async function showReview(): Promise<void> {
  await navigation.open(Review);
  if (session.view.review) await session.send({ command: "close_review" });
}

/** `null` is the game on screen. */
export async function openReview(game: string | null): Promise<void> {
  // A double tap must not open it twice.
  const shown = (): boolean => navigation.layers.some(({ component }) => component === Review);
  if ((await session.send({ command: "review", game })) && !shown()) await showReview();
}

/** A review gives the solution away, so a game in progress must end first. */
export async function endAndReview(): Promise<void> {
  if (!session.game.result) {
    const agreed = await confirm({
      title: t("review-end-title"),
      text: t("review-end-text"),
      yes: t("review-end-yes"),
      no: t("replace-no"),
    });
    if (!agreed || !(await session.send({ command: "give_up" }))) return;
  }
  await openReview(null);
}

/** `null` is the game on screen. */
export function openShare(game: string | null): Promise<void> {
  return navigation.open(Share, { game });
}

export function openPaste(): Promise<void> {
  return navigation.open(Paste);
}

export function openRace(): Promise<void> {
  return navigation.open(NewRace);
}

export function raceOwnRun(id: string): Promise<void> {
  return startGame("shared", { type: "race", board: { type: "game", id }, rival: { type: "run" } });
}
