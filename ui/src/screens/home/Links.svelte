<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Flag from "@lucide/svelte/icons/flag";
  import { menuEntries } from "..";
  import { navigation } from "../../app/navigation.svelte";
  import { openPaste, openRace } from "../../compete";
  import { t } from "../../locales";
</script>

<nav>
  <button class="quiet" data-action="race" title={t("race-about")} onclick={openRace}>
    <Flag size={21} color="var(--accent)" />
    {t("race-open")}
  </button>
  <button class="quiet" data-action="paste-code" title={t("code-about")} onclick={openPaste}>
    <ClipboardPaste size={21} color="var(--accent)" />
    {t("code-open")}
  </button>
  {#each menuEntries.filter(({ home }) => home) as { label, icon: Icon, screen } (label)}
    <button class="quiet" data-menu={label} onclick={() => navigation.open(screen)}>
      <Icon size={21} color="var(--accent)" />
      {t(label)}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    grid-area: links;
    justify-self: center;
    align-content: center;
    width: min(100%, 40rem);
    padding: 2px 4px;
    border: 1px solid var(--border);
    border-radius: 18px;
    background: var(--glass);
  }

  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 2px;
    min-width: max(var(--target), 3.9rem);
    padding: 7px 2px 5px;
    overflow-wrap: anywhere;
    font-size: 0.76rem;
    font-weight: 800;
    line-height: 1.1;
  }
</style>
