<script lang="ts">
  import House from "@lucide/svelte/icons/house";
  import MenuIcon from "@lucide/svelte/icons/menu";
  import { navigation } from "../app/navigation.svelte";
  import { session } from "../app/session.svelte";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locales";
  import Home from "../screens/home/Home.svelte";
  import Menu from "./Menu.svelte";
  import Stats from "./Stats.svelte";
  import { modeDetail, modeName } from "./wording";

  const { mode, practice } = $derived(session.game);
  const detail = $derived(
    practice && mode.type !== "practice" ? t("mode-practice") : modeDetail(mode),
  );
</script>

<div class="header">
  <h1>
    <button
      class="quiet"
      data-action="home"
      title={t("home-title")}
      onclick={() => navigation.open(Home)}
    >
      <House size={18} color="var(--accent)" />
      <span class="name">
        {modeName(mode)}
        {#if detail}<small class="soft">{detail}</small>{/if}
      </span>
    </button>
  </h1>
  <Stats />
  <IconButton
    data-action="menu"
    icon={MenuIcon}
    label={t("menu-title")}
    onclick={() => navigation.open(Menu)}
  />
</div>

<style>
  .header {
    --flow: row;
    position: relative;
    display: grid;
    grid-area: header;
    grid-template-columns: fit-content(36%) 1fr auto;
    margin: 2px 4px 0;
    border: 1px solid var(--border);
    border-radius: 18px;
    background: var(--glass);
  }

  h1 {
    display: grid;
    min-width: 0;
    font-size: min(1rem, 16px);
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 4px 0 10px;
    text-align: start;
  }

  .name {
    display: grid;
    line-height: 1.05;
  }

  small {
    font: 700 max(11px, 0.6em) var(--font);
  }

  @media (min-width: 720px) and (min-height: 521px) {
    .header {
      grid-template-columns: fit-content(40%) 1fr auto;
      justify-self: center;
      gap: 16px;
      width: min(100% - 16px, 42rem);
      min-height: 56px;
      margin: 10px 0 0;
      padding: 4px;
    }

    h1 {
      font-size: min(1.35rem, 28px);
    }

    button {
      gap: 8px;
      padding: 0 12px 0 16px;
    }
  }

  @media (max-height: 520px) and (orientation: landscape) {
    .header {
      --flow: column;
      grid-template: auto 1fr auto / minmax(0, 1fr);
      width: 80px;
      margin: 4px;
    }

    h1 {
      font-size: 15px;
    }

    button {
      flex-direction: column;
      gap: 2px;
      padding: 12px 2px 2px;
      text-align: center;
    }
  }
</style>
