#!/usr/bin/env bash
# game.sh FILE [EVENTS [UNITS]]: makes a MAC ledger of EVENTS (10,000) and UNITS
# (12 or more), for timing `morale play FILE "Unit 1 melee"` on a copy of it.
set -euo pipefail
jq -cn --argjson count "${2:-10000}" --argjson units "${3:-12}" '{
  verb: "play", system: "mac", seed: 1, save: true,
  roster: [range($units) | {name: "Unit \(. + 1)", rating: 10}],
  events: [range($count) |
    if . % 25 == 24 then "end-move" else "Unit \(. % 12 + 1) tests modifier 10" end]
}' | "${MORALE:-build/morale}" batch | jq -j '.game // error(.error.message)' >"$1"
