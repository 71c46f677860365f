export { default as AfterGame } from "./AfterGame.svelte";
export * from "./opening";
export { default as Race } from "./race/Race.svelte";
export { default as RaceResult } from "./race/RaceResult.svelte";
