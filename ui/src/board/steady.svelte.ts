import { untrack } from "svelte";

/**
 * Like `$derived`, for a value that every tile reads. Svelte visits all the readers of a derived
 * value whenever it may have changed, which is at each tap. These are visited only if it has.
 */
export function steady<Value>(read: () => Value): () => Value {
  let value = $state.raw(untrack(read));
  $effect.pre(() => {
    value = read();
  });
  return () => value;
}
