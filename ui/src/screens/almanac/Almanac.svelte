<script lang="ts">
  import Plate from "../../board/Plate.svelte";
  import Screen from "../../components/Screen.svelte";
  import { currentLanguage, localized, t } from "../../locales";
  import { tileSets } from "../../tilesets";

  const entries = tileSets.flatMap(({ faces }) => faces).filter(({ about }) => about);
  const readsChinese = $derived(currentLanguage().startsWith("zh"));
</script>

<Screen title={t("almanac-title")} width="62rem">
  <p class="soft">{t("almanac-text")}</p>
  <ul>
    {#each entries as { art, name, about } (art)}
      <li>
        <div class="tile"><Plate {art} /></div>
        <div class="words">
          <h3>{localized(name)}</h3>
          {#if !readsChinese}<b lang="zh-Hans">{name["zh-Hans"]}</b>{/if}
          <p class="soft">{localized(about!)}</p>
        </div>
      </li>
    {/each}
  </ul>
</Screen>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 10px;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
    padding: 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  .tile {
    --cell: 80px;
    position: relative;
    box-sizing: content-box;
    width: var(--cell);
    height: calc(var(--cell) * 1.1);
    border: 3px solid transparent;
    border-radius: 20px;
    background: var(--mat);
  }

  .words {
    display: grid;
    flex: 1 1 10rem;
    gap: 2px;
  }

  h3 {
    font-size: 1.08rem;
  }

  b {
    color: var(--accent);
    font-size: 0.95rem;
    font-weight: 600;
    letter-spacing: 0.08em;
  }

  li p {
    font-size: 0.85rem;
  }
</style>
