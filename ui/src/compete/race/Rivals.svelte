<!-- @component The choice of whom to race. -->
<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import type { LucideIcon } from "@lucide/svelte";
  import type { Invitation, Opponent } from "../../backend";
  import Option from "../../components/Option.svelte";
  import { t } from "../../locales";
  import { rivalName, runText } from "../wording";
  import { rivalIcon, STRENGTHS, type Against } from "./rivals";

  let { invitation, against = $bindable() }: { invitation?: Invitation; against: Against } =
    $props();
  const group = $props.id();
</script>

{#snippet option(value: Against, Icon: LucideIcon, name: string, detail: string)}
  <div class={["place", { wide: value === "run" || value === "nobody" }]} data-against={value}>
    <Option name={group} checked={value === against} onchange={() => (against = value)}>
      <span class="rival">
        <Icon size={28} color="var(--accent)" strokeWidth={1.8} />
        <span class="words"><b><bdi>{name}</bdi></b> <small class="soft">{detail}</small></span>
      </span>
    </Option>
  </div>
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
  [role="radiogroup"] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.5rem, 30%), 1fr));
    gap: 6px;
  }

  .place {
    display: grid;
    container-type: inline-size;
  }

  .wide {
    grid-column: 1 / -1;
  }

  .rival {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px 12px;
    padding: 8px 2px 6px;
    text-align: center;
  }

  @container (min-width: 240px) {
    .rival {
      flex-direction: row;
      padding: 6px 14px;
      text-align: start;
    }
  }

  .words {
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
