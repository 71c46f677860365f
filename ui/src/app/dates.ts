import { currentLanguage } from "../locales/translate.svelte";

/** Words a date such as `2027-09-15`. It is read and shown in UTC, so no time zone moves it. */
export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(currentLanguage(), { ...parts, timeZone: "UTC" });
}

export function shortDate(date: string): string {
  return formatDate(date, { day: "numeric", month: "short" });
}

/** The first day of the month that is `months` on from `date`. */
export function monthFrom(date: string, months: number): string {
  const day = new Date(date);
  day.setUTCMonth(day.getUTCMonth() + months, 1);
  return day.toISOString().slice(0, 10);
}
