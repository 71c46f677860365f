<!-- @component Makes a game's share code, and copies it under a line of its results. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import Flag from "@lucide/svelte/icons/flag";
  import { session, type AnswerOf } from "../../app/session.svelte";
  import type { Failure } from "../../backend";
  import { MAX_NAME_CHARS } from "../../backend";
  import Button from "../../components/Button.svelte";
  import Field from "../../components/Field.svelte";
  import Problem from "../../components/Problem.svelte";
  import Row from "../../components/Row.svelte";
  import { t } from "../../locales";
  import { resultLine } from "../wording";
  import Halves from "./Halves.svelte";

  const { game }: { game: string | null } = $props();

  let withRun = $state(true);
  let reply = $state.raw<{ answer?: AnswerOf<"code">; failure?: Failure }>({});
  let copying = $state<"done" | "failed">();
  let codeField = $state<HTMLTextAreaElement>();
  let name = $state(session.view.settings.name);

  async function makeCode(): Promise<void> {
    copying = undefined;
    reply = await session.inquire({ command: "share", game, withRun }, "code");
  }

  function rename(): void {
    session.changeSettings({ name });
    makeCode();
  }

  function toggleRun(): void {
    withRun = !withRun;
    makeCode();
  }

  async function copy(shared: AnswerOf<"code">): Promise<void> {
    try {
      await navigator.clipboard.writeText(`${resultLine(shared)}\n${shared.code}`);
      copying = "done";
    } catch {
      copying = "failed";
      codeField?.focus();
    }
  }

  makeCode();
</script>

<Halves title={t("share-title")}>
  {#if reply.failure}
    <Problem failure={reply.failure} />
  {:else}
    <Field>
      <b>{reply.answer && resultLine(reply.answer)}</b>
      <textarea
        bind:this={codeField}
        class="soft"
        data-code
        aria-label={t("share-code")}
        readonly
        rows="3"
        value={reply.answer?.code}
        onfocus={() => codeField?.select()}></textarea>
    </Field>
  {/if}
  {#snippet second()}
    <Row
      data-action="with-run"
      icon={Flag}
      label={t("share-run")}
      detail={t("share-run-about")}
      checked={withRun}
      onclick={toggleRun}
    />
    <!-- Only a run carries a name. -->
    {#if withRun}<Field label={t("share-name")}>
        <input
          data-name
          maxlength={MAX_NAME_CHARS}
          autocomplete="off"
          bind:value={name}
          oninput={rename}
        />
      </Field>{/if}
  {/snippet}
  {#snippet actions()}
    <p role="status" class={["status", copying ?? "spoken"]}>
      {copying && t(copying === "done" ? "share-sent-tip" : "share-copy-failed")}
    </p>
    <Button
      primary
      data-action="copy"
      data-autofocus
      disabled={!!reply.failure}
      icon={copying === "done" ? Check : Copy}
      onclick={() => reply.answer && copy(reply.answer)}
    >
      {t(copying === "done" ? "share-copied" : "share-copy")}
    </Button>
  {/snippet}
</Halves>

<style>
  b {
    padding: 10px 12px 0;
    font: 600 1.05rem / 1.3 var(--font-display);
    white-space: pre-line;
  }

  .status {
    width: 100%;
    font-size: 0.875rem;
    text-align: center;
  }

  .done {
    color: var(--good);
  }

  .failed {
    color: var(--danger);
  }
</style>
