// Presses, buttons and frames in the real webview.
import { APP_BOARDS, LARGEST_IN_APP, SHISEN } from "./boards.ts";
import { quantile, spread, within, type Figure, type Target } from "./figures.ts";
import { playScenes } from "./scenes.ts";
import { deal, inBarePage, inGame, pageOf, probeOf } from "./window.ts";

const MOVING_MS = 3000;
const BUTTON_ROUNDS = 5;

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
    await inGame(async (app) => {
      const presses = await playScenes(pageOf(app), board, async (scene, frames) => {
        figures.push({
          what: `frames at p95, ${scene}`,
          median: quantile(await frames(), 0.95),
          baseline: quantile(bare, 0.95),
          target: within(1.25),
          ...common,
        });
      });
      for (const [sign, times] of Object.entries(presses)) {
        figures.push({ what: `press to ${sign}`, ...spread(times), target: prompt, ...common });
      }
      await deal(pageOf(app), board, "none");
      const clicks = await probeOf(pageOf(app)).timeButtons(BUTTON_ROUNDS);
      for (const [what, times] of Object.entries(clicks)) {
        figures.push({ what: `click to ${what}`, ...spread(times), ...common });
      }
    });
  }
  return figures;
}
