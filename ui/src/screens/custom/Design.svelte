<script lang="ts">
  import type { Custom, Preview, Shape } from "../../backend";
  import Group from "../../components/Group.svelte";
  import Row from "../../components/Row.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { RATIONED } from "../../game/conditions";
  import { formatTime, t } from "../../locales";
  import DifficultyPicker from "../DifficultyPicker.svelte";
  import RulesPicker from "./RulesPicker.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    custom: Custom;
    preview: Preview;
    turned: boolean;
  }

  let { custom = $bindable(), preview, turned }: Props = $props();

  const SHAPES: Shape[] = ["rectangle", "moon", "crescent", "rabbit", "lantern", "gate"];
  const MINUTES = [2, 3, 4, 5, 7, 10, 15, 20, 30, 60];
  const SECONDS = [5, 15, 30, 45, 60, 90, ...MINUTES.map((minutes) => minutes * 60), null];
  const RATIONS = [0, 1, 2, 3, 5, 10, 20, null];

  const range = (least: number, most: number): number[] =>
    Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const sides = $derived(range(1, preview.mostCellsASide));
</script>

<Group title={t("custom-board")}>
  <Stepper label={t("custom-cols")} steps={sides} bind:value={custom.cols} />
  <Stepper label={t("custom-rows")} steps={sides} bind:value={custom.rows} />
  <Stepper
    label={t("custom-kinds")}
    steps={range(1, preview.mostKinds)}
    bind:value={custom.kinds}
  />
  <Stepper
    label={t("custom-stones")}
    steps={range(0, preview.mostStones)}
    bind:value={custom.stones}
  />
</Group>
<Group title={t("custom-shape")}>
  <div class="shapes">
    <Segmented
      label={t("custom-shape")}
      options={SHAPES.map((value) => ({ value, label: t(`shape-${value}`) }))}
      bind:value={custom.shape}
    />
  </div>
</Group>
<RulesPicker bind:rules={custom.rules} shifts={preview.shifts} {turned} />
<Group title={t("difficulty")}><DifficultyPicker bind:value={custom.difficulty} /></Group>
<Group title={t("custom-limits")}>
  <Stepper
    label={t("custom-time")}
    steps={SECONDS}
    format={(seconds) => formatTime(seconds * 1000)}
    bind:value={custom.seconds}
  />
  {#each RATIONED as [, ration] (ration)}
    <Stepper label={t(`ration-${ration}`)} steps={RATIONS} bind:value={custom.rations[ration]} />
  {/each}
  <Row
    label={t("action-sign")}
    detail={t("sign-about")}
    checked={custom.rations.signs !== 0}
    onclick={() => (custom.rations.signs = custom.rations.signs === 0 ? null : 0)}
  />
</Group>

<style>
  .shapes :global(label) {
    flex-basis: 33%;
  }
</style>
