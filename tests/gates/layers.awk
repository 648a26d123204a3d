# Checks the layers against the compiled objects. The input is
# `nm -APg` of every product object under the directory `objects`; `header` is
# the installed header, preprocessed. It prints each edge of the link graph for
# tsort to find cycles in, and reports every upward reference and every
# private symbol that a tool uses.
BEGIN {
  layer_count = split("engine/base engine/dice engine/odds engine/schema " \
    "engine/game rules analysis tools/formats tools/storage tools/commands " \
    "tools/conformance tools/frontends", layers, " ")
  while ((getline line < header) > 0)
    for (i = patsplit(line, identifiers, /[A-Za-z_][A-Za-z0-9_]*/); i; i--)
      public[identifiers[i]]
}

function report_error(message) {
  print message > "/dev/stderr"
  failed = 1
}

function get_layer(module,    i) {
  for (i = 1; i <= layer_count; i++)
    if (index(module, layers[i] "/") == 1) return i
  report_error(module " is in no layer")
}

{ module = gensub(/\.o:$/, "", 1, substr($1, length(objects) + 2)) }
$3 == "U" { references[module][$2] }
$3 != "U" { definitions[$2] = module }

END {
  PROCINFO["sorted_in"] = "@ind_str_asc"
  for (module in references)
    for (symbol in references[module]) {
      if (!(symbol in definitions)) continue
      owner = definitions[symbol]
      print module, owner
      if (get_layer(owner) > get_layer(module))
        report_error("upward reference: " module " uses " symbol " of " owner)
      if (module ~ /^tools\// && owner !~ /^tools\// && !(symbol in public))
        report_error("private symbol: " module " uses " symbol " of " owner)
    }
  exit failed
}
