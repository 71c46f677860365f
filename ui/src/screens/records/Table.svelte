<!-- @component The records of one mode and preset. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { TableView } from "../../backend";
  import Segmented from "../../components/Segmented.svelte";
  import { formatNumber, formatTime, t } from "../../locales";
  import Empty from "../Empty.svelte";
  import Figures from "../Figures.svelte";
  import Chart from "./Chart.svelte";
  import Entry from "./Entry.svelte";

  const { table }: { table: TableView } = $props();
  const LISTS = [
    { value: "clean", label: "result-clean" },
    { value: "assisted", label: "result-assisted" },
    { value: "recent", label: "records-recent" },
  ] as const;

  let list = $state(untrack(() => LISTS.find(({ value }) => table[value].length > 0)!.value));
  const games = $derived(list === "recent" ? table.recent.toReversed() : table[list]);
  const played = $derived(table.mode.type === "arcade" ? "records-stages" : "records-played");
</script>

<div class="columns">
  <div>
    <Figures
      figures={[
        { label: t(played), value: formatNumber(table.played) },
        { label: t("records-won"), value: formatNumber(table.won) },
        { label: t("records-time"), value: formatTime(table.timeMs) },
      ]}
    />
    <Chart games={table.recent} />
  </div>
  <div>
    <Segmented
      label={t("records-list")}
      options={LISTS.map(({ value, label }) => ({ value, label: t(label) }))}
      bind:value={list}
    />
    {#if games.length > 0}
      <ol data-list={list}>
        {#each games as game, index (game.id)}
          <Entry {game} rank={list === "recent" ? undefined : index + 1} />
        {/each}
      </ol>
    {:else}
      <Empty text={t(`records-none-${list}`)} />
    {/if}
  </div>
</div>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 14px 24px;
  }

  .columns > div {
    display: grid;
    flex: 1 1 19rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }

  ol {
    margin-top: -6px;
    padding: 0;
    list-style: none;
  }
</style>
