<script lang="ts">
  import Dialog from "../../components/Dialog.svelte";
  import { t } from "../../locales";
  import { tileSets } from "../../tilesets";

  const CREDITS = {
    "credits-art": [
      ...new Set(tileSets.flatMap(({ credit }) => credit ?? [])),
      "Lucide © Lucide Contributors (ISC)",
    ],
    "credits-type": [
      "Fraunces © The Fraunces Project Authors (SIL OFL 1.1)",
      "Nunito © The Nunito Project Authors (SIL OFL 1.1)",
    ],
    "credits-software": ["Tauri (MIT, Apache 2.0)", "Svelte (MIT)", "Fluent (Apache 2.0)"],
  };
</script>

<Dialog title={t("credits-title")}>
  <p>{t("credits-text")}</p>
  {#each Object.entries(CREDITS) as [heading, lines] (heading)}
    <div>
      <h3>{t(heading)}</h3>
      {#each lines as line (line)}<p class="soft" lang="en">{line}</p>{/each}
    </div>
  {/each}
</Dialog>

<style>
  h3 {
    margin-bottom: 4px;
    color: var(--accent);
    font-size: 1rem;
  }

  p {
    font-size: 0.9rem;
  }

  p + p {
    margin-top: 6px;
  }
</style>
