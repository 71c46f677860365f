<!-- @component How long the recent games took, oldest first. The list of them says it in words. -->
<script lang="ts">
  import type { RecordView } from "../../backend";
  import { formatTime, t } from "../../locales";

  const { games }: { games: RecordView[] } = $props();
  const STEP_MS = 20_000;
  const topMs = $derived(
    Math.ceil(Math.max(1, ...games.map(({ timeMs }) => timeMs)) / STEP_MS) * STEP_MS,
  );
</script>

<figure aria-hidden="true">
  <figcaption>
    <h3>{t("records-chart")}</h3>
    <small class="soft"><i></i>{t("records-won")}</small>
    <small class="soft"><i class="unwon"></i>{t("records-not-won")}</small>
  </figcaption>
  <div class="axis soft">
    {#each [topMs, topMs / 2, 0] as ms (ms)}<small>{formatTime(ms)}</small>{/each}
  </div>
  <div class="bars">
    {#each games as { id, ending, timeMs } (id)}
      <i
        class={{ unwon: ending !== "won" }}
        style:height="{(timeMs / topMs) * 100}%"
        title={formatTime(timeMs)}
      ></i>
    {/each}
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto clamp(84px, 100vh - 640px, 180px) / auto minmax(0, 1fr);
    gap: 12px 8px;
    padding-bottom: 6px;
  }

  figcaption {
    display: flex;
    grid-column: span 2;
    align-items: baseline;
    gap: 12px;
  }

  h3 {
    flex: 1;
    font-size: 1.05rem;
  }

  small {
    font-size: 0.74rem;
    line-height: 1;
  }

  i {
    border: 1.5px solid var(--accent);
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }

  .unwon {
    border-color: var(--text-soft);
    background: none;
  }

  small i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 4px;
  }

  .axis {
    display: grid;
    align-content: space-between;
    margin-block: -0.35em;
    text-align: end;
  }

  .bars {
    display: flex;
    align-items: end;
    gap: 3px;
    padding: 0 4px;
    border-bottom: 1px solid var(--border-strong);
    background: linear-gradient(var(--border) 1px, transparent 0) top / 100% 50%;
  }

  .bars i {
    flex: 0 1 22px;
  }
</style>
