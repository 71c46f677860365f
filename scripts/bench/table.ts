import { format } from "prettier";
import { BOARDS } from "./boards.ts";
import type { Figure } from "./figures.ts";

const number = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;
const isMet = (figure: Figure): boolean | undefined => figure.target?.isMet(figure);

function cell(figure: Figure): string {
  const { median, p99, baseline } = figure;
  const tail = p99 === undefined ? "" : ` / ${number(p99)}`;
  const text = number(median) + tail + (baseline === undefined ? "" : ` (${number(baseline)})`);
  return isMet(figure) === false ? `**${text}**` : text;
}

function row(figures: Figure[]): string[] {
  const [{ what, unit }] = figures;
  const cells = BOARDS.map(({ name }) =>
    figures
      .filter(({ board }) => board === name)
      .map(cell)
      .join(", "),
  );
  const target = figures.find((figure) => figure.target)?.target;
  const verdict = figures.some((figure) => isMet(figure) === false) ? "**no**" : "yes";
  return [what, unit, ...cells, target?.text ?? "", target ? verdict : ""];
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
