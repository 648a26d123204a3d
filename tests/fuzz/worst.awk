# Reads "USER SYSTEM KILOBYTES LINE" for each rejected input in tests/e2e/limits.sh,
# and prints the worst. The status is 1 if any took two seconds.
/^[0-9]/ {
  cases++
  if ($1 + $2 > seconds) seconds = $1 + $2
  if ($3 > kilobytes) kilobytes = $3
  if ($1 + $2 >= 2) printf "limits.sh:%d took %.1f s\n", $4, $1 + $2 > "/dev/stderr"
}
END {
  printf "limits-cases\t%d\nlimits-seconds\t%.1f\n", cases, seconds
  printf "limits-mb\t%d\n", kilobytes / 1024
  exit seconds >= 2
}
