# Sets one tabular for latex.awk. A table of words that is wider than the
# page wraps its longest columns.

BEGIN { MEASURE_IN_LETTERS = 88; TEXT_COLUMN_WIDTH = 22; MARK = 2 }

function typeset_table(text,    found, columns, body) {
  if (!match(text, /^\\begin\{tabular\}\{(([^{}]|\{([^{}]|\{[^{}]*\})*\})*)\}/, found))
    return text "\\end{tabular}"
  body = substr(text, RLENGTH + 1)
  columns = found[1]
  gsub(/@\{\}| /, "", columns)
  if (columns ~ /^[lcrL]+$/) columns = choose_columns(columns, body)
  if (match(body, /\\cmidrule\{([3-9])/, found))
    columns = substr(columns, 1, found[1] - 1) "!{\\kern1pt\\vrule\\kern1pt}" \
      substr(columns, found[1])
  if (columns ~ /L/)
    return "\\fittable{\\begin{tabularx}{\\linewidth}{" columns "}" body \
      "\\end{tabularx}}"
  return "\\fittable{\\begin{tabular}{" columns "}" body "\\end{tabular}}"
}

# L takes the spare width. Where too little is spare, W wraps at a fixed
# width instead, and the whole table is shrunk.
# A column of figures or marks is centred under its heading.
function choose_columns(columns, body,    widest, entries, c, kind, available_width, wrapped, out) {
  measure_columns(body, widest)
  measure_columns(substr(body, index(body, "\\midrule")), entries)
  available_width = MEASURE_IN_LETTERS * (edition == "card" ? 0.85 : 1)
  for (c in widest) available_width -= widest[c] + 2
  for (c = 1; c <= length(columns); c++) {
    kind = substr(columns, c, 1)
    if (kind == "l" && c > 1 && entries[c] + 0 <= MARK) kind = "c"
    out = out (kind == "l" && available_width < 0 && widest[c] > TEXT_COLUMN_WIDTH ? "L" : kind)
  }
  if (available_width >= 0) return out
  for (c = 1; c <= length(out); c++)
    if (substr(out, c, 1) == "L") { wrapped++; available_width += widest[c] }
  return available_width < wrapped * TEXT_COLUMN_WIDTH ? gensub(/L/, "W", "g", out) : out
}

function measure_columns(body, widest,    rows, cells, r, c) {
  gsub(/\\morale(chance|mean)\{[^}]*\}\{[^}]*\}/, "00%", body)
  for (r = split(body, rows, /\\\\/); r; r--) {
    if (rows[r] ~ /\\multicolumn/) continue
    gsub(/\\&/, "+", rows[r])
    gsub(/\\(cmidrule|ruleref|pageref)[^}]*\}|\\[a-z]+|[{}]/, "", rows[r])
    for (c = split(rows[r], cells, "&"); c; c--)
      if (length(trim(cells[c])) > widest[c]) widest[c] = length(trim(cells[c]))
  }
}
