// Reads a table that was typed, or pasted from a spreadsheet.

/** Its heading may be left out. @param {string} text @param {string[]} columns */
export function parseRows(text, columns) {
  const lines = text.split(/\r?\n/).filter((line) => /[^\s,;]/.test(line));
  const separator = ["\t", ";"].find((sign) => lines[0]?.includes(sign)) ?? ",";
  const cell = new RegExp(`(?:^|${separator})(?: *"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, "g");
  // The space lets a line start with an empty cell.
  const rows = lines.map((line) => [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain).trim()));
  const hasHeader = rows[0]?.some((each) => each.toLowerCase() === columns[0]);
  const headings = (hasHeader && rows.shift()) || columns;
  return rows.map((cells) => Object.fromEntries(cells.flatMap((value, i) => (value ? [[headings[i] ?? value, value]] : []))));
}
