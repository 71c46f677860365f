<!-- @component A board as it will lie on this screen, and a line about it. -->
<script lang="ts">
  import { session } from "../../app/session.svelte";
  import type { BoardView, Failure } from "../../backend";
  import Board from "../../board/Board.svelte";
  import Problem from "../../components/Problem.svelte";
  import { STANDING_LOOKS } from "../../game/signs";
  import { t } from "../../locales";
  import { chooseFaces } from "../../tilesets";
  import Empty from "../Empty.svelte";

  interface Props {
    board?: BoardView;
    turned: boolean;
    problem?: Failure;
    /** Says whether the board can be won. */
    verdict: boolean;
  }

  const { board, turned, problem, verdict }: Props = $props();
  const { checked, settings } = $derived(session.view);
  const faces = $derived(board && chooseFaces(settings.tileSet, board.kinds, board.faceSeed));
</script>

<div class="panel" data-preview>
  <div class={["board", { faded: problem }]}>
    {#if board && faces}<Board {board} {faces} {turned} />{/if}
  </div>
  <div role="status">
    {#if problem}
      <Problem failure={problem} />
    {:else if board && verdict && checked}
      {const { icon: Icon, tone } = $derived(STANDING_LOOKS[checked])}
      <p class={tone} data-checked={checked}><Icon size={18} />{t(`checked-${checked}`)}</p>
    {:else if board}
      <p class="soft">
        {t("board-summary", { cols: board.cols, rows: board.rows, tiles: board.tiles.length })}
        {#if turned}· {t("custom-turned")}{/if}
      </p>
    {:else}
      <Empty text={t("paste-empty")} />
    {/if}
  </div>
</div>

<style>
  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    height: 100%;
    padding: 8px 12px;
  }

  .panel:has(.board:empty) {
    grid-template-rows: auto auto;
    align-content: center;
  }

  .faded {
    opacity: 0.3;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    font-size: 0.86rem;
    font-weight: 800;
    line-height: 1.25;
  }

  .good {
    color: var(--good);
  }

  .danger {
    color: var(--danger);
  }
</style>
