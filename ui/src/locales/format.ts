import { currentLanguage } from "./translate.svelte";

export function formatNumber(value: number): string {
  return value.toLocaleString(currentLanguage());
}

export function formatPercent(percent: number): string {
  return (percent / 100).toLocaleString(currentLanguage(), { style: "percent" });
}

/** As its own readers write it. */
export function nameOfLanguage(tag: string): string {
  return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
}

/** `4:07`, or `1:04:07` from an hour up. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${lead}:${pad(seconds)}`;
}
