<!-- @component The choice of whom to race. -->
<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import type { LucideIcon } from "@lucide/svelte";
  import type { Invitation, Opponent } from "../../backend";
  import { t } from "../../locales";
  import { rivalName, runText } from "../wording";
  import { rivalIcon, STRENGTHS, type Against } from "./rivals";

  let { invitation, against = $bindable() }: { invitation?: Invitation; against: Against } =
    $props();
  const group = $props.id();
</script>

{#snippet option(value: Against, Icon: LucideIcon, name: string, detail: string)}
  <label class={{ wide: value === "run" || value === "nobody" }} data-against={value}>
    <input type="radio" name={group} {value} bind:group={against} />
    <Icon size={28} color="var(--accent)" strokeWidth={1.8} />
    <span><b><bdi>{name}</bdi></b> <small class="soft">{detail}</small></span>
  </label>
{/snippet}

{#snippet rival(value: Against, opponent: Opponent, detail: string)}
  {@render option(value, rivalIcon(opponent), rivalName(opponent), detail)}
{/snippet}

<div role="radiogroup" aria-label={t("race-rival")}>
  {#if invitation?.run}
    {@render rival("run", { type: "friend", name: invitation.name }, runText(invitation.run))}
  {/if}
  {#each STRENGTHS as strength (strength)}
    {@render rival(strength, { type: "computer", strength }, t(`strength-${strength}`))}
  {/each}
  {#if invitation}{@render option("nobody", Coffee, t("race-nobody"), t("race-nobody-about"))}{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }

  label {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: 8px 2px 6px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--hover);
    text-align: center;
  }

  .wide {
    flex-direction: row;
    grid-column: span 3;
    gap: 12px;
    padding: 6px 14px;
    text-align: start;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  input {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  span {
    display: grid;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  b {
    font-size: 0.95rem;
    font-weight: 800;
  }

  small {
    font-size: 0.8rem;
  }
</style>
