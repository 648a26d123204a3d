# Gathers the worked examples of every source into tools/conformance/examples.c.
# It only splits each example into words: chapters/tools/conformance/example.nw gives
# them their meaning. A malformed or repeated example fails the build.

BEGIN {
    ID = "[a-z0-9]+(-[a-z0-9]+)*"
    print "/* The book's worked examples, in order. */"
    print "#include \"example.h\"\n"
    print "#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})\n"
    print "const worked_example worked_examples[] = {"
}

function report_error(message) {
    printf "%s:%d: example %s: %s\n", file, start, id, message > "/dev/stderr"
    failed = 1
}

function quote_c_string(text) {
    gsub(/[\\"?]/, "\\\\&", text)
    return "\"" text "\""
}

# Splits as a shell would, honouring both kinds of quotation mark.
function split_shell_words(text, words,    count, i) {
    count = patsplit(text, words, /([^ "']|"[^"]*"|'[^']*')+/, gaps)
    for (i in gaps)
        if (gaps[i] ~ /[^ ]/)
            report_error("a quotation mark is not closed")
    for (i = 1; i <= count; i++)
        words[i] = gensub(/"([^"]*)"|'([^']*)'/, "\\1\\2", "g", words[i])
    return count
}

# Appends a name and value to a list, and rejects a duplicate name.
function format_pair(name, value) {
    if (name in named)
        report_error(name " is given twice")
    named[name]
    return ", " quote_c_string(name) ", " quote_c_string(value)
}

# The rule, then each option's name and value.
function format_command(text,    words, count, i, list, part) {
    delete named
    count = split_shell_words(text, words)
    list = quote_c_string(words[1])
    if (words[1] ~ /^[0-9]*[dD][0-9%aA{]/)
        list = quote_c_string("dice") format_pair("dice", words[1])
    for (i = 2; i <= count; i++) {
        if (match(words[i], /^--([^=]+)=(.*)$/, part))
            list = list format_pair(part[1], part[2])
        else if (words[i] !~ /^--./)
            report_error("expected an option, not " words[i])
        else if (i == count || words[i + 1] ~ /^--/)
            list = list format_pair(substr(words[i], 3), "true")
        else {
            list = list format_pair(substr(words[i], 3), words[i + 1])
            i++
        }
    }
    return list
}

function format_expected(text,    words, count, i, list, part) {
    delete named
    count = split_shell_words(text, words)
    for (i = 1; i <= count; i++) {
        if (match(words[i], /^([^=]+)=(.+)$/, part))
            list = list format_pair(part[1], part[2])
        else
            report_error("expected NAME=VALUE, not " words[i])
    }
    return substr(list, 3)
}

function print_example(    request, expect, part, words, answer) {
    if (!match(lines[1], /^(roll|odds|refuse|json): +([^ ].*)$/, part))
        return report_error("it must begin with roll:, odds:, refuse: or json:")
    if (!match(lines[2], /^expect: +([^ ].*)$/, answer))
        return report_error("its second line must be expect: and an answer")
    if (part[1] == "json" && answer[1] ~ /^\{ *\}$/)
        return report_error("it expects nothing")
    request = part[1] == "json" ? quote_c_string(part[2]) : format_command(part[2])
    expect = part[1] ~ /json|refuse/ ? quote_c_string(answer[1]) \
                                     : format_expected(answer[1])
    printf "    {%s, %s, %s, EXAMPLE_%s,\n     WORDS(%s),\n     WORDS(%s)},\n",
        quote_c_string(id), quote_c_string(clauses), quote_c_string(file), toupper(part[1]),
        request, expect
}

FNR == 1 && open { report_error("it never ends"); open = 0 }

# An example inside a chunk of code is only being quoted.
/^<<.*>>= *$/ { code = 1 }
/^@( |$)/ || FNR == 1 { code = 0 }
code { next }

/^\\begin\{example\}/ {
    if (open)
        report_error("it never ends")
    open = 1; file = FILENAME; start = FNR; line_count = 0; id = "?"
    delete lines
    if (!match($0, "^.begin.example.[{](" ID ")[}][{](" ID "( " ID ")*)[}] *$",
               head)) {
        report_error("write \\begin{example}{its-id}{rule-id ...}")
        next
    }
    id = head[1]; clauses = head[3]
    if (id in seen)
        report_error("its id is taken by the example at " seen[id])
    seen[id] = file ":" start
    next
}

open && /^\\end\{example\}/ { print_example(); open = 0 }

open {
    sub(/ +$/, "")
    if (line_count && /^ /)
        lines[line_count] = lines[line_count] gensub(/^ +/, " ", 1)
    else if (++line_count > 2 && /^(roll|odds|refuse|json|expect):/)
        report_error("it may hold only one question and one answer")
    else
        lines[line_count] = $0
}

END {
    if (open)
        report_error("it never ends")
    print "    {0}};"
    exit failed
}
