/** A sheet is a folder's SVGs as a row of squares, in the order of their names, at each of these. */
export const SHEET_SIDES = [48, 96, 192];

/** One picture on a sheet. */
export interface Art {
  sheet: string;
  index: number;
}

export function artOn(sheet: string, names: string[], name: string): Art {
  return { sheet, index: names.toSorted().indexOf(name) };
}
