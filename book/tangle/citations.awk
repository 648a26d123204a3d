# Checks that numbered rules, code and examples refer to one another:
# every id that is cited exists, and every rule that is not left to the
# referee has code and an example. Give it all the sources.

function report_error(location, message) {
    print location ": " message > "/dev/stderr"
    failed = 1
}

function add_citations(list, citer,    ids, i) {
    split(list, ids, " ")
    for (i in ids)
        cited[ids[i]] = FILENAME ":" FNR ": " citer
}

# Scans one C statement of the library.
function scan_statement(text,    part) {
    if (match(text, /\.clauses *= *(("[^"]*" *)+)/, part)) {
        add_citations(gensub(/" *"|"/, "", "g", part[1]), "a catalogue entry")
        return
    }
    if (match(text, /morale_say[a-z_]*\([^,]*, *"([^"]*)"/, part))
        add_citations(part[1], "an explanation")
    while (match(text, /"([a-z0-9-]+)"/, part)) {
        has_code[part[1]]
        text = substr(text, RSTART + RLENGTH)
    }
}

# A rule or an example inside a chunk of code is only being quoted.
/^<<.*>>= *$/ { quoted = 1 }
/^@( |$)/ || FNR == 1 { quoted = 0 }

!quoted && match($0, /^\\begin\{clause\}\{([^}]*)\}/, part) {
    defined[part[1]] = FILENAME ":" FNR
    if ($0 ~ /\[referee\] *$/)
        referee[part[1]]
}

!quoted && match($0, /^\\begin\{example\}\{[^}]*\}\{([^}]*)\}/, part) {
    add_citations(part[1], "an example")
    split(part[1], claims, " ")
    for (i in claims)
        has_example[claims[i]]
}

/^<<.*>>= *$/ { code = FILENAME !~ /(^|\/)(chapters\/tools|tests)\//; statement = ""; next }
/^@( |$)/ { code = 0 }
code {
    statement = statement " " $0
    if (/; *$/) {
        scan_statement(statement)
        statement = ""
    }
}

END {
    PROCINFO["sorted_in"] = "@ind_str_asc"
    for (id in cited)
        if (!(id in defined))
            report_error(cited[id], "there is no numbered rule " id)
    for (id in defined) {
        if (id in referee)
            continue
        if (!(id in has_code))
            report_error(defined[id], "the rule " id " has no code that cites it")
        if (!(id in has_example))
            report_error(defined[id], "the rule " id " has no example")
    }
    exit failed
}
