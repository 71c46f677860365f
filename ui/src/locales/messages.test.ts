import { describe, expect, test } from "vitest";
import { bundleFor, languages } from "./bundles";

const raw = (files: Record<string, unknown>) => Object.entries(files) as [string, string][];
const messageFiles = raw(
  import.meta.glob("./*/*.ftl", { eager: true, query: "?raw", import: "default" }),
);
const sources = raw(
  import.meta.glob(["../**/*.{svelte,ts}", "!**/*.test.ts", "!**/generated.ts"], {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);
const rustErrors = raw(
  import.meta.glob("../../../src-tauri/crates/{engine,run,play}/src/error.rs", {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);
const manifests = import.meta.glob("../tilesets/*/manifest.json", { eager: true });

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((m) => m[1]);

/** Each message's key, with the variables that it uses. */
function messagesOf(language: string): [string, string[]][] {
  return messageFiles
    .filter(([path]) => path.startsWith(`./${language}/`))
    .flatMap(([, text]) => [...text.matchAll(/^([\w-]+) *=(.*(?:\n +.*)*)/gm)])
    .map(([, key, body]) => [key, [...new Set(captures(body, /\$(\w+)/g))].sort()]);
}

const english = Object.fromEntries(messagesOf("en"));

test("the six languages are all here", () => {
  expect(languages).toEqual(["en", "ja", "ko", "vi", "zh-Hans", "zh-Hant"]);
});

describe.each(languages)("%s", (language) => {
  test("has every message once, with the same variables", () => {
    expect(Object.fromEntries(messagesOf(language))).toEqual(english);
    expect(messagesOf(language)).toHaveLength(Object.keys(english).length);
  });

  test("has no message that fails to parse or to format", () => {
    const bundle = bundleFor(language);
    for (const [key, variables] of messagesOf(language)) {
      const pattern = bundle.getMessage(key)?.value;
      expect(pattern, key).toBeTruthy();
      // With no list to collect errors in, the first one is thrown.
      bundle.formatPattern(pattern, Object.fromEntries(variables.map((name) => [name, 2])));
    }
  });

  test("names and describes every face", () => {
    const texts = Object.values(manifests)
      .flatMap((set) => [set, ...set.faces])
      .flatMap(({ name, about }) => [name, about ?? name]);
    expect(texts.filter((text) => !text[language])).toEqual([]);
  });
});

test("every key that the source spells out, or begins to, has a message", () => {
  const used = (pattern: RegExp) => sources.flatMap(([, text]) => captures(text, pattern));
  const whole = used(/\bt\(\s*"([\w-]+)"/g);
  expect(whole.length).toBeGreaterThan(100);
  expect(whole.filter((key) => !(key in english))).toEqual([]);

  const keys = Object.keys(english);
  const beginnings = used(/\bt\(\s*`([\w-]+)\$/g);
  expect(beginnings.filter((start) => !keys.some((key) => key.startsWith(start)))).toEqual([]);
});

test("every refusal in Rust has wording, which uses only that refusal's fields", () => {
  const refusals = rustErrors
    .flatMap(([, text]) => [
      ...text.match(/^pub enum Error \{.*?^\}/ms)[0].matchAll(/^ {4}([A-Z]\w+)(?:,| \{(.*?)\})/gms),
    ])
    .map(([, name, fields = ""]) => ({
      key: `error${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
      fields: captures(fields, /(\w+): /g).map((field) =>
        field.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
      ),
    }));
  expect(refusals.length).toBeGreaterThan(40);
  const unworded = refusals.filter(
    ({ key, fields }) => !english[key]?.every((name) => fields.includes(name)),
  );
  expect(unworded).toEqual([]);
});
