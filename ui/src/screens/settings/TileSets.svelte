<!-- @component The tile sets, each shown by three of its faces. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { session } from "../../app/session.svelte";
  import Plate from "../../board/Plate.svelte";
  import Option from "../../components/Option.svelte";
  import { localized, t } from "../../locales";
  import { chooseFaces, tileSets } from "../../tilesets";

  const SAMPLE_SEED = 8;
</script>

<div role="radiogroup" aria-label={t("settings-tiles")}>
  {#each tileSets as { id, name } (id)}
    {const checked = $derived(id === session.view.settings.tileSet)}
    <Option name="tile-set" {checked} onchange={() => session.changeSettings({ tileSet: id })}>
      <span class="option">
        <span class="fan">
          {#each chooseFaces(id, [..."ABC"], SAMPLE_SEED).values() as face (face.id)}
            <span><Plate art={face.art} /></span>
          {/each}
        </span>
        <b>{localized(name)}</b>
        {#if checked}<span class="tick"><Check size={14} strokeWidth={4} /></span>{/if}
      </span>
    </Option>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding-bottom: 4px;
  }

  div > :global(*) {
    flex: 1 1 max(128px, 6rem);
  }

  .option {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 6px;
    padding: 12px 4px 8px;
    text-align: center;
  }

  .fan {
    --cell: 36px;
    display: flex;
    padding: 4px;
    border-radius: 11px;
    background: var(--mat);
  }

  .fan > span {
    position: relative;
    width: var(--cell);
    height: calc(var(--cell) * 1.12);
  }

  b {
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .tick {
    position: absolute;
    top: -5px;
    right: -5px;
    display: grid;
    padding: 4px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
