// Presses and frames in the real webview.
import { APP_BOARDS, LARGEST_IN_APP, SHISEN } from "./boards.ts";
import { quantile, spread, within, type Figure, type Target } from "./figures.ts";
import { playScenes } from "./scenes.ts";
import { inBarePage, inGame, pageOf, probeOf } from "./window.ts";

const MOVING_MS = 3000;

const prompt: Target = {
  text: `8 / 16 at ${SHISEN.name}, twice that at ${LARGEST_IN_APP.name}`,
  isMet({ board, median, p99 }) {
    const scale = board === LARGEST_IN_APP.name ? 2 : 1;
    return median < 8 * scale && p99! < 16 * scale;
  },
};

export async function page(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const board of APP_BOARDS) {
    const bare = await inBarePage(board, (app) => probeOf(pageOf(app)).moveImages(MOVING_MS));
    const common = { board: board.name, unit: "ms" };
    const presses = await inGame((app) =>
      playScenes(pageOf(app), board, async (scene, frames) => {
        figures.push({
          what: `frames at p95, ${scene}`,
          median: quantile(await frames(), 0.95),
          baseline: quantile(bare, 0.95),
          target: within(1.25),
          ...common,
        });
      }),
    );
    for (const [sign, times] of Object.entries(presses)) {
      figures.push({ what: `press to ${sign}`, ...spread(times), target: prompt, ...common });
    }
  }
  return figures;
}
