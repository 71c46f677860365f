import type { FluentVariable } from "@fluent/bundle";
import type { Failure } from "../backend";
import { bundleFor, languages } from "./bundles";
import { FALLBACK, negotiate } from "./negotiate";

export { languages };

type Args = Record<string, FluentVariable>;

let language = $state(FALLBACK);

export function currentLanguage(): string {
  return language;
}

/** Switches every text on screen. `null` follows the system. Returns the language now in use. */
export function chooseLanguage(setting: string | null): string {
  const chosen = negotiate(setting ? [setting] : navigator.languages, languages);
  language = chosen;
  return chosen;
}

/** A message that is missing, or that lacks an argument, gives way to the English one. */
function format(key: string, args?: Args): string | undefined {
  for (const tag of [language, FALLBACK]) {
    const bundle = bundleFor(tag);
    const pattern = bundle.getMessage(key)?.value;
    const errors: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, args, errors);
    if (text && errors.length === 0) return text;
  }
}

export function t(key: string, args?: Args): string {
  return format(key, args) ?? key;
}

export function explain(failure: Failure): string {
  return format(`error-${failure.code}`, failure.args) ?? failure.message;
}

/** Picks from a text that comes in several languages, such as the name of a face. */
export function localized(texts: Record<string, string>): string {
  return texts[language] ?? texts[FALLBACK];
}
