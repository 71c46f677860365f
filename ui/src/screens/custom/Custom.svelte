<script lang="ts">
  import Screen from "../../components/Screen.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { wouldTurn } from "../../game/stage.svelte";
  import { keptGame } from "../../game/starting";
  import { t } from "../../locales";
  import Launch from "../Launch.svelte";
  import Design from "./Design.svelte";
  import { Draft } from "./draft.svelte";
  import Paste from "./Paste.svelte";
  import { Pasted } from "./pasted.svelte";
  import Preview from "./Preview.svelte";

  const draft = new Draft();
  const pasted = new Pasted();
  let pasting = $state(pasted.text !== "");

  const { board, problem, choice } = $derived(pasting ? pasted : draft);
  const turned = $derived(!!board && wouldTurn(board));
</script>

<Screen title={t("mode-custom")} width="60rem">
  {#if draft.custom && draft.preview}
    <div class="columns">
      <Segmented
        label={t("mode-custom")}
        options={[
          { value: false, label: t("custom-design") },
          { value: true, label: t("custom-paste") },
        ]}
        bind:value={pasting}
      />
      <div class={["preview", { pasting }]}>
        <Preview {board} {turned} {problem} verdict={pasting} />
      </div>
      <div class="form">
        {#if pasting}
          <Paste {pasted} shifts={draft.preview.shifts} {turned} />
        {:else}
          <Design bind:custom={draft.custom} preview={draft.preview} {turned} />
        {/if}
      </div>
    </div>
  {/if}
  {#snippet actions()}<Launch slot="custom" {choice} kept={keptGame("custom")} />{/snippet}
</Screen>

<style>
  .columns,
  .form {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }

  .preview {
    position: sticky;
    top: -4px;
    z-index: 1;
    height: 31vh;
  }

  /* Whatever takes the focus must not come to rest under the preview. */
  .form :global(:is(input, button)) {
    scroll-margin-top: calc(31vh + 2.5rem);
  }

  /* The keyboard needs the room. */
  .pasting {
    position: static;
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .columns {
      display: grid;
      grid-template: "preview ." auto "preview ." 1fr / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 20px;
    }

    .preview {
      position: sticky;
      top: 0;
      grid-area: preview;
      height: clamp(min(100vh - 90px, 290px), 100vh - 210px, 34rem);
    }
  }
</style>
