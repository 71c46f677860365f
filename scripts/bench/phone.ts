// The page in Chromium at a phone's size, with the processor slowed.
import { openGame } from "../../tests/support/browser.ts";
import { APP_BOARDS } from "./boards.ts";
import type { Figure, Target } from "./figures.ts";
import { playScenes } from "./scenes.ts";
import { probeOf } from "./window.ts";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, touch: true };
const SLOWDOWN = 4;
const none: Target = { text: "none", isMet: ({ median }) => median === 0 };

export async function phone(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const { page, close } = await openGame({ ...PHONE, build: "release" });
  try {
    const probe = probeOf(page);
    const devtools = await page.context().newCDPSession(page);
    const slow = (rate: number) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
    for (const board of APP_BOARDS) {
      const longest: number[] = [];
      await playScenes(page, board, async (scene, play) => {
        await probe.watchLongTasks();
        await slow(SLOWDOWN);
        await play();
        await slow(1);
        const tasks = await probe.takeLongTasks();
        const what = `tasks over 50 ms, ${scene}`;
        figures.push({ what, board: board.name, unit: "", median: tasks.length, target: none });
        longest.push(...tasks);
      });
      if (longest.length === 0) continue;
      const median = Math.max(...longest);
      figures.push({ what: "the longest of them", board: board.name, unit: "ms", median });
    }
  } finally {
    await close();
  }
  return figures;
}
