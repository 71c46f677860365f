import { FluentBundle, FluentResource } from "@fluent/bundle";

const files = Object.entries(
  import.meta.glob<string>("./*/*.ftl", { eager: true, query: "?raw", import: "default" }),
).map(([path, text]) => ({ language: path.split("/")[1], text }));

/** Every folder here that holds messages. */
export const languages: string[] = [...new Set(files.map((file) => file.language))];

const bundles = new Map<string, FluentBundle>();

/** A language is parsed when it is first used. */
export function bundleFor(language: string): FluentBundle {
  if (!bundles.has(language)) {
    const bundle = new FluentBundle(language, { useIsolating: false });
    for (const file of files) {
      if (file.language === language) bundle.addResource(new FluentResource(file.text));
    }
    bundles.set(language, bundle);
  }
  return bundles.get(language)!;
}
