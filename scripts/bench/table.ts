import { format } from "prettier";
import { BOARDS } from "./boards.ts";
import type { Figure } from "./figures.ts";

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const isMet = (figure: Figure): boolean | undefined => figure.target?.isMet(figure);

function cell(figure: Figure, scale: number): string {
  const { median, p99, baseline } = figure;
  const number = (value: number): string => digits.format(value / scale);
  const tail = p99 === undefined ? "" : ` / ${number(p99)}`;
  const text = number(median) + tail + (baseline === undefined ? "" : ` (${number(baseline)})`);
  return isMet(figure) === false ? `**${text}**` : text;
}

function row(figures: Figure[]): string[] {
  const [{ what, unit }] = figures;
  const inMs = unit === "µs" && figures.some(({ median, p99 }) => (p99 ?? median) >= 10_000);
  const cells = BOARDS.map(({ name }) =>
    figures
      .filter(({ board }) => board === name)
      .map((figure) => cell(figure, inMs ? 1000 : 1))
      .join(", "),
  );
  const target = figures.find((figure) => figure.target)?.target;
  const verdict = figures.some((figure) => isMet(figure) === false) ? "**no**" : "yes";
  return [what, inMs ? "ms" : unit, ...cells, target?.text ?? "", target ? verdict : ""];
}

/** Markdown, with a row for each thing measured and a column for each board. */
export function table(sections: Map<string, Figure[]>): Promise<string> {
  const heads = ["What", "Unit", ...BOARDS.map(({ name }) => name), "Target", "Met"];
  const rows = [heads, heads.map(() => "-")];
  for (const [title, figures] of sections) {
    rows.push([`**${title}**`, ...heads.slice(1).fill("")]);
    for (const what of new Set(figures.map((figure) => figure.what))) {
      rows.push(row(figures.filter((figure) => figure.what === what)));
    }
  }
  return format(rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"), { parser: "markdown" });
}
