# Prints the path, under generated/, of each file that the given sources tangle
# to. It uses POSIX awk only, because `make install` runs it without gawk.
/^<<[a-z0-9-]+\.(c|h|def)>>= *$/ && !/^<<morale\.h>>/ {
  directory = FILENAME
  sub(/[^\/]*$/, "", directory)
  sub(/^chapters\//, "", directory)
  sub(/^tests\/unit\//, "test/", directory)
  root = $1
  gsub(/^<<|>>=$/, "", root)
  if (!seen[directory root]++) print directory root
}
