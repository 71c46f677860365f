<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../components/IconButton.svelte";
  import { explain, t } from "../locales";
  import { session } from "./session.svelte";

  const FAILURE_SHOWN_MS = 8000;

  const notice = $derived(session.view.notices.at(0));

  function forgetFailure(): void {
    session.failure = undefined;
  }

  $effect(() => {
    if (!session.failure) return;
    const timer = setTimeout(forgetFailure, FAILURE_SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet toast(text: string, dismiss: () => void)}
  <div class="toast panel" role="alert">
    <TriangleAlert size={20} />
    <p>{text}</p>
    <IconButton icon={X} label={t("dismiss")} onclick={dismiss} />
  </div>
{/snippet}

<div class="toasts">
  {#if notice}
    {@render toast(t(`notice-${notice.type}`, notice), () =>
      session.send({ command: "dismiss_notice" }),
    )}
  {/if}
  {#if session.failure}{@render toast(explain(session.failure), forgetFailure)}{/if}
</div>

<style>
  .toasts {
    position: fixed;
    inset: calc(var(--safe-top) + 6px) 8px auto;
    z-index: 10;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }

  .toast {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 12px;
    max-width: 34rem;
    padding: 4px 4px 4px 16px;
    border-color: var(--danger);
    border-radius: var(--radius);
    color: var(--danger);
    pointer-events: auto;
    animation: appear var(--quick) ease-out;
  }

  p {
    padding: 6px 0;
    color: var(--text);
    font-size: 0.9rem;
  }
</style>
