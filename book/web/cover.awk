# Draws the cover: dice stand in ranks, and from one flank the ranks give way.
BEGIN {
  split("4|0 8|0 4 8|0 2 6 8|0 2 4 6 8|0 2 3 5 6 8", PIPS, "|")
  random_state = 1973
  print "<svg class=\"ranks\" viewBox=\"-8 -8 186 62\" aria-hidden=\"true\">"
  for (rank = 0; rank < 3; rank++)
    for (file = 0; file < 17; file++) draw_die(rank, file, (file + 1.5 * rank - 11) / 8)
  print "</svg>"
}

function get_jitter() { return (random_state = random_state * 75 % 65537) / 32768.5 - 1 }

function draw_die(rank, file, panic,    pips, i) {
  if (panic < 0) panic = 0
  printf "<g class=\"%s\" transform=\"translate(%.1f %.1f) rotate(%d)\">", (panic > 0.2 ? "fled" : "firm"),
    10 * file + panic * (3 + get_jitter()), 10 * rank + panic ^ 1.5 * (8 * rank + 9), 70 * panic * get_jitter()
  printf "<rect x=\"-4\" y=\"-4\" width=\"8\" height=\"8\" rx=\"1.4\"/>"
  for (i = split(PIPS[int(4 + 3 * get_jitter())], pips, " "); i; i--)
    printf "<circle cx=\"%.1f\" cy=\"%.1f\" r=\".75\"/>", 2.1 * (pips[i] % 3 - 1), 2.1 * (int(pips[i] / 3) - 1)
  print "</g>"
}
