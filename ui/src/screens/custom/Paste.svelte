<script lang="ts">
  import type { ShiftOption } from "../../backend";
  import Field from "../../components/Field.svelte";
  import Group from "../../components/Group.svelte";
  import { t } from "../../locales";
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
  <Field>
    <textarea
      rows="6"
      aria-label={t("paste-label")}
      placeholder={EXAMPLE}
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      bind:value={pasted.text}></textarea>
  </Field>
  <small class="soft">{t("paste-about")}</small>
</Group>
<RulesPicker bind:rules={pasted.rules} shifts={everyShift} {turned} />

<style>
  textarea {
    letter-spacing: 0.25em;
    white-space: pre;
  }

  small {
    margin-top: 4px;
    font-size: 0.82rem;
  }
</style>
