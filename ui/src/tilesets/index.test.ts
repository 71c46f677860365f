import { describe, expect, test } from "vitest";
import { chooseFaces, tileSets } from ".";
import { pickDistinct } from "./pick";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

const faces = (setId: string, count: number, seed: number) => [
  ...chooseFaces(setId, LETTERS.slice(-count), seed).values(),
];
const ids = (...args: Parameters<typeof faces>) => faces(...args).map(({ id }) => id);

test("mooncakes come first and stand in for an unknown set", () => {
  expect(tileSets[0].id).toBe("mooncakes");
  expect(ids("no-such-set", 9, 1)).toEqual(ids("mooncakes", 9, 1));
});

test("the order and repeats of the kinds do not matter", () => {
  expect(chooseFaces("mooncakes", [..."bAAZb"], 7)).toEqual(
    chooseFaces("mooncakes", [..."AZb"], 7),
  );
});

test("nearly every seed gives a fresh choice", () => {
  const choices = new Set(SEEDS.map((seed) => ids("mooncakes", 9, seed).sort().join()));
  expect(choices.size).toBeGreaterThan(SEEDS.length * 0.95);
});

test("four kinds are all mooncakes, and every mooncake gets its turn", () => {
  const seen = new Set(SEEDS.flatMap((seed) => faces("mooncakes", 4, seed)));
  expect(seen).toEqual(new Set(tileSets[0].faces.filter((face) => face.featured)));
});

test("every game has a classic baked mooncake", () => {
  for (const seed of SEEDS)
    expect(faces("mooncakes", 2, seed).some((face) => face.signature)).toBe(true);
});

test("more kinds than faces are refused", () => {
  expect(() => faces("mooncakes", 37, 0)).toThrow("36 faces for 37 kinds");
});

test("an ordinary face is taken before a featured look-alike", () => {
  const pool = [{ id: "a", featured: true }, { id: "b", featured: true }, { id: "c" }];
  expect(pickDistinct(pool, 2, { a: ["b"], b: ["a"] }, 0)[1].id).toBe("c");
  expect(pickDistinct(pool, 2, {}, 0)[1].featured).toBe(true);
});

describe.each(tileSets.map(({ id }) => id))("%s", (setId) => {
  test("gives each of 36 kinds its own place on the set's sheet", () => {
    const arts = faces(setId, 36, 3).map(({ art }) => art);
    const places = Array.from({ length: 36 }, (_, index) => ({ sheet: setId, index }));
    expect(arts.toSorted((a, b) => a.index - b.index)).toEqual(places);
  });

  test("keeps look-alikes out of a game of nine kinds", async (context) => {
    const { default: alike } = await import(`./${setId}/look-alikes.json`).catch(() =>
      context.skip(),
    );
    for (const seed of SEEDS) {
      const chosen = ids(setId, 9, seed);
      const rivals = chosen.flatMap((id) => alike[id] ?? []);
      expect(
        chosen.filter((id) => rivals.includes(id)),
        `seed ${seed}`,
      ).toEqual([]);
    }
  });
});
