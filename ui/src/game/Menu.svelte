<script lang="ts">
  import { navigation } from "../app/navigation.svelte";
  import { session } from "../app/session.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Row from "../components/Row.svelte";
  import { t } from "../locales";
  import { menuEntries } from "../screens";
  import { actions } from "./actions";
  import { helpTerms } from "./wording";

  const game = $derived(session.game);
  // Read once, since the menu pauses the game, and a paused game offers no help.
  const canRestart = actions.restart.enabled(session.game);
  // Where there is a mouse, there is a keyboard.
  const hasKeyboard =
    matchMedia("(any-hover: hover)").matches || document.documentElement.dataset.input === "keys";
  const entries = menuEntries.filter(({ label }) => hasKeyboard || label !== "shortcuts-title");

  function restart(): void {
    navigation.closeAll();
    actions.restart.run();
  }
</script>

<Dialog title={t("menu-title")}>
  <div>
    <Row
      data-menu="restart"
      icon={actions.restart.icon}
      label={t("action-restart")}
      detail={t("restart-about")}
      note={helpTerms(game.helps.restart)}
      disabled={!canRestart}
      onclick={restart}
    />
    <Row
      data-menu="sign"
      icon={actions.sign.icon}
      label={t("action-sign")}
      detail={t("sign-about")}
      note={helpTerms(game.helps.sign)}
      checked={game.sign !== null}
      disabled={!actions.sign.enabled(game)}
      onclick={actions.sign.run}
    />
    <hr />
    {#each entries as { label, icon, screen } (label)}
      <Row data-menu={label} {icon} label={t(label)} onclick={() => navigation.open(screen)} />
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
  }

  hr {
    margin: 8px 0;
    border: solid var(--border);
    border-width: 1px 0 0;
  }
</style>
