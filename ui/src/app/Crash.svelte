<script lang="ts">
  import Button from "../components/Button.svelte";
  import Card from "../components/Card.svelte";
  import { t } from "../locales";
</script>

<main role="alert">
  <Card title={t("crash-title")} text={t("crash-text")}>
    <Button primary onclick={() => location.reload()}>{t("crash-reload")}</Button>
  </Card>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 16px;
  }
</style>
