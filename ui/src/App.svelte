<script lang="ts">
  import { applySettings } from "./app/appearance.svelte";
  import Backdrop from "./app/Backdrop.svelte";
  import Crash from "./app/Crash.svelte";
  import Layer from "./app/Layer.svelte";
  import { navigation } from "./app/navigation.svelte";
  import { session } from "./app/session.svelte";
  import Toasts from "./app/Toasts.svelte";
  import Sounds from "./audio/Sounds.svelte";
  import { takeBackButton } from "./backend";
  import Game from "./game/Game.svelte";

  const anythingOpen = $derived(navigation.layers.length > 0);

  $effect.pre(() => applySettings(session.settings));

  // With nothing open, Back is left to the system, which leaves the app.
  $effect(() => {
    if (anythingOpen) return takeBackButton(() => navigation.back());
  });

  $effect(() => navigation.holdClock());

  // A page that reloads is hidden too, and a reload must change nothing.
  let unloading = false;

  function pauseIfHidden(): void {
    if (document.hidden && !unloading && session.loaded && session.game.clock.running) {
      session.send({ command: "pause" });
    }
  }
</script>

<svelte:window onbeforeunload={() => void (unloading = true)} />
<svelte:document onvisibilitychange={pauseIfHidden} />

<Backdrop />

<svelte:boundary onerror={(error) => session.reportFault(error)}>
  {#if session.loaded}
    <Game />
    <Sounds />
    {#each navigation.layers as layer (layer)}
      <Layer {layer} />
    {/each}
    {#if !anythingOpen}<Toasts />{/if}
  {:else if session.failure}
    <Crash />
  {/if}

  {#snippet failed()}<Crash />{/snippet}
</svelte:boundary>
