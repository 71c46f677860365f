<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import { allShortcuts } from "../game/shortcuts";
  import { t } from "../locales";

  const ON_THE_BOARD = [
    { label: "key-move", keys: ["←", "↑", "↓", "→"] },
    { label: "key-select", keys: ["Enter", "Space"] },
    { label: "key-find", keys: ["F"] },
    { label: "key-light", keys: ["L"] },
    { label: "key-zoom", keys: ["+", "−"] },
    { label: "key-deselect", keys: ["Esc"] },
  ];
</script>

<Dialog title={t("shortcuts-title")} wide>
  <dl>
    {#each [...ON_THE_BOARD, ...allShortcuts()] as { label, keys } (label)}
      <div>
        <dt>{t(label)}</dt>
        <dd>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    columns: 18rem;
    column-gap: 36px;
  }

  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 7px 0;
    border-top: 1px solid var(--border);
    break-inside: avoid;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
  }

  kbd {
    min-width: 1.9em;
    padding: 2px 7px;
    border: 1px solid var(--border-strong);
    border-bottom-width: 2px;
    border-radius: 7px;
    background: var(--raised);
    font: 800 0.85rem var(--font);
    text-align: center;
  }
</style>
