import { STARS_A_LEVEL, type LevelView } from "../backend";
import { session } from "./session.svelte";

export function starsOf(levels: LevelView[]): { stars: number; most: number } {
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  return { stars, most: levels.length * STARS_A_LEVEL };
}

/** The levels as last asked for. A screen that shows or names them refreshes them as it opens. */
class Journey {
  levels = $state.raw<LevelView[]>([]);
  /** The furthest level that can be played. */
  readonly frontier = $derived(this.levels.findLast((level) => level.unlocked));

  async refresh(): Promise<void> {
    const answer = await session.ask({ command: "journey" }, "journey");
    if (answer) this.levels = answer.journey.levels;
  }

  find(id: string): LevelView | undefined {
    return [session.game.level, ...this.levels].find((level) => level?.id === id) ?? undefined;
  }
}

export const journey = new Journey();
