<!-- @component The buttons that review and share the game on screen, once it has a result. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import Button from "../components/Button.svelte";
  import { t } from "../locales";
  import { openReview, openShare, ReviewIcon } from "./opening";
</script>

<Button data-action="review" icon={ReviewIcon} onclick={() => openReview(null)}>
  {t("review-open")}
</Button>
<Button data-action="share" icon={Share} onclick={() => openShare(null)}>{t("share-open")}</Button>
