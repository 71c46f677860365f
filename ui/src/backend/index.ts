import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import type { Update } from "./generated";
import { createQueue } from "./queue";

export type * from "./generated";
export { ANIMATION_SPEED, LINE_MS, MAX_NAME_CHARS, STARS_A_LEVEL } from "./generated";
export { isFailure } from "./queue";
export { takeBackButton, vibrate, type Vibration } from "./phone";

/** Calls the game. Calls arrive in the order they were made, once each. */
export const call = createQueue(invoke, crypto.getRandomValues(new Uint32Array(2)).join("-"));

/** Hears the updates that the game sends unasked. */
export async function onPush(listener: (update: Update) => void): Promise<void> {
  await listen<Update>("update", ({ payload }) => listener(payload));
}
