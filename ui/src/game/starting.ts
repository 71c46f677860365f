import { navigation } from "../app/navigation.svelte";
import { session } from "../app/session.svelte";
import type { Choice, Command, InProgress, Slot } from "../backend";
import { confirm } from "../components/confirm";
import { formatTime, t } from "../locales";
import { modeTitle } from "./wording";

/** The game in progress in a slot. */
export function keptGame(slot: Slot): InProgress | undefined {
  return session.view.inProgress.find((game) => game.slot === slot);
}

/** The game in progress in a slot, if it is the one that `choice` would start. */
export function keptAs(slot: Slot, choice: Choice): InProgress | undefined {
  const kept = keptGame(slot);
  const mode: Record<string, unknown> = { ...kept?.mode };
  // A choice and a mode name a level, a day or a preset in the same way.
  const named = Object.entries(choice).filter(([field]) => field in mode);
  return named.every(([field, value]) => mode[field] === value) ? kept : undefined;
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
    text: t("replace-text", { game: modeTitle(kept.mode), ...progress }),
    yes: t("replace-yes"),
    no: t("replace-no"),
  });
}

let starting = false;

/** A second tap that comes before the answer to the first would replace the game it started. */
export async function startOnce(start: () => Promise<unknown>): Promise<void> {
  if (starting) return;
  starting = true;
  await start().finally(() => (starting = false));
}

function replace(slot: Slot, command: Command): Promise<void> {
  return startOnce(async () => {
    if (!(await mayReplace(slot))) return;
    if (await session.send(command)) navigation.closeWithoutResuming();
  });
}

/** Deals a game, after asking about any in its slot, and closes whatever is open. */
export function startGame(slot: Slot, choice: Choice): Promise<void> {
  return replace(slot, { command: "new_game", choice });
}

/** Goes back to the game of this choice if it is in progress, or else starts it. */
export function playGame(slot: Slot, choice: Choice): Promise<void> {
  return keptAs(slot, choice) ? continueGame(slot) : startGame(slot, choice);
}

export async function nextGame(): Promise<void> {
  const { slot, result } = session.game;
  if (session.view.thinking === "deal") return;
  // A won Arcade stage is still in progress, but its run goes on and nothing is lost.
  if (slot === "arcade" && result) await startOnce(() => session.send({ command: "next_game" }));
  else await replace(slot, { command: "next_game" });
}

/** Goes back to the game kept in a slot, and closes whatever is open. */
export async function continueGame(slot: Slot): Promise<void> {
  if (!(await session.send({ command: "open", slot }))) return;
  navigation.closeWithoutResuming();
  if (session.game.phase === "paused") await session.send({ command: "resume" });
}
