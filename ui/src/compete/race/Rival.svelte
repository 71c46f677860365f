<!-- @component The rival in a race: who it is, its board as it stands, and who is ahead. -->
<script lang="ts">
  import { session } from "../../app/session.svelte";
  import type { RivalView } from "../../backend";
  import { t } from "../../locales";
  import { facesOf } from "../../game/faces.svelte";
  import MiniBoard from "../MiniBoard.svelte";
  import { rivalName } from "../wording";
  import Lead from "./Lead.svelte";
  import { rivalIcon } from "./rivals";

  interface Props {
    rival: RivalView;
    /** A column beside the board, and not a strip above it. */
    beside: boolean;
    /** Its width as a column, or its height as a strip. */
    depth: number;
    turned: boolean;
  }

  const { rival, beside, depth, turned }: Props = $props();
  /** What the margins, border and padding take. */
  const FRAME = 14;

  const faces = facesOf(() => rival.board);
  const Icon = $derived(rivalIcon(rival.opponent));
  const name = $derived(rivalName(rival.opponent));
  const room = $derived(
    beside ? { width: depth - FRAME, height: 200 } : { width: 190, height: depth - FRAME },
  );
  const covered = $derived(session.game.covered);
  const board = $derived(covered ? { ...rival.board, tiles: [], stones: [] } : rival.board);
</script>

<section
  class={{ beside, slim: depth < (beside ? 120 : 72) }}
  style:--depth="{depth}px"
  aria-label={t("rival-label", { name })}
  data-rival
>
  <div class="picture">
    <MiniBoard {board} {room} {turned} faces={faces()} />
    {#if board.tiles.length === 0}<span><Icon size={28} /></span>{/if}
  </div>
  <div class="words">
    <bdi data-rival-name>{name}</bdi>
    <Lead {rival} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    align-self: center;
    gap: 12px;
    width: min(100% - 8px, 26rem);
    height: calc(var(--depth) - 4px);
    margin-bottom: 4px;
    padding: 4px 14px 4px 6px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--glass);
    font-size: min(1rem, 20px);
  }

  .beside {
    flex-direction: column;
    gap: 6px;
    width: calc(var(--depth) - 4px);
    height: auto;
    margin: 0 4px 0 0;
    padding: 8px 4px 10px;
    text-align: center;
  }

  .picture {
    position: relative;
  }

  span {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--plate);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    min-width: 0;
    line-height: 1.15;
  }

  .beside .words {
    width: 100%;
  }

  .beside:not(.slim) .words {
    padding-inline: 8px;
  }

  .slim {
    font-size: 12px;
  }

  /* In the middle, it would peep out from behind the card that starts the race. */
  .beside.slim {
    align-self: start;
  }

  .beside.slim bdi {
    max-height: 2.4em;
    white-space: normal;
  }

  bdi {
    overflow: hidden;
    font: 600 1.05em var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
