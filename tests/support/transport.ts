import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "./bridge.ts";

/** Carries one call from the page to the game: `send` delivers it once more each time. */
export type Transport = (send: () => Promise<Reply>, name: string) => Promise<Reply>;

export const direct: Transport = (send) => send();

/** Tauri at its worst: calls overtake each other, and one whose reply was lost is sent again. */
export function unreliable({ seed = 1, maxDelayMs = 20, repeatShare = 0.3 } = {}): Transport {
  let state = seed;
  const random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  return async (send) => {
    await sleep(random() * maxDelayMs);
    if (random() < repeatShare) await send();
    const reply = await send();
    await sleep(random() * maxDelayMs);
    return reply;
  };
}
