import { session } from "../app/session.svelte";
import type { BoardView } from "../backend";
import { chooseFaces, type Face } from "../tilesets";

/** A board's faces in the player's tile set. They are chosen once a game, and not once a view. */
export function facesOf(board: () => BoardView): () => Map<string, Face> {
  const kinds = $derived(board().kinds.join(""));
  const seed = $derived(board().faceSeed);
  const tileSet = $derived(session.view.settings.tileSet);
  const faces = $derived(chooseFaces(tileSet, [...kinds], seed));
  return () => faces;
}
