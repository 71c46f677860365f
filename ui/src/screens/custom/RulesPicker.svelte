<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import type { Link, Rules, ShiftOption } from "../../backend";
  import Group from "../../components/Group.svelte";
  import Option from "../../components/Option.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { SHIFT_ICONS } from "../../game/signs";
  import { t } from "../../locales";

  interface Props {
    rules: Rules;
    shifts: ShiftOption[];
    turned: boolean;
  }

  let { rules = $bindable(), shifts, turned }: Props = $props();
  const LINKS: Link[] = ["two-corners", "free"];
  const name = $props.id();

  // In the order of their looks, so that each arrow keeps its place however the board lies.
  const options = $derived(
    shifts.map(({ shift: seen }) => ({
      ...shifts.find((option) => (turned ? option.turned : option.shift) === seen)!,
      seen,
    })),
  );
  const chosen = $derived(options.find(({ shift }) => shift === rules.shift)!);
</script>

<Group title={t("custom-link")}>
  <Segmented
    label={t("custom-link")}
    options={LINKS.map((value) => ({ value, label: t(`link-${value}`) }))}
    bind:value={rules.link}
  />
</Group>
<Group title={t("custom-shift")}>
  <div role="radiogroup" aria-label={t("custom-shift")}>
    {#each options as { shift, seen, allowed } (seen)}
      {const Icon = $derived(seen === "none" ? Ban : SHIFT_ICONS[seen])}
      <Option
        {name}
        title={t(`shift-${seen}`)}
        aria-label={t(`shift-${seen}`)}
        disabled={!allowed}
        checked={shift === rules.shift}
        onchange={() => (rules.shift = shift)}
      >
        <span><Icon size={22} /></span>
      </Option>
    {/each}
  </div>
  <p>
    {t(`shift-${chosen.seen}`)}
    {#if options.some(({ allowed }) => !allowed)}
      <small class="soft">{t("shifts-collapse")}</small>
    {/if}
  </p>
</Group>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 4px;
  }

  span {
    display: grid;
    place-items: center;
  }

  p {
    display: grid;
    margin-top: 4px;
    font-size: 0.9rem;
    font-weight: 800;
    text-align: center;
  }

  small {
    font-weight: 600;
  }
</style>
