import { existsSync, readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { readManifest, setIds, setPath } from "../../scripts/art/faces";
import { findLookAlikes, rankPairs, type Ranking } from "../../scripts/art/likeness";
import type { LookAlikes } from "../../ui/src/tilesets/manifest";

const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi"];

/** Just under each set's closest pair in any vision. Raise these as faces are redrawn. */
const LEAST_DISTANCE: Record<string, number> = {
  mooncakes: 14,
  animals: 12.5,
  fruit: 11.8,
  mahjong: 12,
  plain: 13,
};
const LEAST_DISTANCE_OF_A_NEW_SET = 10;

/** Rounding differs between processors, and may swap the pairs next to the cut. */
const SLACK = 2;

const pairsOf = (lookAlikes: LookAlikes) =>
  Object.entries(lookAlikes).flatMap(([id, others]) => others.map((other) => `${id}/${other}`));

describe.each(setIds)("%s", (setId) => {
  const { name, faces } = readManifest(setId);
  const lookAlikesPath = setPath(setId, "look-alikes.json");
  let ranking: Ranking;
  beforeAll(async () => {
    ranking = await rankPairs(setId);
  }, 60_000);

  test("has 36 faces and a picture for each, with none left over", () => {
    const pictures = readdirSync(setPath(setId)).filter((file) => file.endsWith(".svg"));
    expect(faces).toHaveLength(36);
    expect(pictures.sort()).toEqual(faces.map(({ id }) => `${id}.svg`).sort());
  });

  test("names every face differently in every language", () => {
    const texts = [name, ...faces.flatMap((face) => [face.name, face.about ?? face.name])];
    for (const language of LANGUAGES) {
      expect(texts.filter((text) => !text[language])).toEqual([]);
      expect(new Set(faces.map((face) => face.name[language])).size).toBe(faces.length);
    }
  });

  test("draws with shapes alone, which look the same in every webview", () => {
    for (const { id } of faces) {
      const svg = readFileSync(setPath(setId, `${id}.svg`), "utf8");
      expect(svg, id).not.toMatch(/<(text|filter|image|script|style)\b/);
    }
  });

  test("keeps its faces apart in every vision", () => {
    const least = LEAST_DISTANCE[setId] ?? LEAST_DISTANCE_OF_A_NEW_SET;
    for (const [vision, pairs] of Object.entries(ranking.visions)) {
      expect(
        pairs.filter(({ distance }) => distance < least),
        vision,
      ).toEqual([]);
    }
  });

  test.runIf(existsSync(lookAlikesPath))("has look-alikes that match its pictures", () => {
    const recorded = pairsOf(JSON.parse(readFileSync(lookAlikesPath, "utf8")));
    const certain = pairsOf(findLookAlikes(ranking, -SLACK));
    const possible = pairsOf(findLookAlikes(ranking, SLACK));
    const stale = [
      ...certain.filter((pair) => !recorded.includes(pair)),
      ...recorded.filter((pair) => !possible.includes(pair)),
    ];
    expect(stale, "run `npm run art:rank`").toEqual([]);
  });
});
