# gawk -f measurements.awk RECORD.tsv... PAGE.md prints PAGE.md with its measured
# figures refreshed. A figure is a number followed by a comment that holds its
# key in the records, as in 1.6<!--pool-ms-->. An unknown key is an error.

FILENAME ~ /\.tsv$/ {
  split($0, fields, "\t")
  measurements[fields[1]] = fields[2]
  next
}

{
  rest = $0
  while (match(rest, /([0-9][0-9,.]*)?<!--([a-z0-9-]+)-->/, groups)) {
    key = groups[2]
    if (!(key in measurements)) {
      print FILENAME ":" FNR ": no file tests/*.tsv records the figure \"" key "\"" > "/dev/stderr"
      exit 1
    }
    printf "%s%s<!--%s-->", substr(rest, 1, RSTART - 1), measurements[key], key
    rest = substr(rest, RSTART + RLENGTH)
  }
  print rest
}
