<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";
  import Languages from "@lucide/svelte/icons/languages";
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import SunMoon from "@lucide/svelte/icons/sun-moon";
  import Volume from "@lucide/svelte/icons/volume-2";
  import { navigation } from "../../app/navigation.svelte";
  import { session } from "../../app/session.svelte";
  import { matchCue } from "../../audio/cues";
  import { play } from "../../audio/speaker";
  import { ANIMATION_SPEED, LINE_MS, type Settings } from "../../backend";
  import Button from "../../components/Button.svelte";
  import Group from "../../components/Group.svelte";
  import Row from "../../components/Row.svelte";
  import Screen from "../../components/Screen.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import Slider from "../../components/Slider.svelte";
  import { formatPercent, languages, nameOfLanguage, t } from "../../locales";
  import Credits from "./Credits.svelte";
  import TileSets from "./TileSets.svelte";

  const THEMES = ["system", "night", "day"] as const;

  const settings = $derived(session.view.settings);
  const change = (changes: Partial<Settings>): Promise<boolean> => session.changeSettings(changes);

  async function changeVolume(volume: number): Promise<void> {
    if (await change({ volume })) play(matchCue(3));
  }
</script>

<Screen title={t("settings-title")} width="50rem">
  <Group icon={LayoutGrid} title={t("settings-tiles")}><TileSets /></Group>
  <div class="columns">
    <Group icon={SunMoon} title={t("settings-theme")}>
      <Segmented
        label={t("settings-theme")}
        options={THEMES.map((value) => ({ value, label: t(`theme-${value}`) }))}
        bind:value={() => settings.theme, (theme) => change({ theme })}
      />
      <Slider
        label={t("settings-line")}
        value={settings.lineMs}
        {...LINE_MS}
        step={50}
        format={(ms) => t("settings-seconds", { seconds: ms / 1000 })}
        onchange={(lineMs) => change({ lineMs })}
      />
      <Slider
        label={t("settings-speed")}
        value={settings.animationSpeed}
        {...ANIMATION_SPEED}
        step={25}
        format={formatPercent}
        onchange={(animationSpeed) => change({ animationSpeed })}
      />
    </Group>
    <Group icon={Volume} title={t("settings-play")}>
      <Row
        label={t("settings-sound")}
        checked={!settings.muted}
        onclick={() => change({ muted: !settings.muted })}
      />
      <Slider
        label={t("settings-volume")}
        value={settings.volume}
        min={0}
        max={100}
        step={5}
        format={formatPercent}
        disabled={settings.muted}
        onchange={changeVolume}
      />
      {#if navigator.maxTouchPoints > 0}
        <Row
          label={t("settings-haptics")}
          checked={settings.haptics}
          onclick={() => change({ haptics: !settings.haptics })}
        />
      {/if}
      <Row
        label={t("settings-clock")}
        detail={t("settings-clock-about")}
        checked={settings.showClock}
        onclick={() => change({ showClock: !settings.showClock })}
      />
    </Group>
  </div>
  <Group icon={Languages} title={t("settings-language")}>
    <Segmented
      label={t("settings-language")}
      options={[
        { value: null, label: t("language-system") },
        ...languages.map((tag) => ({ value: tag, label: nameOfLanguage(tag), lang: tag })),
      ]}
      bind:value={() => settings.language, (language) => change({ language })}
    />
  </Group>
  <Button plain data-action="credits" icon={Heart} onclick={() => navigation.open(Credits)}>
    {t("credits-title")}
  </Button>
</Screen>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 14px;
  }
</style>
