<!-- @component The board in a share code, face down so that it cannot be studied before a race. -->
<script lang="ts">
  import type { Invitation } from "../../backend";
  import { t } from "../../locales";
  import MiniBoard from "../MiniBoard.svelte";

  const { invitation }: { invitation: Invitation } = $props();
  const { board, name } = $derived(invitation);
  const { cols, rows, rules, tiles } = $derived(board);

  const facts = $derived([
    t("paste-size", { cols, rows, tiles: tiles.length }),
    rules.link === "free" && t("link-free"),
    rules.shift !== "none" && t(`shift-${rules.shift}`),
  ]);
</script>

<div class="offered" role="status" data-invitation>
  <MiniBoard {board} room={{ width: 116, height: 76 }} />
  <div>
    <!-- The marks keep a name written from right to left from reordering the words around it. -->
    <h3>{name ? t("paste-from", { name: `\u2068${name}\u2069` }) : t("paste-board")}</h3>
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
