<script lang="ts">
  import type { LevelView } from "../../backend";
  import Dialog from "../../components/Dialog.svelte";
  import Goals from "../../game/Goals.svelte";
  import Stars from "../../game/Stars.svelte";
  import { levelTerms } from "../../game/conditions";
  import Terms from "../../game/Terms.svelte";
  import { t } from "../../locales";
  import Launch from "../Launch.svelte";
  import Outline from "./Outline.svelte";

  const { level }: { level: LevelView } = $props();
</script>

<Dialog title={t("mode-level", { level: level.number })}>
  {#if level.introduces}
    <p><b>{t("level-new")}</b> {t(`intro-${level.introduces}`)}</p>
  {/if}
  <div class="board">
    <Outline shape={level.shape} />
    <div class="facts">
      {#if level.bestScore !== null}
        <div class="best">
          <Stars count={level.stars} size={16} />
          {t("level-best", { score: level.bestScore })}
        </div>
      {/if}
      <Terms terms={levelTerms(level)} />
    </div>
  </div>
  <Goals starMs={level.starMs} />
  {#snippet actions()}
    <Launch slot="journey" choice={{ type: "journey", level: level.id }} />
  {/snippet}
</Dialog>

<style>
  b {
    padding: 1px 8px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8rem;
    font-weight: 800;
  }

  .board,
  .best {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  .best {
    flex-wrap: wrap;
    gap: 2px 6px;
    font-size: 0.9rem;
    font-weight: 800;
  }

  .facts {
    display: grid;
    gap: 7px;
  }
</style>
