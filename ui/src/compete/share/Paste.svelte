<!-- @component Reads a share code, shows what it holds, and starts its board. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Play from "@lucide/svelte/icons/play";
  import { tick } from "svelte";
  import { session } from "../../app/session.svelte";
  import type { Failure, Invitation } from "../../backend";
  import Button from "../../components/Button.svelte";
  import Field from "../../components/Field.svelte";
  import Problem from "../../components/Problem.svelte";
  import { t } from "../../locales";
  import { startRace, type Against } from "../race/rivals";
  import Rivals from "../race/Rivals.svelte";
  import Halves from "./Halves.svelte";
  import Offered from "./Offered.svelte";

  let text = $state("");
  let invitation = $state.raw<Invitation>();
  let problem = $state.raw<Failure>();
  let against = $state<Against>("nobody");

  async function read({ currentTarget: field }: { currentTarget: HTMLElement }): Promise<void> {
    const { answer, failure } = await session.inquire({ command: "read_code", text }, "invitation");
    invitation = answer?.invitation;
    problem = text.trim() ? failure : undefined;
    against = invitation?.run ? "run" : "nobody";
    if (!invitation) return;
    // The field has done its job, and a phone's keyboard would hide what the code holds.
    await tick();
    field.scrollTo(0, 0);
    field.closest("dialog")?.querySelector<HTMLElement>(".primary")?.focus();
  }
</script>

{#snippet rivals()}<Rivals {invitation} bind:against />{/snippet}

<Halves title={t("code-open")} second={invitation && rivals}>
  <Field label={invitation ? undefined : t("code-tip")}>
    <textarea
      data-code
      data-autofocus
      aria-label={invitation && t("share-code")}
      aria-invalid={problem !== undefined}
      rows={invitation ? 1 : 4}
      class={{ invitation }}
      spellcheck="false"
      autocapitalize="off"
      bind:value={text}
      oninput={read}
      onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
  </Field>
  {#if problem}
    <Problem failure={problem} />
  {:else if invitation}
    <Offered {invitation} />
  {/if}
  {#snippet actions()}
    <Button
      primary
      data-action="start-race"
      icon={against === "nobody" ? Play : Flag}
      disabled={!invitation}
      onclick={() => startRace({ type: "code", text }, against)}
    >
      {t(against === "nobody" ? "code-play" : "race-start")}
    </Button>
  {/snippet}
</Halves>

<style>
  textarea.invitation {
    height: var(--target);
    margin: 0;
    overflow: hidden;
    line-height: var(--target);
  }
</style>
