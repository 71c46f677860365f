<script lang="ts">
  import { session } from "../../app/session.svelte";
  import Modal from "../../components/Modal.svelte";
  import { t } from "../../locales";
  import Study from "./Study.svelte";
</script>

<Modal label={t("review-open")}>
  <!-- A retry ends the review a moment before this closes. -->
  {#if session.view.review}<Study review={session.view.review} />{/if}
</Modal>
