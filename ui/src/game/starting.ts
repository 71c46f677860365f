import { navigation } from "../app/navigation.svelte";
import { session } from "../app/session.svelte";
import type { Choice, Command, InProgress, Slot } from "../backend";
import { confirm } from "../components/confirm";
import { formatTime, t } from "../locales";
import { modeName } from "./wording";

/** The game in progress in a slot. */
export function keptGame(slot: Slot): InProgress | undefined {
  return session.view.inProgress.find((game) => game.slot === slot);
}

/** Whether the slot is free, or the player agrees to lose the game in it. */
export async function mayReplace(slot: Slot): Promise<boolean> {
  // A tap still on its way may be about to start the game.
  await session.send({ command: "view" });
  const kept = keptGame(slot);
  if (!kept) return true;
  const progress = { tiles: kept.tilesLeft, time: formatTime(kept.elapsedMs) };
  return confirm({
    title: t("replace-title"),
    text: t("replace-text", { game: modeName(kept.mode), ...progress }),
    yes: t("replace-yes"),
    no: t("replace-no"),
  });
}

async function replace(slot: Slot, command: Command): Promise<void> {
  if ((await mayReplace(slot)) && (await session.send(command))) navigation.closeWithoutResuming();
}

/** Deals a game, after asking about any in its slot, and closes whatever is open. */
export function startGame(slot: Slot, choice: Choice): Promise<void> {
  return replace(slot, { command: "new_game", choice });
}

export function nextGame(): Promise<void> {
  return replace(session.game.slot, { command: "next_game" });
}

/** Goes back to the game kept in a slot, and closes whatever is open. */
export async function continueGame(slot: Slot): Promise<void> {
  if (!(await session.send({ command: "open", slot }))) return;
  navigation.closeWithoutResuming();
  if (session.game.phase === "paused") await session.send({ command: "resume" });
}
