<script lang="ts">
  import { journey } from "../../app/journey.svelte";
  import { session } from "../../app/session.svelte";
  import type { Mode, TableView } from "../../backend";
  import Screen from "../../components/Screen.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { modeName, modeTitle } from "../../game/wording";
  import { t } from "../../locales";
  import Empty from "../Empty.svelte";
  import Table from "./Table.svelte";

  let tables = $state.raw<TableView[]>();
  let shown = $state(0);

  function tableName(mode: Mode): string {
    if (mode.type === "shared") return t("records-shared");
    if (mode.type === "pasted") return t("mode-custom");
    return mode.type === "relaxed" ? modeTitle(mode) : modeName(mode);
  }

  function showChosen(strip: HTMLElement): void {
    strip.querySelectorAll("label")[shown].scrollIntoView({ inline: "center", block: "nearest" });
  }

  journey.refresh();
  session.ask({ command: "records" }, "records").then((answer) => {
    tables = answer?.tables;
    const own = tableName(session.game.mode);
    shown = Math.max(0, tables?.findIndex(({ mode }) => tableName(mode) === own) ?? 0);
  });
</script>

<Screen title={t("records-title")} width="56rem">
  {#if tables?.length}
    <div {@attach showChosen}>
      <Segmented
        label={t("records-title")}
        options={tables.map(({ mode }, value) => ({ value, label: tableName(mode) }))}
        bind:value={shown}
      />
    </div>
    {#key shown}<Table table={tables[shown]} />{/key}
  {:else if tables}
    <Empty text={t("records-empty")} />
  {/if}
</Screen>

<style>
  /* A dozen tables would wrap into half of a phone's screen, so there they scroll sideways. */
  @media (max-width: 600px) {
    div {
      height: max-content;
      overflow-x: auto;
      scrollbar-width: none;
    }

    div > :global(*) {
      width: max-content;
      min-width: 100%;
    }
  }
</style>
