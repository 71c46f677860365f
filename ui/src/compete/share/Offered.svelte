<!-- @component The board in a share code, face down so that it cannot be studied before a race. -->
<script lang="ts">
  import type { Invitation } from "../../backend";
  import { shiftAsSeen, wouldTurn } from "../../game/stage.svelte";
  import { t } from "../../locales";
  import MiniBoard from "../MiniBoard.svelte";
  import { invitationTitle } from "../wording";

  const { invitation }: { invitation: Invitation } = $props();
  const { board } = $derived(invitation);
  const { cols, rows, rules, tiles } = $derived(board);
  const turned = $derived(wouldTurn(board));

  const facts = $derived([
    t("board-summary", { cols, rows, tiles: tiles.length }),
    rules.link === "free" && t("link-free"),
    rules.shift !== "none" && t(`shift-${shiftAsSeen(board, turned)}`),
  ]);
</script>

<div class="offered" role="status" data-invitation>
  <MiniBoard {board} {turned} room={{ width: 116, height: 76 }} />
  <div>
    <h3>{invitationTitle(invitation)}</h3>
    <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
  </div>
</div>

<style>
  .offered {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  h3 {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
