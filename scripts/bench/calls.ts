// The Tauri commands, from `invoke` in the real webview to the end of any search.
import { APP_BOARDS, SHISEN } from "./boards.ts";
import { median, spread, type Figure, type Target } from "./figures.ts";
import { custom, deal, inBarePage, inGame, pageOf, probeOf } from "./window.ts";

const ROUNDS = 40;
const target: Target = { text: "none over 1 s", isMet: ({ p99 }) => p99! < 1000 };

export async function calls(): Promise<Figure[]> {
  const { nothing } = await inBarePage(SHISEN, (app) =>
    probeOf(pageOf(app)).timeCalls([["nothing"]], ROUNDS),
  );
  const common = { unit: "ms", baseline: median(nothing), target };
  const figures: Figure[] = [];
  await inGame(async (app) => {
    const page = pageOf(app);
    for (const board of APP_BOARDS) {
      await deal(page, board, "down");
      const round: [string, object?][] = [
        ["new_game", { choice: custom(board, "down") }],
        ["view"],
        ["select", { tile: 0 }],
        ["shuffle"],
        ["undo"],
        ["hint"],
        ["give_up"],
        ["share", { game: null, withRun: true }],
        ["records"],
        ["journey"],
      ];
      const times = await probeOf(page).timeCalls(round, ROUNDS);
      for (const [what] of round) {
        figures.push({ what, board: board.name, ...spread(times[what]), ...common });
      }
    }
  });
  return figures;
}
