// Prints the closest pairs of the named sets (all by default) and rewrites their look-alikes.json.
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { setIds, setPath } from "./faces";
import { findLookAlikes, rankPairs } from "./likeness";

const PAIRS_SHOWN = 4;

const named = process.argv.slice(2);
for (const setId of named.length > 0 ? named : setIds) {
  const ranking = await rankPairs(setId);
  console.log(setId);
  for (const [vision, pairs] of Object.entries(ranking.visions)) {
    const closest = pairs
      .slice(0, PAIRS_SHOWN)
      .map(({ ids, distance }) => `${distance.toFixed(1)} ${ids.join("/")}`);
    console.log(`  ${vision.padEnd(13)}${closest.join(", ")}`);
  }
  const filepath = setPath(setId, "look-alikes.json");
  const json = JSON.stringify(findLookAlikes(ranking));
  writeFileSync(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
}
