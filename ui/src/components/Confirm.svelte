<script lang="ts">
  import { navigation } from "../app/navigation.svelte";
  import Button from "./Button.svelte";
  import type { Question } from "./confirm";
  import Dialog from "./Dialog.svelte";

  const { title, text, yes, no, onyes }: Question & { onyes: () => void } = $props();

  function agree(): void {
    onyes();
    navigation.back();
  }
</script>

<Dialog {title}>
  <p class="soft">{text}</p>
  {#snippet actions()}
    <Button data-action="cancel" data-autofocus onclick={() => navigation.back()}>{no}</Button>
    <Button data-action="confirm" primary onclick={agree}>{yes}</Button>
  {/snippet}
</Dialog>
