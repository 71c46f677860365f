<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { session } from "../app/session.svelte";
  import { t } from "../locales";
  import Control from "./Control.svelte";

  // Without this much room, restart and the live sign are in the menu alone.
  const roomy = new MediaQuery("(min-width: 720px) and (min-height: 521px)");
</script>

<div role="group" aria-label={t("controls-label")}>
  <Control name="new-game" />
  {#if roomy.current}<Control name="restart" />{/if}
  <Control name="undo" />
  <Control name="redo" />
  <Control name="hint" />
  <Control name="shuffle" />
  {#if roomy.current}<Control name="sign" pressed={session.game.sign !== null} />{/if}
  <Control name="pause" />
</div>

<style>
  div {
    --largest-label: 11px;
    display: grid;
    grid-area: dock;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    min-height: 54px;
    margin: 2px 4px 3px;
    padding: 0 4px;
    border: 1px solid var(--border);
    border-radius: 18px;
    background: var(--glass);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    div {
      --largest-label: 16px;
      justify-self: center;
      width: min(100% - 16px, 42rem);
      min-height: 64px;
      margin: 8px 0 12px;
      padding: 4px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    div {
      grid-auto-flow: row;
      width: 68px;
      margin: 4px;
      padding: 4px 0;
    }
  }
</style>
