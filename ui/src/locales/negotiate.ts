export const FALLBACK = "en";

/** The first wanted language that is on offer. `zh-TW` finds `zh-Hant`, and `en-GB` finds `en`. */
export function negotiate(wanted: readonly string[], offered: string[]): string {
  const candidates = wanted.flatMap((tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return [`${language}-${script}`, language];
    } catch {
      // WebKitGTK reports the "C" locale, which is no language tag.
      return [];
    }
  });
  return candidates.find((tag) => offered.includes(tag)) ?? FALLBACK;
}
