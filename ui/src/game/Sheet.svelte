<!-- @component A score, item by item. -->
<script lang="ts">
  import type { ScoreSheet } from "../backend";
  import { formatNumber, t } from "../locales";

  const { score }: { score: ScoreSheet } = $props();
  const ITEMS = ["carried", "matches", "combos", "clear", "speed", "helps"] as const;
  const items = $derived(ITEMS.filter((item) => score[item] > 0));
</script>

<dl>
  {#each items as item (item)}
    <div>
      <dt class="soft">{t(`score-${item}`)}</dt>
      <dd data-score={item}>{item === "helps" ? "−" : "+"}{formatNumber(score[item])}</dd>
    </div>
  {/each}
  <div class="total">
    <dt>{t("stat-score")}</dt>
    <dd data-score="total">{formatNumber(score.total)}</dd>
  </div>
</dl>

<style>
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
    padding: 1px 4px;
    font-size: 0.95rem;
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  .total {
    flex-wrap: wrap;
    row-gap: 0;
    font: 600 1.15rem var(--font-display);
  }

  div + .total {
    margin-top: 6px;
    padding-top: 4px;
    border-top: 1px solid var(--border-strong);
  }

  .total dd {
    margin-left: auto;
    color: var(--accent);
    font-size: 1.9rem;
    font-weight: 700;
  }
</style>
