<script lang="ts">
  import type { ShiftOption } from "../../backend";
  import { t } from "../../locales";
  import Group from "../../components/Group.svelte";
  import type { Pasted } from "./pasted.svelte";
  import RulesPicker from "./RulesPicker.svelte";

  interface Props {
    pasted: Pasted;
    shifts: ShiftOption[];
    turned: boolean;
  }

  const { pasted, shifts, turned }: Props = $props();
  const EXAMPLE = "ABCA\nB#.D\nDCEE";
  // Which shifts suit the text is learnt by trying one: a refusal is shown like any other.
  const everyShift = $derived(shifts.map((option) => ({ ...option, allowed: true })));
</script>

<Group title={t("paste-label")}>
  <textarea
    rows="6"
    aria-label={t("paste-label")}
    placeholder={EXAMPLE}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    bind:value={pasted.text}></textarea>
  <small class="soft">{t("paste-about")}</small>
</Group>
<RulesPicker bind:rules={pasted.rules} shifts={everyShift} {turned} />

<style>
  textarea {
    padding: 10px 12px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--hover);
    font:
      1rem / 1.3 ui-monospace,
      monospace;
    letter-spacing: 0.12em;
    white-space: pre;
    resize: none;
  }

  small {
    margin-top: 4px;
    font-size: 0.82rem;
  }
</style>
