// What it costs to have the game open: launch, memory and the processor at rest.
import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "../../tests/support/app.ts";
import { setIds } from "../art/faces.ts";
import { APP_BOARDS, SHISEN } from "./boards.ts";
import { median, under, within, type Figure } from "./figures.ts";
import { percentOfACore, pss, startedAt } from "./processes.ts";
import { custom, deal, inBarePage, inGame, pageOf, probeOf } from "./window.ts";

const LAUNCHES = 5;
const SETTLE_MS = 1000;
/** Until the last animation is over and the sound device sleeps. */
const FALL_ASLEEP_MS = 6000;
const IDLE_MS = 30_000;
/** The webview collects its garbage when it likes, so memory is the least over this long. */
const REST_SECONDS = 25;
const SHUFFLES = 50;
const GAMES = 200;
const WARM_UP_GAMES = 50;
const GAMES_A_SAMPLE = 10;

async function relaunch(app: App): Promise<{ drawn: number; free: number; memory: number }> {
  const times = { drawn: [] as number[], free: [] as number[] };
  while (times.drawn.length < LAUNCHES) {
    await app.quit();
    await app.launch();
    const { drawn, free } = await probeOf(pageOf(app)).firstPaint();
    const started = startedAt(app.pid!);
    times.drawn.push(drawn - started);
    times.free.push(free - started);
  }
  await sleep(SETTLE_MS);
  return { drawn: median(times.drawn), free: median(times.free), memory: pss(app.pid!) };
}

export async function launch(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const board of APP_BOARDS) {
    const bare = await inBarePage(board, relaunch);
    const game = await inGame(async (app) => {
      await deal(pageOf(app), board, "none");
      return relaunch(app);
    });
    const of = (key: keyof typeof game) => ({
      board: board.name,
      median: game[key],
      baseline: bare[key],
    });
    figures.push(
      { what: "launch to a board", unit: "ms", ...of("drawn") },
      { what: "launch to taking taps", unit: "ms", ...of("free"), target: within(1.25) },
      { what: "memory after launch", unit: "MiB", ...of("memory"), target: within(1.2) },
    );
  }
  return figures;
}

export function endurance(): Promise<Figure[]> {
  return inGame(async (app) => {
    const probe = probeOf(pageOf(app));
    const board = SHISEN.name;
    async function idle(what: string): Promise<Figure> {
      await sleep(FALL_ASLEEP_MS);
      const percent = await percentOfACore(app.pid!, IDLE_MS);
      return { what, board, unit: "% of a core", median: percent, target: under(1) };
    }

    await probe.play((await deal(pageOf(app), SHISEN, "none")).slice(0, 1));
    const figures = [await idle("untouched, with the clock running")];

    async function memoryAtRest(): Promise<number> {
      const samples: number[] = [];
      while (samples.length < REST_SECONDS)
        samples.push(await sleep(1000).then(() => pss(app.pid!)));
      return Math.min(...samples);
    }
    const flat = { board, unit: "MiB", target: within(1.05) };

    const unshuffled = await probe.shuffle().then(memoryAtRest);
    const shuffled = await probe.shuffle(SHUFFLES).then(memoryAtRest);
    figures.push({
      what: `memory at rest after ${SHUFFLES} more shuffles`,
      median: shuffled,
      baseline: unshuffled,
      ...flat,
    });

    let peak = 0;
    async function memoryAfter(games: number): Promise<number> {
      for (let played = 0; played < games; played += GAMES_A_SAMPLE) {
        // Other sizes and faces keep the page painting new pictures and dropping old ones.
        const turn = (played / GAMES_A_SAMPLE) % setIds.length;
        const size = APP_BOARDS[turn % APP_BOARDS.length];
        await probe.deal(custom(size, "none"), { tileSet: setIds[turn] });
        await probe.shortGames(GAMES_A_SAMPLE);
        peak = Math.max(peak, pss(app.pid!));
      }
      return memoryAtRest();
    }
    const baseline = await memoryAfter(WARM_UP_GAMES);
    const memory = await memoryAfter(GAMES - WARM_UP_GAMES);
    const what = `memory at rest after ${GAMES} games (${WARM_UP_GAMES})`;
    figures.push(
      { what, median: memory, baseline, ...flat },
      { what: "the most during those games", board, unit: "MiB", median: peak },
    );

    await probe.play((await deal(pageOf(app), SHISEN, "none")).slice(0, 1));
    await probe.pause();
    return [...figures, await idle("paused")];
  });
}
