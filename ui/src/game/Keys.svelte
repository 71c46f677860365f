<!-- @component The keys that work wherever the focus is, while nothing is open above the game. -->
<script lang="ts">
  import { navigation } from "../app/navigation.svelte";
  import { session } from "../app/session.svelte";
  import type Board from "../board/Board.svelte";
  import { zoomOfKey } from "../board/camera";
  import { allShortcuts, spell } from "./shortcuts";

  const { board }: { board?: Board } = $props();

  function meaning(key: string): (() => unknown) | undefined {
    if (key.startsWith("Arrow") && !session.game.covered) return () => board?.focus();
    const factor = zoomOfKey(key);
    if (factor) return () => board?.zoom(factor);
    if (key === "Escape") return () => session.send({ command: "deselect" });
    if (key === "P" && session.game.covered) return () => session.send({ command: "resume" });
    return allShortcuts().find(({ keys }) => keys.includes(key))?.run;
  }

  function onkeydown(event: KeyboardEvent): void {
    // A key held down must not spend one help after another.
    if (event.defaultPrevented || event.repeat || event.altKey) return;
    const run = navigation.layers.length === 0 && meaning(spell(event));
    if (!run) return;
    event.preventDefault();
    run();
  }
</script>

<svelte:window {onkeydown} />
