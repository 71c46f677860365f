<script lang="ts">
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { t } from "../locales";
</script>

<main>
  <h1 class="spoken">{t("app-name")}</h1>
  <Card role="alert" title={t("crash-title")} text={t("crash-text")}>
    <Button primary data-action="reload" onclick={() => location.reload()}>
      {t("crash-reload")}
    </Button>
  </Card>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 16px;
  }
</style>
