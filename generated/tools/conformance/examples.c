/* Tangled from the chapters. Do not edit. */
/* The book's worked examples, in order. */
#include "example.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

const worked_example worked_examples[] = {
    {"dice-keep-highest", "dice-expressions", "chapters/rules/dice.nw",
     EXAMPLE_ROLL, WORDS("dice", "dice", "4d6kh3", "rolled", "2,6,1,5"),
     WORDS("total", "13")},
    {"baseline-bandits", "baseline-check who-checks",
     "chapters/rules/roleplay/classic.nw", EXAMPLE_ROLL,
     WORDS("baseline", "score", "8", "checks", "2", "rolled", "4,4,6,3"),
     WORDS("result", "breaks", "broke-at", "2")},
    {"moldvay-two-passes", "moldvay-limit",
     "chapters/rules/roleplay/classic.nw", EXAMPLE_ROLL,
     WORDS("moldvay", "score", "7", "checks", "3", "rolled", "2,3,1,6"),
     WORDS("result", "holds", "broke-at", "0")},
    {"companion-unpaid", "companion-loyalty baseline-check",
     "chapters/rules/roleplay/classic.nw", EXAMPLE_ROLL,
     WORDS("companion", "charisma", "14", "modifier", "-1", "rolled", "5,3"),
     WORDS("result", "breaks", "broke-at", "1")},
    {"inverted-eight-stands", "inverted-roll",
     "chapters/rules/roleplay/inverted.nw", EXAMPLE_ROLL,
     WORDS("inverted", "rolled", "5,3"), WORDS("breaks-at", "never")},
    {"inverted-goblins-at-home",
     "inverted-discipline inverted-lair inverted-tests",
     "chapters/rules/roleplay/inverted.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "cowardly", "true", "lair", "true",
           "size", "8", "down", "4", "ambushed", "true", "rolled", "2,4"),
     WORDS("result", "breaks", "tests", "3")},
    {"cairn-natural-twenty", "cairn-save", "chapters/rules/roleplay/survey.nw",
     EXAMPLE_ROLL, WORDS("cairn", "wil", "20", "rolled", "20"),
     WORDS("result", "breaks")},
    {"whitehack-tie", "whitehack-check", "chapters/rules/roleplay/survey.nw",
     EXAMPLE_ROLL, WORDS("whitehack", "target", "14", "rolled", "14"),
     WORDS("result", "holds")},
    {"vanilla-third-death", "vanilla-save", "chapters/rules/roleplay/survey.nw",
     EXAMPLE_ROLL,
     WORDS("vanilla", "save", "14", "checks", "3", "rolled", "6,14,15"),
     WORDS("result", "breaks", "broke-at", "3")},
    {"errant-third-check", "errant-check", "chapters/rules/roleplay/survey.nw",
     EXAMPLE_ROLL,
     WORDS("errant", "score", "8", "checks", "3", "rolled", "2,3,4,4,5,4"),
     WORDS("result", "breaks", "broke-at", "3")},
    {"wolves-levy-routs", "wolves-check", "chapters/rules/roleplay/survey.nw",
     EXAMPLE_ROLL, WORDS("wolves", "modifier", "-1", "rolled", "1,2"),
     WORDS("result", "breaks", "manner", "disorderly")},
    {"black-hack-trade", "black-hack-reaction",
     "chapters/rules/roleplay/survey.nw", EXAMPLE_ROLL,
     WORDS("black-hack", "rolled", "3"),
     WORDS("reaction", "trades", "result", "breaks")},
    {"mass-ten-heavy-foot", "mass-heavy-losses",
     "chapters/rules/roleplay/mass-combat.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "heavy-foot", "size", "10", "lost", "4",
           "rolled", "3,3"),
     WORDS("result", "breaks")},
    {"mass-published-melee", "mass-after-melee",
     "chapters/rules/roleplay/mass-combat.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "heavy-horse", "size", "10", "lost", "2",
           "enemy-troops", "heavy-foot", "enemy-size", "20", "enemy-lost", "8",
           "rolled", "3"),
     WORDS("result", "falls-back", "loser", "enemy", "gap", "52")},
    {"fight-sleep-spell", "fight-triggers fight-counting",
     "chapters/rules/roleplay/fight.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "moldvay", "score", "8", "size", "7", "down", "4",
           "subdued", "4", "rolled", "3,4,5,5"),
     WORDS("result", "breaks", "tests", "2")},
    {"unit-tie-retires", "unit-target unit-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_ROLL,
     WORDS("unit", "sp", "4", "supported", "true", "rolled", "5"),
     WORDS("result", "retires", "failed-by", "1")},
    {"unit-just-holds", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL, WORDS("unit", "sp", "4", "rolled", "3"),
     WORDS("result", "holds", "failed-by", "0")},
    {"unit-holds-easily", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL, WORDS("unit", "sp", "20", "modifier", "10", "rolled", "6"),
     WORDS("result", "holds", "failed-by", "0")},
    {"unit-fails-by-two", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL, WORDS("unit", "sp", "4", "rolled", "5"),
     WORDS("result", "retires", "failed-by", "2")},
    {"unit-fails-by-three", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL, WORDS("unit", "sp", "4", "rolled", "6"),
     WORDS("result", "retreats", "failed-by", "3")},
    {"unit-fails-by-five", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL, WORDS("unit", "sp", "1", "rolled", "5"),
     WORDS("result", "retreats", "failed-by", "5")},
    {"unit-fails-by-six", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL, WORDS("unit", "sp", "1", "rolled", "6"),
     WORDS("result", "broken", "failed-by", "6")},
    {"unit-one-is-not-special", "unit-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_ROLL,
     WORDS("unit", "sp", "1", "modifier", "-10", "rolled", "1"),
     WORDS("result", "broken", "failed-by", "11")},
    {"unit-every-help", "unit-target", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL,
     WORDS("unit", "sp", "1", "supported", "true", "brigadier", "true", "cinc",
           "true", "fortified", "true", "rolled", "6"),
     WORDS("result", "retires", "failed-by", "2")},
    {"unit-every-harm", "unit-target", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL,
     WORDS("unit", "sp", "8", "enemy-adjacent", "true", "artillery", "true",
           "disordered", "true", "shaken", "true", "out-of-command", "true",
           "rolled", "6"),
     WORDS("result", "retreats", "failed-by", "4")},
    {"unit-four-odds", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ODDS, WORDS("unit", "sp", "4"),
     WORDS("holds", "1/2", "retires", "1/3", "retreats", "1/6")},
    {"unit-margin-odds", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ODDS, WORDS("unit", "sp", "4", "by", "failed-by"),
     WORDS("0", "1/2", "1", "1/6", "2", "1/6", "3", "1/6")},
    {"unit-needs-strength", "unit-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_REFUSE, WORDS("unit", "sp", "0"), WORDS("out-of-range")},
    {"brigade-under-half", "brigade-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL,
     WORDS("brigade", "units", "7", "unshaken", "3", "disordered", "1",
           "rolled", "2"),
     WORDS("result", "withdraws")},
    {"brigade-just-holds", "brigade-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ROLL,
     WORDS("brigade", "units", "7", "unshaken", "3", "disordered", "1",
           "rolled", "1"),
     WORDS("result", "holds")},
    {"brigade-exactly-half", "brigade-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_ROLL,
     WORDS("brigade", "units", "6", "unshaken", "3"),
     WORDS("result", "no-test")},
    {"brigade-whole-but-disordered", "brigade-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_ROLL,
     WORDS("brigade", "units", "30", "unshaken", "30", "disordered", "30"),
     WORDS("result", "no-test")},
    {"brigade-of-four-cannot-pass", "brigade-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_ODDS,
     WORDS("brigade", "units", "4", "unshaken", "1"), WORDS("withdraws", "1")},
    {"brigade-of-five-can-pass", "brigade-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_ODDS,
     WORDS("brigade", "units", "5", "unshaken", "2"),
     WORDS("holds", "1/6", "withdraws", "5/6")},
    {"brigade-bonus-helps", "brigade-test", "chapters/rules/brigade/brigade.nw",
     EXAMPLE_ODDS,
     WORDS("brigade", "units", "4", "unshaken", "1", "modifier", "2"),
     WORDS("holds", "1/3", "withdraws", "2/3")},
    {"brigade-too-many-unshaken", "brigade-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_REFUSE,
     WORDS("brigade", "units", "4", "unshaken", "5"), WORDS("conflict")},
    {"brigade-too-many-disordered", "brigade-test",
     "chapters/rules/brigade/brigade.nw", EXAMPLE_REFUSE,
     WORDS("brigade", "units", "4", "unshaken", "1", "disordered", "2"),
     WORDS("conflict")},
    {"resolve-first-battle", "army-resolve", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("resolve", "brigadiers", "3", "national", "4", "rolled", "2,5,1,3"),
     WORDS("resolve", "15")},
    {"resolve-after-a-win", "army-resolve", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("resolve", "brigadiers", "1", "national", "6", "last-battle", "won",
           "rolled", "6,5"),
     WORDS("resolve", "17")},
    {"resolve-after-a-draw", "army-resolve", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("resolve", "brigadiers", "2", "national", "1", "last-battle",
           "drawn", "rolled", "3,4"),
     WORDS("resolve", "8")},
    {"resolve-after-a-loss", "army-resolve", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("resolve", "brigadiers", "2", "national", "3", "last-battle", "lost",
           "rolled", "4"),
     WORDS("resolve", "7")},
    {"resolve-with-no-dice", "army-resolve", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("resolve", "brigadiers", "1", "national", "2", "last-battle",
           "lost"),
     WORDS("resolve", "2")},
    {"resolve-never-below-no-dice", "army-resolve",
     "chapters/rules/brigade/army.nw", EXAMPLE_ODDS,
     WORDS("resolve", "brigadiers", "0", "national", "5", "last-battle",
           "lost"),
     WORDS("5", "1")},
    {"resolve-national-too-low", "army-resolve",
     "chapters/rules/brigade/army.nw", EXAMPLE_REFUSE,
     WORDS("resolve", "brigadiers", "2", "national", "0"),
     WORDS("out-of-range")},
    {"resolve-national-too-high", "army-resolve",
     "chapters/rules/brigade/army.nw", EXAMPLE_REFUSE,
     WORDS("resolve", "brigadiers", "2", "national", "7"),
     WORDS("out-of-range")},
    {"cup-one-test", "army-cup", "chapters/rules/brigade/army.nw", EXAMPLE_ROLL,
     WORDS("cup", "units", "6", "brigadiers", "2", "draws", "3", "rolled",
           "10,2,3"),
     WORDS("tests", "1")},
    {"cup-half-drawn", "army-cup", "chapters/rules/brigade/army.nw",
     EXAMPLE_ODDS, WORDS("cup", "units", "6", "brigadiers", "2", "draws", "5"),
     WORDS("0", "2/9", "1", "5/9", "2", "2/9")},
    {"cup-emptied", "army-cup", "chapters/rules/brigade/army.nw", EXAMPLE_ODDS,
     WORDS("cup", "units", "6", "brigadiers", "2", "draws", "10"),
     WORDS("2", "1")},
    {"cup-overdrawn", "army-cup", "chapters/rules/brigade/army.nw",
     EXAMPLE_REFUSE,
     WORDS("cup", "units", "6", "brigadiers", "2", "draws", "11"),
     WORDS("conflict")},
    {"army-tie-breaks", "army-test", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("army", "resolve", "12", "shaken", "3", "removed", "4", "rolled",
           "5"),
     WORDS("result", "breaks")},
    {"army-just-holds", "army-test", "chapters/rules/brigade/army.nw",
     EXAMPLE_ROLL,
     WORDS("army", "resolve", "12", "shaken", "3", "removed", "4", "rolled",
           "4"),
     WORDS("result", "holds")},
    {"army-safe-at-seven", "army-test", "chapters/rules/brigade/army.nw",
     EXAMPLE_ODDS, WORDS("army", "resolve", "7"), WORDS("holds", "1")},
    {"army-at-risk-at-six", "army-test", "chapters/rules/brigade/army.nw",
     EXAMPLE_ODDS, WORDS("army", "resolve", "7", "shaken", "1"),
     WORDS("holds", "5/6", "breaks", "1/6")},
    {"army-lost-at-one", "army-test", "chapters/rules/brigade/army.nw",
     EXAMPLE_ODDS, WORDS("army", "resolve", "7", "removed", "6"),
     WORDS("breaks", "1")},
    {"brigade-stand-missed", "attrition-brigade",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ROLL,
     WORDS("brigade-stand", "units", "1", "sp", "1", "turns", "1", "rolled",
           "3"),
     WORDS("withdrew-at", "0")},
    {"brigade-stand-last-point", "attrition-brigade brigade-test",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ROLL,
     WORDS("brigade-stand", "units", "1", "sp", "1", "turns", "5", "rolled",
           "3,2,1"),
     WORDS("withdrew-at", "2")},
    {"brigade-stand-retires-then-retreats", "attrition-brigade unit-test",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ROLL,
     WORDS("brigade-stand", "units", "1", "sp", "4", "turns", "5", "rolled",
           "1,4,1,4,6"),
     WORDS("withdrew-at", "2")},
    {"brigade-stand-one-unit-odds", "attrition-brigade",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ODDS,
     WORDS("brigade-stand", "units", "1", "sp", "1", "turns", "2"),
     WORDS("1", "1/3", "2", "2/9", "0", "4/9")},
    {"brigade-stand-always-hit", "attrition-brigade",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ODDS,
     WORDS("brigade-stand", "units", "1", "sp", "4", "hit", "6", "turns", "1"),
     WORDS("1", "1/3", "0", "2/3")},
    {"brigade-stand-five-units-odds", "attrition-brigade",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ODDS,
     WORDS("brigade-stand", "units", "5", "sp", "1", "hit", "3", "turns", "1"),
     WORDS("1", "43/96", "0", "53/96")},
    {"army-stand-third-test", "attrition-army army-resolve army-test",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ROLL,
     WORDS("army-stand", "brigadiers", "1", "national", "2", "tests", "9",
           "losses", "1", "step", "2", "rolled", "3,3,6,4,3"),
     WORDS("broke-at", "3")},
    {"army-stand-survives", "attrition-army",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ROLL,
     WORDS("army-stand", "brigadiers", "0", "national", "1", "tests", "2",
           "rolled", "4,4,3"),
     WORDS("broke-at", "0")},
    {"army-stand-two-tests-odds", "attrition-army",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ODDS,
     WORDS("army-stand", "brigadiers", "0", "national", "1", "tests", "2"),
     WORDS("1", "5/12", "2", "7/27", "0", "35/108")},
    {"army-stand-no-new-losses", "attrition-army",
     "chapters/rules/brigade/attrition.nw", EXAMPLE_ODDS,
     WORDS("army-stand", "brigadiers", "0", "national", "4", "last-battle",
           "lost", "tests", "2", "step", "0"),
     WORDS("1", "1/2", "2", "1/4", "0", "1/4")},
    {"mac-eight-hundred-muskets", "mac-gain mac-fire mac-muskets",
     "chapters/rules/mac/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "mac", "4", "firers", "100", "yards", "50"),
     WORDS("mac", "10", "muskets", "800")},
    {"mac-eighty-casualties", "mac-return", "chapters/rules/mac/mac.nw",
     EXAMPLE_ROLL, WORDS("mac-casualties", "mac", "10", "rolled", "4,4"),
     WORDS("casualties", "80")},
    {"mac-bridge-volley", "mac-fire mac-gain", "chapters/rules/mac/mac-odds.nw",
     EXAMPLE_ROLL,
     WORDS("mac-move", "mac", "7", "firers", "250", "yards", "150"),
     WORDS("mac", "16", "muskets", "740")},
    {"mac-bridge-charge", "mac-throw mac-table mac-level mac-charge",
     "chapters/rules/mac/mac-odds.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "6", "mac", "16", "charged", "true", "rolled",
           "3,4,4,5,3"),
     WORDS("level", "A", "score", "19", "fires-at", "50", "if-home", "fights")},
    {"mac-bridge-routers", "mac-kept mac-routers mac-level",
     "chapters/rules/mac/mac-odds.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "6", "mac", "16", "state", "disordered",
           "kept", "19", "newly-disordered", "true", "routers", "2", "rolled",
           "3"),
     WORDS("level", "D", "score", "16")},
    {"battlelore-colour-and-sword-hit", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "rolled", "2,4,3"),
     WORDS("lost", "2", "retreated", "0", "battles-back", "false", "morale",
           "normal")},
    {"battlelore-green-hit-by-green", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "banner", "green", "battle-dice", "6", "rolled",
           "1,2,2,3,3,6"),
     WORDS("lost", "1", "retreated", "0")},
    {"battlelore-red-hit-by-red", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "banner", "red", "battle-dice", "6", "rolled",
           "1,1,2,2,3,6"),
     WORDS("lost", "1", "retreated", "0")},
    {"battlelore-bows-miss-with-swords", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "swords", "miss", "rolled", "4,4,2"),
     WORDS("lost", "1", "retreated", "0")},
    {"battlelore-bows-throw-flags", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "swords", "miss", "rolled", "5,4,5"),
     WORDS("lost", "0", "retreated", "2")},
    {"battlelore-one-sword-cancelled", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "swords", "all-but-one", "battle-dice", "4",
           "rolled", "4,4,2,5"),
     WORDS("lost", "2", "retreated", "1")},
    {"battlelore-no-sword-to-cancel", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "swords", "all-but-one", "rolled", "2,2,6"),
     WORDS("lost", "2")},
    {"battlelore-hits-come-first", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "figures", "1", "race", "goblin", "rolled",
           "5,2,4"),
     WORDS("lost", "1", "retreated", "0", "battles-back", "false", "morale",
           "frightened")},
    {"battlelore-dead-dwarves-lie-still", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "figures", "2", "race", "dwarf", "rolled",
           "2,2,6"),
     WORDS("lost", "2", "retreated", "0", "battles-back", "false", "morale",
           "bold")},
    {"battlelore-three-dice-odds", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ODDS,
     WORDS("battlelore-attack"),
     WORDS("0", "8/27", "1", "4/9", "2", "2/9", "3", "1/27")},
    {"battlelore-short-sword-odds", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ODDS,
     WORDS("battlelore-attack", "battle-dice", "2", "swords", "all-but-one"),
     WORDS("0", "2/3", "1", "11/36", "2", "1/36")},
    {"battlelore-one-friend-is-no-support", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "friends", "1"),
     WORDS("lost", "0", "retreated", "1", "battles-back", "false", "morale",
           "normal")},
    {"battlelore-two-friends-support", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "friends", "2"),
     WORDS("lost", "0", "retreated", "0", "battles-back", "true", "morale",
           "bold")},
    {"battlelore-six-friends-count-once", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "friends", "6"),
     WORDS("lost", "0", "retreated", "1", "battles-back", "false", "morale",
           "bold")},
    {"battlelore-landmark-is-bold", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "landmark", "true"),
     WORDS("retreated", "1", "morale", "bold")},
    {"battlelore-dwarves-are-bold", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "race", "dwarf"),
     WORDS("retreated", "1", "morale", "bold")},
    {"battlelore-boldness-adds-up", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "6", "race", "dwarf", "friends", "2",
           "landmark", "true", "bold", "2"),
     WORDS("lost", "0", "retreated", "1", "morale", "bold")},
    {"battlelore-ignoring-is-optional", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "race", "dwarf", "landmark",
           "true", "ignore", "1"),
     WORDS("retreated", "1", "battles-back", "false", "morale", "bold")},
    {"battlelore-goblins-ignore-one", "battlelore-bold",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "race", "goblin", "friends", "2"),
     WORDS("lost", "0", "retreated", "0", "battles-back", "true", "morale",
           "bold-and-frightened")},
    {"battlelore-no-flags", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "0", "race", "goblin"),
     WORDS("lost", "0", "retreated", "0", "battles-back", "false", "morale",
           "frightened")},
    {"battlelore-just-enough-room", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "room", "2"),
     WORDS("lost", "0", "retreated", "2")},
    {"battlelore-one-hex-short", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "3", "room", "2"),
     WORDS("lost", "1", "retreated", "2")},
    {"battlelore-usual-room-and-figures", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "100"),
     WORDS("lost", "4", "retreated", "8")},
    {"battlelore-hits-then-blocked", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-attack", "room", "0", "figures", "3", "battle-dice", "4",
           "rolled", "2,4,5,5"),
     WORDS("lost", "3", "retreated", "0")},
    {"battlelore-cornered-odds", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ODDS,
     WORDS("battlelore-attack", "room", "0"),
     WORDS("0", "1/8", "1", "3/8", "2", "3/8", "3", "1/8")},
    {"battlelore-goblins-run-from-the-second",
     "battlelore-bold battlelore-retreat battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "race", "goblin", "banner",
           "green", "friends", "2", "rolled", "1,4"),
     WORDS("lost", "1", "retreated", "2", "battles-back", "false", "morale",
           "bold-and-frightened")},
    {"battlelore-panic-only-for-hexes-moved", "battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "race", "goblin", "room", "1",
           "rolled", "2"),
     WORDS("lost", "2", "retreated", "1", "morale", "frightened")},
    {"battlelore-panic-flags-do-nothing", "battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "hexes-per-flag", "5", "rolled",
           "1,3,4,5,6"),
     WORDS("lost", "0", "retreated", "5", "morale", "frightened")},
    {"battlelore-lore-frightens-dwarves", "battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "race", "dwarf", "hexes-per-flag",
           "2", "rolled", "2,2"),
     WORDS("lost", "2", "retreated", "2", "morale", "bold-and-frightened")},
    {"battlelore-lore-hurries-goblins", "battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "race", "goblin", "hexes-per-flag",
           "3", "figures", "2", "rolled", "2,2,2"),
     WORDS("lost", "2", "retreated", "3")},
    {"battlelore-the-dead-do-not-panic", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "3", "race", "goblin", "room", "2"),
     WORDS("lost", "4", "retreated", "2")},
    {"battlelore-cornered-goblins", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "race", "goblin", "room", "0"),
     WORDS("lost", "2", "retreated", "0")},
    {"battlelore-panic-odds", "battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ODDS,
     WORDS("battlelore-flags", "flags", "1", "race", "goblin"),
     WORDS("0", "25/36", "1", "5/18", "2", "1/36")},
    {"battlelore-cornered-battles-back", "battlelore-back",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "2", "race", "dwarf", "room", "0"),
     WORDS("lost", "1", "retreated", "0", "battles-back", "true")},
    {"battlelore-no-reply-to-arrows", "battlelore-back",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "race", "dwarf", "ranged", "true", "swords",
           "miss", "rolled", "5,4,6"),
     WORDS("lost", "0", "retreated", "0", "battles-back", "false",
           "attacker-lost", "0")},
    {"battlelore-no-reply-unless-bold", "battlelore-back",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "rolled", "6,6,6"),
     WORDS("lost", "0", "battles-back", "false", "attacker-lost", "0",
           "attacker-retreated", "0")},
    {"battlelore-no-endless-battle-back", "battlelore-back",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "friends", "2", "attacker-friends", "2",
           "rolled", "5,6,6,5,6,6"),
     WORDS("retreated", "0", "battles-back", "true", "attacker-lost", "0",
           "attacker-retreated", "0")},
    {"battlelore-dice-follow-banners", "battlelore-back",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "attacker-banner", "red", "banner", "green",
           "landmark", "true", "rolled", "1,3,3,6,3,4"),
     WORDS("lost", "1", "battles-back", "true", "attacker-lost", "2",
           "attacker-retreated", "0")},
    {"battlelore-attacker-panics", "battlelore-back battlelore-panic",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "race", "dwarf", "attacker-race", "goblin",
           "battle-dice", "1", "back-dice", "2", "back-swords", "miss",
           "rolled", "4,4,5,2,6"),
     WORDS("lost", "1", "attacker-lost", "1", "attacker-retreated", "2")},
    {"battlelore-exchange-odds", "battlelore-back",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ODDS,
     WORDS("battlelore-exchange", "figures", "1", "friends", "2", "battle-dice",
           "1", "back-dice", "1", "by",
           "lost,attacker-lost,attacker-retreated"),
     WORDS("0,0,0", "1/3", "0,0,1", "1/9", "0,1,0", "2/9", "1,0,0", "1/3")},
    {"battlelore-refuses-no-figures", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-attack", "figures", "0"), WORDS("out-of-range")},
    {"battlelore-refuses-no-dice", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-attack", "battle-dice", "0"), WORDS("out-of-range")},
    {"battlelore-refuses-too-many-dice", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-attack", "battle-dice", "101"), WORDS("out-of-range")},
    {"battlelore-refuses-no-dice-to-exchange", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-exchange", "battle-dice", "0"), WORDS("out-of-range")},
    {"battlelore-refuses-no-dice-back", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-exchange", "back-dice", "0"), WORDS("out-of-range")},
    {"battlelore-refuses-seven-friends", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-exchange", "attacker-friends", "7"),
     WORDS("out-of-range")},
    {"battlelore-refuses-free-flags", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-flags", "flags", "1", "hexes-per-flag", "0"),
     WORDS("out-of-range")},
    {"battlelore-refuses-seven-hexes-a-flag", "battlelore-hits",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_REFUSE,
     WORDS("battlelore-flags", "flags", "1", "hexes-per-flag", "7"),
     WORDS("out-of-range")},
    {"battlelore-six-hexes-a-flag", "battlelore-retreat",
     "chapters/rules/battlelore/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "1", "hexes-per-flag", "6", "room", "0",
           "figures", "100"),
     WORDS("lost", "6", "retreated", "0")},
    {"board-triangle", "battlelore-support",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C3\",\"side\":"
           "\"north\"}, "
           "{\"hex\":\"D3\",\"side\":\"north\"},{\"hex\":\"C4\",\"side\":"
           "\"north\"}]}"),
     WORDS("{\"position\":[{\"friends\":2,\"morale\":\"bold\"}, "
           "{\"friends\":2,\"morale\":\"bold\"},{\"friends\":2,\"morale\":"
           "\"bold\"}],\"steps\":[{},{},{},{},{},{}]}")},
    {"board-line", "battlelore-support", "chapters/rules/battlelore/board.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"B3\",\"side\":"
           "\"south\"}, "
           "{\"hex\":\"C3\",\"side\":\"south\"},{\"hex\":\"D3\",\"side\":"
           "\"south\"}, {\"hex\":\"C5\",\"side\":\"south\"}]}"),
     WORDS("{\"position\":[{\"friends\":1,\"morale\":\"normal\"}, "
           "{\"friends\":2,\"morale\":\"bold\"},{\"friends\":1,\"morale\":"
           "\"normal\"}, {\"friends\":0,\"morale\":\"normal\"}]}")},
    {"board-enemies-do-not-support", "battlelore-support",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C3\",\"side\":"
           "\"north\"}, "
           "{\"hex\":\"B4\",\"side\":\"south\"},{\"hex\":\"C4\",\"side\":"
           "\"south\"}], \"from\":\"C4\",\"to\":\"C3\",\"rolled\":[5,6,6]}"),
     WORDS("{\"outcome\":{\"lost\":0,\"retreated\":1,\"morale\":\"normal\"}, "
           "\"retreat\":[\"B2\"]}")},
    {"board-landmark", "battlelore-support battlelore-back",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[ "
           "{\"hex\":\"C3\",\"side\":\"north\",\"terrain\":\"landmark\"}, "
           "{\"hex\":\"D3\",\"side\":\"south\",\"terrain\":\"woods\"}], "
           "\"from\":\"D3\",\"to\":\"C3\",\"rolled\":[5,6,6,5,2,6]}"),
     WORDS(
         "{\"outcome\":{\"retreated\":0,\"morale\":\"bold\",\"attacker-lost\":"
         "1, "
         "\"attacker-retreated\":1},\"attacker-retreat\":[\"C4\"],\"position\":"
         "[ "
         "{\"hex\":\"C3\",\"figures\":4},{\"hex\":\"D3\",\"terrain\":\"woods\"}"
         ", {\"hex\":\"C4\",\"figures\":3,\"terrain\":\"open\"}]}")},
    {"board-no-dead-end", "battlelore-path",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C1\",\"terrain\":"
           "\"impassable\"}, "
           "{\"hex\":\"D1\",\"side\":\"north\"},{\"hex\":\"D3\",\"side\":"
           "\"north\"}, "
           "{\"hex\":\"D4\",\"side\":\"south\"}],\"from\":\"D4\",\"to\":\"D3\","
           "\"rolled\":[5,5,6]}"),
     WORDS("{\"outcome\":{\"lost\":0,\"retreated\":2},\"retreat\":[\"D2\","
           "\"E1\"]}")},
    {"board-no-sidestep", "battlelore-path",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C5\",\"side\":"
           "\"north\"}, "
           "{\"hex\":\"C6\",\"side\":\"south\"},{\"hex\":\"C7\",\"side\":"
           "\"south\"}, "
           "{\"hex\":\"D7\",\"terrain\":\"impassable\"}],\"from\":\"C5\","
           "\"to\":\"C6\", \"rolled\":[5,5,6]}"),
     WORDS("{\"outcome\":{\"lost\":2,\"retreated\":0},\"retreat\":[]}")},
    {"board-edges", "battlelore-path", "chapters/rules/battlelore/board.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"A1\",\"side\":"
           "\"south\"}, "
           "{\"hex\":\"M1\",\"side\":\"north\"},{\"hex\":\"L2\",\"terrain\":"
           "\"impassable\"}, "
           "{\"hex\":\"M3\",\"side\":\"north\"},{\"hex\":\"A9\",\"side\":"
           "\"north\"}, {\"hex\":\"M9\",\"side\":\"south\"}]}"),
     WORDS("{\"position\":[{\"room\":8},{\"room\":0},{},{\"room\":0},{\"room\":"
           "8}, {\"room\":0}]}")},
    {"board-destroyed-in-flight", "battlelore-path",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"A7\",\"side\":"
           "\"north\"}, "
           "{\"hex\":\"A8\",\"side\":\"south\",\"race\":\"goblin\",\"figures\":"
           "1}], \"from\":\"A7\",\"to\":\"A8\",\"rolled\":[5,6,6]}"),
     WORDS("{\"outcome\":{\"lost\":1,\"retreated\":1},\"retreat\":[\"A9\"], "
           "\"position\":[{\"hex\":\"A7\"}]}")},
    {"board-short-swords-against-horse", "battlelore-weapons",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[ "
           "{\"hex\":\"C4\",\"side\":\"north\",\"mounted\":true,\"weapon\":"
           "\"short-sword\", "
           "\"race\":\"dwarf\"},{\"hex\":\"C5\",\"side\":\"south\",\"weapon\":"
           "\"short-sword\"}], "
           "\"from\":\"C5\",\"to\":\"C4\",\"rolled\":[4,4,6,4,4,6]}"),
     WORDS("{\"outcome\":{\"lost\":1,\"attacker-lost\":2}, "
           "\"position\":[{\"figures\":2},{\"figures\":2}]}")},
    {"board-long-swords-against-horse", "battlelore-weapons",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":\"north\","
         " \"mounted\":true},{\"hex\":\"D5\",\"side\":\"south\"}],\"from\":"
         "\"D5\",\"to\":\"C4\", \"rolled\":[4,4,6]}"),
     WORDS("{\"outcome\":{\"lost\":2}}")},
    {"board-arrows-from-afar", "battlelore-weapons",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"board\",\"position\":[{\"hex\":\"C3\",\"side\":\"north\","
         " \"race\":\"dwarf\"},{\"hex\":\"C5\",\"side\":\"south\",\"weapon\":"
         "\"bow\", "
         "\"banner\":\"green\"}],\"from\":\"C5\",\"to\":\"C3\",\"rolled\":[4,2]"
         "}"),
     WORDS("{\"outcome\":{\"lost\":1,\"battles-back\":false}}")},
    {"board-bows-at-arms-length", "battlelore-weapons",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"board\",\"position\":[{\"hex\":\"C3\",\"side\":\"north\","
         "\"bold\":1}, "
         "{\"hex\":\"C4\",\"side\":\"south\",\"weapon\":\"bow\",\"race\":"
         "\"dwarf\", "
         "\"hexes-per-flag\":2}],\"from\":\"C4\",\"to\":\"C3\",\"battle-dice\":"
         "1,\"back-dice\":1, \"attacker-ignore\":0,\"rolled\":[4,5,2,6]}"),
     WORDS("{\"outcome\":{\"lost\":0,\"battles-back\":true,\"attacker-lost\":1}"
           ", \"attacker-retreat\":[\"C5\",\"B6\"]}")},
    {"board-choosing-to-retreat", "battlelore-weapons",
     "chapters/rules/battlelore/board.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"board\",\"position\":[{\"hex\":\"C3\",\"side\":\"north\","
         " \"race\":\"dwarf\"},{\"hex\":\"C4\",\"side\":\"south\"}],\"from\":"
         "\"C4\",\"to\":\"C3\", \"ignore\":0,\"rolled\":[5,6,6]}"),
     WORDS("{\"outcome\":{\"retreated\":1,\"battles-back\":false}}")},
    {"battlelore-turn-dwarves", "battlelore-bold battlelore-back",
     "chapters/rules/battlelore/board.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "race", "goblin", "friends", "2", "room", "2",
           "attacker-race", "dwarf", "attacker-room", "5", "rolled",
           "2,5,6,5,4,1"),
     WORDS("lost", "1", "retreated", "0", "battles-back", "true",
           "attacker-lost", "1", "attacker-retreated", "0")},
    {"battlelore-turn-knights", "battlelore-retreat battlelore-panic",
     "chapters/rules/battlelore/board.nw", EXAMPLE_ROLL,
     WORDS("battlelore-exchange", "race", "goblin", "banner", "green",
           "friends", "2", "room", "2", "attacker-banner", "red",
           "attacker-figures", "3", "rolled", "5,5,1,6,1,5"),
     WORDS("lost", "2", "retreated", "2", "battles-back", "false")},
    {"board-refuses-two-on-a-hex", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"C4\",\"side\":\"north\"},{\"hex\":\"C4\",\"side\":"
           "\"south\"}]}"),
     WORDS("{\"error\":{\"code\":\"conflict\",\"input\":\"position\"}}")},
    {"board-refuses-end-of-short-row", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"M2\",\"side\":\"north\"}]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\",\"input\":\"position\"}}")},
    {"board-refuses-tenth-row", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"A10\",\"side\":\"north\"}]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\",\"input\":\"position\"}}")},
    {"board-refuses-no-figures", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"A1\",\"side\":\"north\",\"figures\":0}]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\",\"input\":\"position\"}}")},
    {"board-refuses-free-flags", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"A1\",\"side\":\"north\",\"hexes-per-flag\":0}]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\",\"input\":\"position\"}}")},
    {"board-refuses-unit-in-river", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"A1\",\"side\":\"north\",\"terrain\":\"impassable\"}]}"),
     WORDS("{\"error\":{\"code\":\"conflict\",\"input\":\"position\"}}")},
    {"board-refuses-unit-without-side", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"A1\",\"banner\":\"red\",\"terrain\":\"hill\"}]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\",\"input\":\"position\"}}")},
    {"board-refuses-lore-without-side", "battlelore-support",
     "chapters/rules/battlelore/position.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\": "
           "[{\"hex\":\"A1\",\"hexes-per-flag\":2,\"terrain\":\"hill\"}]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\",\"input\":\"position\"}}")},
    {"battle-deploys", "battle-turn army-resolve",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5]}"),
     WORDS("{\"cup\":{\"turn\":1,\"draws\":4,\"left\":7,\"next\":\"Red\"}, "
           "\"armies\":[{\"resolve\":6},{\"resolve\":12}]}")},
    {"battle-half-of-an-even-cup", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":4,\"national\":3}],\"rolled\":[1,3,4,5]}"),
     WORDS("{\"cup\":{\"draws\":3,\"left\":6}}")},
    {"battle-last-draw-of-a-turn", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"settings\":{\"draws\":2},\"events\":[\"A "
           "drawn\",\"S drawn\"]}"),
     WORDS("{\"cup\":{\"turn\":1,\"drawn\":2,\"left\":5,\"next\":\"Blue\"}}")},
    {"battle-first-draw-alternates", "battle-turn army-test",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"settings\":{\"draws\":2},\"events\":[\"A "
           "drawn\",\"S drawn\", {\"event\":\"army-test\",\"rolled\":[6]}]}"),
     WORDS("{\"cup\":{\"turn\":2,\"drawn\":1,\"tests\":1,\"left\":6,\"next\":"
           "\"Red\"}, \"armies\":[{\"result\":\"fighting\"},{}]}")},
    {"battle-program-draws", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"events\":[{\"event\":\"draw\",\"rolled\":[7]"
           "},{\"event\":\"draw\", "
           "\"rolled\":[3]},{\"event\":\"draw\",\"rolled\":[4]}]}"),
     WORDS("{\"cup\":{\"left\":4},\"brigades\":[{\"drawn\":true},{\"drawn\":"
           "false}], "
           "\"units\":[{\"drawn\":true},{\"drawn\":false},{\"drawn\":true}]}")},
    {"battle-cup-runs-out", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"settings\":{\"draws\":20},\"events\":[{"
           "\"event\":\"draw\", "
           "\"rolled\":[1,1]},{\"event\":\"draw\",\"rolled\":[1,1]},{\"event\":"
           "\"draw\", "
           "\"rolled\":[1]},{\"event\":\"draw\",\"rolled\":[1]},{\"event\":"
           "\"draw\",\"rolled\":[1]}, "
           "{\"event\":\"draw\",\"rolled\":[1]},{\"event\":\"draw\",\"rolled\":"
           "[1]},\"C drawn\"]}"),
     WORDS("{\"cup\":{\"turn\":2,\"drawn\":1}}")},
    {"battle-retiring-is-not-shaken", "battle-losses unit-test",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":\"A\","
         "\"army\":\"Red\", "
         "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\",\"army\":"
         "\"Red\",\"brigade\":\"R\", "
         "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":"
         "4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[{\"event\":\"A "
         "loses 1\",\"rolled\":[4]}]}"),
     WORDS("{\"units\":[{\"sp\":3,\"state\":\"steady\"},{},{}],\"armies\":[{"
           "\"losses\":0}, {}]}")},
    {"battle-retreat-shakes", "battle-losses", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":\"A\","
         "\"army\":\"Red\", "
         "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\",\"army\":"
         "\"Red\",\"brigade\":\"R\", "
         "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":"
         "4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[{\"event\":\"A "
         "loses 1\",\"rolled\":[5]}]}"),
     WORDS(
         "{\"units\":[{\"state\":\"shaken\"},{},{}],\"armies\":[{\"losses\":1, "
         "\"target\":5},{\"losses\":0}],\"brigades\":[{\"must-test\":false},{}]"
         "}")},
    {"battle-shaken-unit-breaks", "battle-losses",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"A disordered\", {\"event\":\"A loses "
           "1\",\"rolled\":[6]}]}"),
     WORDS("{\"units\":[{\"sp\":3,\"state\":\"removed\"},{},{}],\"armies\":[{"
           "\"losses\":1}, {}],\"cup\":{\"left\":6}}")},
    {"battle-recovery", "battle-losses", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"A disordered\",\"A rallies\", \"A "
           "reforms\",{\"event\":\"A tests supported\",\"rolled\":[6]}]}"),
     WORDS("{\"units\":[{\"state\":\"steady\",\"disordered\":false},{},{}]}")},
    {"battle-no-sp-no-test", "battle-losses", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"B "
           "loses 2\"]}"),
     WORDS("{\"units\":[{},{\"sp\":0,\"state\":\"removed\"},{}], "
           "\"brigades\":[{\"state\":\"fighting\"},{}]}")},
    {"battle-artillery-lasts-the-turn", "battle-losses",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "attacked artillery\",{\"event\":\"A tests\", \"rolled\":[5]}]}"),
     WORDS("{\"units\":[{\"state\":\"shaken\"},{},{}]}")},
    {"battle-artillery-is-forgotten", "battle-losses",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"settings\":{\"draws\":1},\"events\":[\"A "
           "drawn\", \"A attacked artillery\",\"C drawn\",{\"event\":\"A "
           "tests\",\"rolled\":[5]}]}"),
     WORDS("{\"units\":[{\"state\":\"steady\"},{},{}]}")},
    {"battle-withdrawing-tests-once", "brigade-orders",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"B shaken\",{\"event\":\"R drawn\", "
           "\"rolled\":[1]},{\"event\":\"A attacked\",\"rolled\":[1]},\"A "
           "attacked\",\"A drawn\"]}"),
     WORDS("{\"brigades\":[{\"state\":\"withdrawing\",\"must-test\":false},{}],"
           " \"units\":[{\"tested\":true},{},{}]}")},
    {"battle-withdrawal-is-for-good", "brigade-orders",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"settings\":{\"draws\":1},\"events\":[\"A "
           "shaken\",\"B shaken\", {\"event\":\"R drawn\",\"rolled\":[1]},\"A "
           "rallies\",\"B rallies\",\"R drawn\"]}"),
     WORDS("{\"brigades\":[{\"state\":\"withdrawing\"},{}]}")},
    {"battle-brigadier-helps", "brigade-test", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"B shaken\",\"R stands 2\", {\"event\":\"R "
           "drawn\",\"rolled\":[1]}]}"),
     WORDS("{\"brigades\":[{\"state\":\"fighting\",\"must-test\":true,"
           "\"modifier\":2},{}]}")},
    {"battle-disorder-counts-once", "brigade-test",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":\"A\","
         "\"army\":\"Red\", "
         "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\",\"army\":"
         "\"Red\",\"brigade\":\"R\", "
         "\"sp\":4},{\"name\":\"D\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":"
         "4},{\"name\":\"C\", "
         "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":4,\"national\":3}],"
         "\"rolled\":[1,3,4,5], \"events\":[\"A disordered\",\"A shaken\",\"B "
         "shaken\",\"R stands 1\", {\"event\":\"R drawn\",\"rolled\":[1]}]}"),
     WORDS("{\"brigades\":[{\"state\":\"fighting\"},{}]}")},
    {"battle-disorder-spoils-good-order", "brigade-test",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":\"A\","
         "\"army\":\"Red\", "
         "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\",\"army\":"
         "\"Red\",\"brigade\":\"R\", "
         "\"sp\":4},{\"name\":\"D\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":"
         "4},{\"name\":\"C\", "
         "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":4,\"national\":3}],"
         "\"rolled\":[1,3,4,5], \"events\":[\"D disordered\",\"A shaken\",\"B "
         "shaken\",\"R stands 1\", {\"event\":\"R drawn\",\"rolled\":[1]}]}"),
     WORDS("{\"brigades\":[{\"state\":\"withdrawing\"},{}]}")},
    {"battle-brigade-leaves", "battle-leaving battle-end",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"B leaves\",{\"event\":\"R drawn\", \"rolled\":[1]},\"R "
           "leaves\"]}"),
     WORDS("{\"brigades\":[{\"state\":\"gone\"},{}],\"armies\":[{\"result\":"
           "\"lost\"}, {\"result\":\"won\"}],\"cup\":{\"left\":4}}")},
    {"battle-last-unit-falls", "battle-end", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"C "
           "loses 4\"]}"),
     WORDS("{\"armies\":[{\"result\":\"won\"},{\"result\":\"lost\"}]}")},
    {"battle-drawer-tests", "battle-end army-cup",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"B leaves\",{\"event\":\"army-test\", \"rolled\":[4]}]}"),
     WORDS("{\"armies\":[{\"result\":\"lost\"},{\"result\":\"won\"}]}")},
    {"battle-other-army-tests", "army-cup", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"A "
           "shaken\",\"B leaves\",\"C drawn\", "
           "{\"event\":\"army-test\",\"rolled\":[6]}]}"),
     WORDS(
         "{\"armies\":[{\"result\":\"fighting\"},{\"result\":\"fighting\"}]}")},
    {"battle-conceded", "battle-end", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], \"rolled\":[1,3,4,5],\"events\":[\"Blue "
           "concedes\"]}"),
     WORDS("{\"armies\":[{\"result\":\"won\"},{\"result\":\"lost\"}]}")},
    {"battle-nightfall", "battle-end", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\",\"brigade\":\"R\", "
           "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\","
           "\"sp\":4,\"national\":3}], "
           "\"rolled\":[1,3,4,5],\"events\":[\"nightfall\"]}"),
     WORDS("{\"armies\":[{\"result\":\"drawn\"},{\"result\":\"drawn\"}]}")},
    {"battle-counts-its-own-brigadiers", "army-resolve",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":\"A\","
         "\"army\":\"Red\", "
         "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"B\",\"army\":"
         "\"Red\",\"brigade\":\"Q\", "
         "\"sp\":1},{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":"
         "4,\"national\":3, \"last-battle\":\"drawn\"}],\"rolled\":[1,2,3,6]}"),
     WORDS("{\"armies\":[{\"resolve\":8},{\"resolve\":9}]}")},
    {"battle-last-point-still-tests", "battle-losses unit-test",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":4,\"national\":2},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":4,\"national\":3}],\"rolled\":[1,3,4,5], "
           "\"events\":[{\"event\":\"A loses 3\",\"rolled\":[2]}]}"),
     WORDS("{\"units\":[{\"sp\":1,\"state\":\"steady\"},{}]}")},
    {"battle-armies-share-names", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"Guns\",\"army\":\"Red\", "
           "\"brigade\":\"1st\",\"sp\":4,\"national\":2},{\"name\":\"B\","
           "\"army\":\"Red\", "
           "\"brigade\":\"1st\",\"sp\":1},{\"name\":\"Guns\",\"army\":\"Blue\","
           "\"brigade\":\"1st\", "
           "\"sp\":4,\"national\":3}],\"rolled\":[1,3,4,5],\"events\":[\"Blue "
           "Guns shaken\", \"Red 1st stands 2\"]}"),
     WORDS("{\"brigades\":[{\"name\":\"Red "
           "1st\",\"modifier\":2},{\"name\":\"Blue 1st\", "
           "\"modifier\":0}],\"units\":[{\"name\":\"Red "
           "Guns\",\"state\":\"steady\"},{\"name\":\"B\", \"brigade\":\"Red "
           "1st\"},{\"name\":\"Blue Guns\",\"state\":\"shaken\"}]}")},
    {"ledger-sides-share-names", "ledger-move", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"side\":\"Red\", "
           "\"rating\":5},{\"name\":\"Line\",\"side\":\"Blue\",\"rating\":5},{"
           "\"name\":\"Line\", \"rating\":5}],\"rolled\":[],\"events\":[\"Blue "
           "Line melee\"]}"),
     WORDS("{\"units\":[{\"name\":\"Red Line\",\"mac\":0},{\"name\":\"Blue "
           "Line\",\"mac\":1}, {\"name\":\"Line\",\"mac\":0}]}")},
    {"resolve-takes-a-hundred-brigadiers", "army-resolve",
     "tests/unit/battle-examples.nw", EXAMPLE_REFUSE,
     WORDS("resolve", "brigadiers", "100", "national", "1", "rolled", "1"),
     WORDS("too-few-faces")},
    {"cup-all-but-two-drawn", "army-cup", "tests/unit/battle-examples.nw",
     EXAMPLE_ODDS,
     WORDS("cup", "units", "800", "brigadiers", "200", "draws", "1000"),
     WORDS("0", "1/501501", "1", "2000/501501", "2", "166500/167167")},
    {"battle-removed-is-past-orders", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A leaves\",\"A shaken\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-steady-cannot-rally", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A rallies\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-formed-cannot-reform", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A reforms\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-chit-is-drawn-once", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[],"
           "\"events\":[\"A drawn\", \"A drawn\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-no-third-test-chit", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[{\"event\":\"army-test\",\"rolled\":[1]},{\"event\":"
           "\"army-test\", "
           "\"rolled\":[1]},{\"event\":\"army-test\",\"rolled\":[1]}]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-gone-brigade-cannot-stand", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"},{\"name\":\"D\","
           "\"army\":\"Red\", "
           "\"brigade\":\"T\",\"sp\":3}],\"rolled\":[1],\"events\":[\"A "
           "leaves\",\"B leaves\", \"R stands 1\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-fighting-brigade-cannot-leave", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"R leaves\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-nothing-after-nightfall", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"nightfall\",\"A shaken\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-needs-two-armies", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-has-no-third-army", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}, "
           "{\"name\":\"D\",\"army\":\"Green\",\"brigade\":\"T\",\"sp\":3,"
           "\"national\":6, \"last-battle\":\"lost\"}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-brigade-has-one-army", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}, "
           "{\"name\":\"D\",\"army\":\"Blue\",\"brigade\":\"Red "
           "S\",\"sp\":3},{\"name\":\"E\", "
           "\"army\":\"Red\",\"brigade\":\"S\",\"sp\":3}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-second-brigade-has-one-army", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}, "
           "{\"name\":\"D\",\"army\":\"Red\",\"brigade\":\"Blue "
           "R\",\"sp\":3},{\"name\":\"E\", "
           "\"army\":\"Blue\",\"brigade\":\"R\",\"sp\":3}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-army-needs-a-name", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\" \", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}], \"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"battle-brigade-needs-a-name", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":\"A\","
         "\"army\":\"Red\", "
         "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"},{"
         "\"name\":\"C\", "
         "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
         "battle\":\"lost\"}, {\"name\":\"B\",\"army\":\"Red\",\"brigade\":\" "
         "\",\"sp\":3},{\"name\":\"D\",\"army\":\"Green\", "
         "\"brigade\":\"T\",\"sp\":3}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"battle-one-national-morale", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3,\"national\":5},{"
           "\"name\":\"C\",\"army\":\"Blue\", "
           "\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           "],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-one-last-battle", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3,\"last-battle\":"
           "\"won\"},{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}], \"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-first-army-needs-national", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\",\"army\":\"Blue\","
           "\"brigade\":\"S\",\"sp\":3, "
           "\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"battle-second-army-needs-national", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"battle-first-brigade-named-as-unit", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"R\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"C\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}], \"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-second-brigade-named-as-unit", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"S\", "
           "\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}], \"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-rows-may-agree", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}, "
           "{\"name\":\"C\",\"army\":\"Blue\",\"brigade\":\"S\",\"sp\":3,"
           "\"national\":6, \"last-battle\":\"lost\"}],\"rolled\":[]}"),
     WORDS("{\"armies\":[{\"resolve\":6},{\"resolve\":6}]}")},
    {"battle-brigade-of-thirty-one", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"C\",\"army\":\"Blue\", "
           "\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"A\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}, "
           "{\"name\":\"U2\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U3\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U4\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U5\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U6\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U7\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U8\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U9\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U10\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U11\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U12\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U13\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U14\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U15\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U16\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U17\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U18\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U19\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U20\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U21\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U22\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U23\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U24\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U25\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U26\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U27\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U28\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U29\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U30\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U31\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3}],"
           "\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"battle-brigade-of-thirty-then-a-third-army", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"C\",\"army\":\"Blue\", "
           "\"brigade\":\"S\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"A\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-"
           "battle\":\"lost\"}, "
           "{\"name\":\"U2\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U3\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U4\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U5\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U6\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U7\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U8\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U9\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U10\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U11\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U12\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U13\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U14\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U15\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U16\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U17\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U18\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U19\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U20\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U21\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U22\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U23\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U24\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U25\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U26\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"U27\",\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{"
           "\"name\":\"U28\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"U29\","
           "\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3},{\"name\":\"U30\",\"army\":\"Red\","
           "\"brigade\":\"R\",\"sp\":3}, "
           "{\"name\":\"D\",\"army\":\"Green\",\"brigade\":\"T\",\"sp\":3}],"
           "\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"battle-both-test-chits", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[{\"event\":\"army-test\",\"rolled\":[1]},{\"event\":"
           "\"army-test\", \"rolled\":[1]}]}"),
     WORDS("{\"cup\":{\"drawn\":2,\"tests\":2,\"left\":5,\"next\":\"Red\"}}")},
    {"battle-second-draw-is-blues", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"C drawn\"]}"),
     WORDS("{\"cup\":{\"drawn\":1,\"left\":6,\"next\":\"Blue\"},\"units\":[{"
           "\"drawn\":false}, {\"drawn\":false},{\"drawn\":true}]}")},
    {"battle-next-turn-is-blues", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"settings\":{\"draws\":2},\"events\":[\"A drawn\",\"B drawn\"]}"),
     WORDS("{\"cup\":{\"turn\":1,\"next\":\"Blue\"}}")},
    {"battle-third-turn-is-reds", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"settings\":{\"draws\":1},\"events\":[\"A drawn\",\"A drawn\"]}"),
     WORDS("{\"cup\":{\"turn\":2,\"drawn\":1,\"next\":\"Red\"}}")},
    {"battle-losses-and-target", "battle-turn", "tests/unit/battle-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A shaken\",\"B leaves\"]}"),
     WORDS(
         "{\"armies\":[{\"losses\":2,\"target\":4},{\"losses\":0,\"target\":6}]"
         ", \"brigades\":[{\"unshaken\":0,\"must-test\":true},{\"unshaken\":1, "
         "\"must-test\":false}]}")},
    {"battle-withdrawing-tests-no-more", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A shaken\",\"B shaken\",{\"event\":\"R "
           "drawn\",\"rolled\":[1]}]}"),
     WORDS("{\"brigades\":[{\"state\":\"withdrawing\",\"must-test\":false},{}]"
           "}")},
    {"battle-withdrawal-needs-no-more-dice", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"settings\":{\"draws\":1},\"events\":[\"A shaken\",\"B "
           "shaken\",{\"event\":\"R drawn\", \"rolled\":[1]},\"R drawn\"]}"),
     WORDS("{\"cup\":{\"turn\":2},\"brigades\":[{\"state\":\"withdrawing\"},{}]"
           "}")},
    {"battle-special-test-takes-a-modifier", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[{\"event\":\"A tests modifier 2\",\"rolled\":[4]}]}"),
     WORDS("{\"units\":[{\"sp\":3,\"state\":\"steady\",\"tested\":true},{},{}]"
           "}")},
    {"battle-special-test-by-position", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[{\"event\":\"A tests -2\",\"rolled\":[3]}]}"),
     WORDS("{\"units\":[{\"sp\":3,\"state\":\"shaken\"},{},{}]}")},
    {"battle-attack-takes-a-modifier", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A shaken\",\"B shaken\",{\"event\":\"R "
           "drawn\",\"rolled\":[1]}, {\"event\":\"A attacked "
           "-3\",\"rolled\":[6]}]}"),
     WORDS("{\"units\":[{\"state\":\"removed\"},{\"state\":\"shaken\"},{}]}")},
    {"battle-loses-one-unless-told", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[{\"event\":\"A loses\",\"rolled\":[1]}]}"),
     WORDS("{\"units\":[{\"sp\":2,\"state\":\"steady\"},{},{}]}")},
    {"battle-loses-more-than-it-has", "battle-turn",
     "tests/unit/battle-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"battle\",\"roster\":[{\"name\":"
           "\"A\",\"army\":\"Red\", "
           "\"brigade\":\"R\",\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}"
           ",{\"name\":\"B\", "
           "\"army\":\"Red\",\"brigade\":\"R\",\"sp\":3},{\"name\":\"C\","
           "\"army\":\"Blue\",\"brigade\":\"S\", "
           "\"sp\":3,\"national\":6,\"last-battle\":\"lost\"}],\"rolled\":[], "
           "\"events\":[\"A loses 4\"]}"),
     WORDS("{\"units\":[{\"sp\":0,\"state\":\"removed\"},{},{}]}")},
    {"flags-one-friend-short-of-nothing", "battlelore-bold",
     "tests/unit/battlelore.nw", EXAMPLE_ROLL,
     WORDS("battlelore-flags", "flags", "100", "bold", "100"),
     WORDS("retreated", "0", "lost", "0")},
    {"board-west-edge-blocks", "battlelore-support", "tests/unit/battlelore.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"A2\",\"side\":"
           "\"north\"},{\"hex\":\"A3\", \"side\":\"north\"}]}"),
     WORDS("{\"position\":[{\"friends\":1,\"room\":1},{\"friends\":1,\"room\":"
           "0}]}")},
    {"board-nobody-attacks", "battlelore-support", "tests/unit/battlelore.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":"
           "\"north\"},{\"hex\":\"C5\", "
           "\"side\":\"south\"}],\"from\":\"D5\",\"to\":\"C4\",\"rolled\":[6,6,"
           "6]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"board-nobody-defends", "battlelore-support", "tests/unit/battlelore.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":"
           "\"north\"},{\"hex\":\"C5\", "
           "\"side\":\"south\"}],\"from\":\"C5\",\"to\":\"B4\",\"rolled\":[6,6,"
           "6]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"board-friends-do-not-fight", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":"
           "\"north\"},{\"hex\":\"C5\", "
           "\"side\":\"north\"}],\"from\":\"C5\",\"to\":\"C4\",\"rolled\":[6,6,"
           "6]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"board-swords-do-not-shoot", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C3\",\"side\":"
           "\"north\"},{\"hex\":\"C5\", "
           "\"side\":\"south\"}],\"from\":\"C5\",\"to\":\"C3\",\"rolled\":[6,6,"
           "6]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"board-attack-needs-its-dice", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":"
           "\"north\"},{\"hex\":\"C5\", "
           "\"side\":\"south\"}],\"from\":\"C5\",\"to\":\"C4\",\"rolled\":[6,6]"
           "}"),
     WORDS("{\"error\":{\"code\":\"too-few-faces\"}}")},
    {"board-bold-attacker-ignores-a-flag", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"side\":\"north\","
         " \"race\":\"dwarf\"},{\"hex\":\"C5\",\"side\":\"south\",\"race\":"
         "\"dwarf\"}],\"from\":\"C5\", "
         "\"to\":\"C4\",\"rolled\":[6,6,6,5,6,6]}"),
     WORDS("{\"outcome\":{\"battles-back\":true,\"attacker-retreated\":0}}")},
    {"board-terrain-and-unit-in-two-rows", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"terrain\":"
           "\"landmark\", "
           "\"mounted\":false},{\"hex\":\"C4\",\"side\":\"north\"}]}"),
     WORDS("{\"position\":[{\"morale\":\"bold\"}]}")},
    {"board-one-terrain-to-a-hex", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\",\"terrain\":"
           "\"woods\"}, {\"hex\":\"C4\",\"terrain\":\"hill\"}]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"board-a-row-says-something", "battlelore-support",
     "tests/unit/battlelore.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"board\",\"position\":[{\"hex\":\"C4\"}]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"moldvay-right-dice", "baseline-check", "tests/unit/classic-examples.nw",
     EXAMPLE_ODDS, WORDS("moldvay", "score", "8"),
     WORDS("holds", "13/18", "breaks", "5/18")},
    {"moldvay-no-seventh-face", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_REFUSE,
     WORDS("moldvay", "score", "8", "rolled", "7,1"), WORDS("bad-face")},
    {"moldvay-bonus-helps", "baseline-check", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL,
     WORDS("moldvay", "score", "7", "modifier", "1", "rolled", "4,4"),
     WORDS("result", "holds")},
    {"baseline-no-checks", "who-checks", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("baseline", "score", "2", "checks", "0"),
     WORDS("result", "holds", "broke-at", "0")},
    {"baseline-fearless", "fearless-groups", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("baseline", "score", "2", "fearless", "true"),
     WORDS("result", "holds", "broke-at", "0")},
    {"baseline-has-no-limit", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("baseline", "score", "9", "checks", "3", "by", "broke-at"),
     WORDS("1", "1/6", "2", "5/36", "3", "25/216", "0", "125/216")},
    {"baseline-two-may-hold", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("baseline", "score", "2", "rolled", "1,1"),
     WORDS("result", "holds")},
    {"baseline-twelve-modified", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("baseline", "score", "12", "modifier", "-1", "rolled", "6,6"),
     WORDS("result", "breaks")},
    {"baseline-score-too-low", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_REFUSE,
     WORDS("baseline", "score", "1"), WORDS("out-of-range")},
    {"baseline-score-too-high", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_REFUSE,
     WORDS("baseline", "score", "13"), WORDS("out-of-range")},
    {"moldvay-coward", "moldvay-extremes", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("moldvay", "score", "2", "modifier", "2"),
     WORDS("result", "breaks", "broke-at", "1")},
    {"moldvay-coward-unalarmed", "who-checks", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("moldvay", "score", "2", "checks", "0"),
     WORDS("result", "holds")},
    {"moldvay-fanatic", "moldvay-extremes", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("moldvay", "score", "12", "modifier", "-2"),
     WORDS("result", "holds", "broke-at", "0")},
    {"moldvay-modified-to-two", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("moldvay", "score", "3", "modifier", "-1", "rolled", "1,1"),
     WORDS("result", "holds")},
    {"moldvay-modified-to-twelve", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("moldvay", "score", "11", "modifier", "1", "rolled", "6,6"),
     WORDS("result", "holds")},
    {"moldvay-modifier-too-large", "moldvay-extremes",
     "tests/unit/classic-examples.nw", EXAMPLE_REFUSE,
     WORDS("moldvay", "score", "7", "modifier", "3"), WORDS("out-of-range")},
    {"moldvay-fearless", "fearless-groups", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("moldvay", "score", "2", "fearless", "true"),
     WORDS("result", "holds")},
    {"moldvay-seven-twice", "moldvay-limit", "tests/unit/classic-examples.nw",
     EXAMPLE_ODDS, WORDS("moldvay", "score", "7", "checks", "2"),
     WORDS("holds", "49/144", "breaks", "95/144")},
    {"moldvay-eight-often", "moldvay-limit", "tests/unit/classic-examples.nw",
     EXAMPLE_ODDS, WORDS("moldvay", "score", "8", "checks", "9"),
     WORDS("holds", "169/324", "breaks", "155/324")},
    {"moldvay-nine-twice", "moldvay-limit", "tests/unit/classic-examples.nw",
     EXAMPLE_ODDS, WORDS("moldvay", "score", "9", "checks", "2"),
     WORDS("holds", "25/36", "breaks", "11/36")},
    {"moldvay-one-pass-behind", "moldvay-limit",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("moldvay", "score", "7", "passed", "1", "checks", "2", "rolled",
           "3,4"),
     WORDS("result", "holds")},
    {"moldvay-all-passes-behind", "moldvay-limit",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("moldvay", "score", "3", "passed", "3"), WORDS("result", "holds")},
    {"companion-charisma-3", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "3"),
     WORDS("holds", "1/6", "breaks", "5/6")},
    {"companion-charisma-4", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "4"),
     WORDS("holds", "5/18", "breaks", "13/18")},
    {"companion-charisma-5", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "5"),
     WORDS("holds", "5/18", "breaks", "13/18")},
    {"companion-charisma-6", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "6"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"companion-charisma-8", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "8"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"companion-charisma-9", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "9"),
     WORDS("holds", "7/12", "breaks", "5/12")},
    {"companion-charisma-12", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "12"),
     WORDS("holds", "7/12", "breaks", "5/12")},
    {"companion-charisma-13", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "13"),
     WORDS("holds", "13/18", "breaks", "5/18")},
    {"companion-charisma-15", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "15"),
     WORDS("holds", "13/18", "breaks", "5/18")},
    {"companion-charisma-16", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "16"),
     WORDS("holds", "5/6", "breaks", "1/6")},
    {"companion-charisma-17", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "17"),
     WORDS("holds", "5/6", "breaks", "1/6")},
    {"companion-charisma-18", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ODDS,
     WORDS("companion", "charisma", "18"),
     WORDS("holds", "11/12", "breaks", "1/12")},
    {"companion-charisma-too-low", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_REFUSE,
     WORDS("companion", "charisma", "2"), WORDS("out-of-range")},
    {"companion-charisma-too-high", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_REFUSE,
     WORDS("companion", "charisma", "19"), WORDS("out-of-range")},
    {"companion-own-loyalty", "companion-loyalty",
     "tests/unit/classic-examples.nw", EXAMPLE_ROLL,
     WORDS("companion", "charisma", "3", "loyalty", "11", "rolled", "5,6"),
     WORDS("result", "holds")},
    {"companion-fearless", "fearless-groups", "tests/unit/classic-examples.nw",
     EXAMPLE_ROLL, WORDS("companion", "fearless", "true"),
     WORDS("result", "holds")},
    {"moldvay-one-pass-is-not-final", "baseline-check",
     "tests/unit/classic-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"moldvay\",\"inputs\":{\"score\":8},"
           "\"rolled\":[2,2]}"),
     WORDS("{\"outcome\":{\"result\":\"holds\"},\"steps\":[{\"id\":\"baseline-"
           "check\"}]}")},
    {"dice-typographic-minus", "dice-expressions",
     "tests/unit/dice-examples.nw", EXAMPLE_ROLL,
     WORDS("dice", "dice", "2d6−1", "rolled", "3,4"), WORDS("total", "6")},
    {"dice-dash-minus", "dice-expressions", "tests/unit/dice-examples.nw",
     EXAMPLE_ROLL, WORDS("dice", "dice", "2d6–1", "rolled", "3,4"),
     WORDS("total", "6")},
    {"dice-plus-minus", "dice-expressions", "tests/unit/dice-examples.nw",
     EXAMPLE_ROLL, WORDS("dice", "dice", "2D6+-1", "rolled", "3,4"),
     WORDS("total", "6")},
    {"dice-keep-lowest", "dice-expressions", "tests/unit/dice-examples.nw",
     EXAMPLE_ROLL, WORDS("dice", "dice", "2d20kl1-d4", "rolled", "17,3,4"),
     WORDS("total", "-1")},
    {"dice-percentile", "dice-expressions", "tests/unit/dice-examples.nw",
     EXAMPLE_ROLL, WORDS("dice", "dice", "d%", "rolled", "100"),
     WORDS("total", "100")},
    {"dice-average-odds", "dice-expressions", "tests/unit/dice-examples.nw",
     EXAMPLE_ODDS, WORDS("dice", "dice", "dA"),
     WORDS("2", "1/6", "3", "1/3", "4", "1/3", "5", "1/6")},
    {"dice-average-has-no-six", "dice-expressions",
     "tests/unit/dice-examples.nw", EXAMPLE_REFUSE,
     WORDS("dice", "dice", "dA", "rolled", "6"), WORDS("bad-face")},
    {"dice-keep-too-many", "dice-expressions", "tests/unit/dice-examples.nw",
     EXAMPLE_REFUSE, WORDS("dice", "dice", "2d6kh3"), WORDS("bad-dice")},
    {"within-stops-at-success", "dice-trials", "tests/unit/dice-examples.nw",
     EXAMPLE_ROLL, WORDS("within", "trials", "3", "rolled", "4,5"),
     WORDS("result", "happens")},
    {"within-runs-out", "dice-trials", "tests/unit/dice-examples.nw",
     EXAMPLE_ROLL, WORDS("within", "trials", "2", "rolled", "4,1"),
     WORDS("result", "never")},
    {"within-no-trials", "dice-trials", "tests/unit/dice-examples.nw",
     EXAMPLE_ODDS, WORDS("within", "trials", "0"), WORDS("never", "1")},
    {"within-two-trials", "dice-trials", "tests/unit/dice-examples.nw",
     EXAMPLE_ODDS, WORDS("within", "trials", "2"),
     WORDS("happens", "5/9", "never", "4/9")},
    {"within-twice-running", "dice-trials", "tests/unit/dice-examples.nw",
     EXAMPLE_ODDS, WORDS("within", "dice", "2d6kl1"),
     WORDS("happens", "1/9", "never", "8/9")},
    {"within-thrice-running", "dice-trials", "tests/unit/dice-examples.nw",
     EXAMPLE_ODDS, WORDS("within", "dice", "3d6kl1"),
     WORDS("happens", "1/27", "never", "26/27")},
    {"encounter-flight-reaches-allies", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"side\":\"a\"},{\"name\":\"bats\",\"size\":4,\"side\":\"A\"},{"
           "\"name\":\"cats\",\"size\":4, "
           "\"side\":\"b\"}],\"rolled\":[1,2,3,3,1,1],\"events\":[\"rats "
           "ambushed\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1},{\"result\":"
           "\"holds\", \"tests\":1},{\"result\":\"holds\",\"tests\":0}]}")},
    {"encounter-flight-comes-round", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"score\":7},{\"name\":\"bats\",\"size\":4,\"score\":7},{\"name\":"
           "\"cats\",\"size\":4, "
           "\"score\":7}],\"rolled\":[],\"events\":[{\"event\":\"cats "
           "fear\",\"rolled\":[4,4,5,3,3, 4]}]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1},{\"result\":"
           "\"holds\", \"tests\":1},{\"result\":\"breaks\",\"tests\":1}]}")},
    {"encounter-lone-flight-tests-nobody", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"score\":7}],\"rolled\":[],\"events\":[\"rats flees\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":0}]}")},
    {"encounter-players-death-counts", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4}, "
           "{\"name\":\"heroes\",\"size\":2,\"side\":\"party\",\"traits\":"
           "\"players\"}],\"rolled\":[2, 2],\"events\":[\"heroes down\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1},{\"result\":"
           "\"holds\", \"tests\":0,\"down\":1}]}")},
    {"encounter-retainers-have-their-own-system", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"porters\", "
           "\"size\":3,\"system\":\"companion\",\"charisma\":13},{\"name\":"
           "\"heroes\",\"size\":2, "
           "\"players\":true}],\"rolled\":[],\"events\":[{\"event\":\"heroes "
           "flees\",\"rolled\":[4, 5]}]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1},{\"result\":"
           "\"breaks\", \"tests\":0}]}")},
    {"encounter-sleep-is-not-death", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":9}, "
           "{\"name\":\"bats\",\"size\":4}],\"rolled\":[1,1,1,1],\"events\":["
           "\"rats subdued 2\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":0,\"down\":2,"
           "\"subdued\":2}, {\"result\":\"holds\",\"tests\":0}]}")},
    {"encounter-sleepers-killed", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":9}, "
           "{\"name\":\"bats\",\"size\":4}],\"rolled\":[6,6,6,6],\"events\":["
           "\"rats subdued 3\", \"rats finished 2\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":1,\"down\":3,"
           "\"subdued\":1}, {\"result\":\"holds\",\"tests\":1}]}")},
    {"encounter-hit-points-are-not-deaths", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"ogre\",\"size\":20, "
           "\"traits\":\"lone\"},{\"name\":\"bats\",\"size\":4}],\"rolled\":[6,"
           "6,6,6], \"events\":[\"ogre down 19\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2,\"down\":19},{"
           "\"result\":\"holds\", \"tests\":0}]}")},
    {"encounter-last-hit-point-is-a-death", "fight-destroyed",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"ogre\",\"size\":20, "
           "\"traits\":\"lone\"},{\"name\":\"bats\",\"size\":4}],\"rolled\":[6,"
           "6,6,6], \"events\":[\"ogre down 25\"]}"),
     WORDS("{\"groups\":[{\"result\":\"destroyed\",\"down\":20},{\"result\":"
           "\"holds\", \"tests\":1}]}")},
    {"encounter-destroyed-throws-nothing", "fight-destroyed",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":2, "
         "\"score\":7},{\"name\":\"bats\",\"size\":4,\"score\":7}],\"rolled\":["
         "], \"events\":[{\"event\":\"rats down "
         "2\",\"rolled\":[3,4]},{\"event\":\"bats fear\", \"rolled\":[3,4]}]}"),
     WORDS("{\"groups\":[{\"result\":\"destroyed\"},{\"result\":\"holds\","
           "\"tests\":2}]}")},
    {"encounter-broken-throw-no-more", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"score\":7}],\"rolled\":[],\"events\":[{\"event\":\"rats "
           "fear\",\"rolled\":[4,4]}, \"rats down 1\",\"rats leader-down\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1,\"down\":1,\"met\":"
           "\"fear\"}]}")},
    {"encounter-own-flight-does-not-return", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4}, "
           "{\"name\":\"bats\",\"size\":4}],\"rolled\":[1,1,1,1],\"events\":["
           "\"rats fear\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1,\"met\":\"fear\"}, "
           "{\"result\":\"breaks\",\"tests\":1,\"met\":\"friends-fled\"}]}")},
    {"encounter-destroyed-count-no-more", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"bats\",\"size\":4}, "
           "{\"name\":\"rats\",\"size\":1}],\"rolled\":[1,1,6,6],\"events\":["
           "\"rats down\", \"rats fear\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1},{\"result\":"
           "\"destroyed\", \"tests\":3,\"met\":\"first-death, half, "
           "quarter\"}]}")},
    {"encounter-revived-missed-the-news", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"bats\",\"size\":4}, "
           "{\"name\":\"rats\",\"size\":1}],\"rolled\":[6,6,6,6],\"events\":["
           "\"rats subdued\", \"bats flees\",\"rats fear\",\"rats "
           "healed\",\"rats ambushed\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":0},{\"result\":"
           "\"holds\", \"tests\":3,\"met\":\"ambushed, half, quarter\"}]}")},
    {"encounter-referee-decides", "discretion",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":4}], \"rolled\":[],\"events\":[\"rats down 3\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":3}]}")},
    {"encounter-moldvay-two-passes", "fight-triggers",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"score\":8}],\"rolled\":[],\"events\":[{\"event\":\"rats "
           "down\",\"rolled\":[4,4]}, {\"event\":\"rats down "
           "3\",\"rolled\":[4,4]},\"rats fear\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2,\"can-endure\":"
           "\"anything\"}]}")},
    {"encounter-moldvay-one-pass", "fight-triggers",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":8, "
         "\"score\":8},{\"name\":\"mice\",\"size\":8,\"score\":2}],\"rolled\":["
         "], \"events\":[{\"event\":\"rats down\",\"rolled\":[4,4]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":1, "
           "\"can-endure\":\"holds on 13/18\",\"next\":\"3 more "
           "down\",\"met\":\"first-down\"}, "
           "{\"result\":\"holds\",\"can-endure\":\"no more\",\"next\":\"1 more "
           "down\"}]}")},
    {"encounter-moldvay-second-check", "fight-triggers",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"score\":8}],\"rolled\":[],\"events\":[{\"event\":\"rats "
           "down\",\"rolled\":[4,4]}, {\"event\":\"rats down "
           "3\",\"rolled\":[4,5]}]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":2}]}")},
    {"encounter-errant-reports", "fight-triggers",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"errant\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"score\":8}],\"rolled\":[],\"events\":[{\"event\":\"rats "
           "outnumbered\",\"rolled\":[4, 4]},{\"event\":\"rats "
           "wounded\",\"rolled\":[4,4]},\"rats wounded\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2, \"next\":\"4 more "
           "down, leader-down\"}]}")},
    {"encounter-errant-modifier", "errant-check",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"errant\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"score\":7,\"modifier\":1}],\"rolled\":[],\"events\":[{\"event\":"
           "\"rats wounded\", \"rolled\":[4,4]},\"rats set modifier -1\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"can-endure\":\"holds on "
           "5/12\"}]}")},
    {"encounter-news-from-elsewhere", "fight-triggers",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"wolves\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":1}], \"rolled\":[],\"events\":[{\"event\":\"rats "
           "enemy-dead\",\"rolled\":[3,4]}, {\"event\":\"rats "
           "friends-fled\",\"rolled\":[3,4]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2, "
           "\"next\":\"ambushed, leader-down, fear\"}]}")},
    {"encounter-healing-undoes-nothing", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":8}],\"rolled\":[6,6],\"events\":[\"rats down "
           "3\",\"rats subdued 1\", \"rats healed 3\",\"rats down 3\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2,\"down\":4,"
           "\"subdued\":0}]}")},
    {"encounter-raised-die-again", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"vanilla\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":8, "
         "\"save\":10}],\"rolled\":[],\"events\":[{\"event\":\"rats down "
         "2\",\"rolled\":[10,10]}, \"rats subdued 2\",\"rats healed 1\",\"rats "
         "healed 2\",{\"event\":\"rats down 1\", \"rolled\":[10]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":3,\"down\":2,"
           "\"subdued\":0}]}")},
    {"encounter-healed-from-nothing", "fight-counting",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":2}],\"rolled\":[6,6],\"events\":[\"rats subdued "
           "2\",\"rats healed 2\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2,\"down\":0}]}")},
    {"encounter-tests-left", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"traits\":\"lair\"},{\"name\":\"bats\",\"size\":8},{\"name\":"
           "\"mice\",\"size\":8, "
           "\"traits\":\"inexperienced\"},{\"name\":\"ghouls\",\"size\":8,"
           "\"traits\":\"Undead\"}, "
           "{\"name\":\"slime\",\"size\":8,\"traits\":\"ooze; "
           "lair\"}],\"rolled\":[2,3,2,3,2,3]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"can-endure\":\"2 more "
           "tests\"}, {\"result\":\"holds\",\"can-endure\":\"1 more "
           "test\"},{\"result\":\"holds\", \"can-endure\":\"no "
           "more\"},{\"result\":\"holds\",\"can-endure\":\"anything\"}, "
           "{\"result\":\"holds\",\"can-endure\":\"anything\"}]}")},
    {"encounter-ambushed-from-the-start", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"traits\":\"ambushed\"},{\"name\":\"bats\",\"size\":8}],"
           "\"rolled\":[1,1,3,3]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1},{\"result\":"
           "\"holds\", \"tests\":1}]}")},
    {"encounter-reinforced", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":4}],\"rolled\":[6,6],\"events\":[\"rats down "
           "2\",\"rats arrive 8\", \"rats down 6\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"size\":12,\"down\":8,"
           "\"tests\":2, \"next\":\"1 more down, ambushed, leader-down, fear, "
           "friends-fled\"}]}")},
    {"encounter-newcomers-count-later-events", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":4}],\"rolled\":[6,6],\"events\":[\"rats down "
           "1\", {\"event\":\"vampire bats arrive 6\",\"rolled\":[1,1]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":1},{\"result\":"
           "\"holds\", \"name\":\"vampire bats\",\"size\":6,\"tests\":0}]}")},
    {"encounter-newcomers-see-a-death", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":9}],\"rolled\":[6,6],\"events\":[\"rats down "
           "1\",{\"event\":\"bats arrive 6\", \"rolled\":[1,1]},\"rats down "
           "1\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2},{\"result\":"
           "\"breaks\", \"tests\":1}]}")},
    {"encounter-newcomers-take-sides", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4}, "
           "{\"name\":\"men\",\"size\":4,\"side\":\"town\"}],\"rolled\":[], "
           "\"events\":[\"bats arrive 3\",\"cats arrive 3 side wild\",\"rats "
           "flees\"]}"),
     WORDS("{\"groups\":[{},{\"tests\":0},{\"tests\":1},{\"tests\":0}]}")},
    {"encounter-new-score", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":8, \"score\":6}],\"rolled\":[],\"events\":[\"rats "
         "set score 9\",{\"event\":\"rats down\", \"rolled\":[4,5]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"score\":9,\"tests\":1}]}")},
    {"encounter-driven-from-the-lair", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"lair\":true}],\"rolled\":[1,1],\"events\":[\"rats fear\",\"rats "
           "set no-lair\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1}]}")},
    {"encounter-broken-stay-broken", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":8}],\"rolled\":[1,1],\"events\":[\"rats fear\", "
           "\"rats set endures 2 side home\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"side\":\"home\"}]}")},
    {"encounter-fearless-no-longer", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"fearless\":true}],\"rolled\":[],\"events\":[\"rats fear\", "
           "{\"event\":\"rats set no-fearless\",\"rolled\":[2,3]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"can-endure\":\"no more\"}]}")},
    {"encounter-undead-need-no-score", "fearless-groups",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"ghouls\",\"size\":8, "
           "\"traits\":\"undead\"},{\"name\":\"slime\",\"size\":4,\"ooze\":"
           "true,\"system\":\"cairn\"}], \"rolled\":[],\"events\":[\"ghouls "
           "down 4\",\"slime down\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2,\"can-endure\":"
           "\"anything\"}, "
           "{\"result\":\"holds\",\"tests\":1,\"can-endure\":\"anything\"}]}")},
    {"encounter-fear-needs-a-score", "fearless-groups",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"ghouls\",\"size\":8, "
           "\"traits\":\"undead\"}],\"rolled\":[],\"events\":[\"ghouls set "
           "no-fearless\"]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"encounter-trapped-with-children", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"children\":true}],\"rolled\":[1,1],\"events\":[\"rats fear\"]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":1}]}")},
    {"encounter-way-out", "encounter-spread",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"children\":true}],\"rolled\":[1,1],\"events\":[\"rats "
           "fear\",\"rats way-out\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":1}]}")},
    {"encounter-undone", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":8}],\"rolled\":[3,3],\"events\":[\"rats "
           "down\",\"rats down 3\",\"undo\"]}"),
     WORDS("{\"events\":1,\"groups\":[{\"result\":\"holds\",\"down\":1,"
           "\"tests\":1}]}")},
    {"encounter-roll-is-made", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":8}],\"rolled\":[1,1],\"events\":[\"rats set "
           "disciplined\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"encounter-no-use-for-a-lair", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"wolves\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats set "
           "lair\"]}"),
     WORDS("{\"error\":{\"code\":\"unknown-input\"}}")},
    {"encounter-set-nothing", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"wolves\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats set\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"encounter-score-out-of-range", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"score\":8}],\"rolled\":[],\"events\":[\"rats set score 13\"]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"encounter-score-missing", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"encounter-two-rolls", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, \"dice\":\"2d6,d20\"}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"encounter-unknown-trait", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"wolves\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, \"traits\":\"brave\"}],\"rolled\":[]}"),
     WORDS("{\"error\":{\"code\":\"unknown-input\"}}")},
    {"encounter-too-many-down", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats down 9\"]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"encounter-dead-ogre", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
           "\"ogre\",\"size\":8, "
           "\"lone\":true}],\"rolled\":[],\"events\":[\"ogre down 8\",\"ogre "
           "down\"]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"encounter-none-subdued", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats down "
           "2\",\"rats finished\"]}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"encounter-flees-twice", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats "
           "flees\",\"rats flees\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"encounter-joining-a-rout", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats "
           "flees\",\"rats arrive\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"encounter-newcomer-needs-a-side", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8, "
           "\"side\":\"den\"}],\"rolled\":[],\"events\":[\"bats arrive 3\"]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"encounter-no-children", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"referee\",\"roster\":[{\"name\":"
         "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[\"rats way-out\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"encounter-dice-due", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"wolves\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":8}], \"rolled\":[],\"events\":[{\"event\":\"rats "
           "fear\",\"rolled\":[3]}]}"),
     WORDS("{\"error\":{\"code\":\"too-few-faces\"}}")},
    {"encounter-newcomer-needs-its-score", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"score\":7}],\"rolled\":[],\"events\":[\"bats arrive 4\"]}"),
     WORDS("{\"error\":{\"code\":\"missing-input\"}}")},
    {"encounter-what-lies-ahead", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, \"score\":7}],\"rolled\":[]}"),
     WORDS("{\"groups\":[{\"can-endure\":\"holds on 7/12\",\"next\":\"1 more "
           "down\"}]}")},
    {"encounter-first-death-lies-ahead", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, \"score\":7}],\"rolled\":[]}"),
     WORDS("{\"groups\":[{\"next\": \"1 more down, ambushed, first-death, "
           "leader-down, fear, friends-fled\"}]}")},
    {"encounter-nothing-lies-ahead-of-the-broken", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"moldvay\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"score\":7}],\"rolled\":[],\"events\":[\"rats flees\"]}"),
     WORDS("{\"groups\":[{\"next\":\"\"}]}")},
    {"encounter-reports-are-kept", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, "
           "\"score\":7},{\"name\":\"men\",\"size\":4,\"players\":true}],"
           "\"rolled\":[], \"events\":[{\"event\":\"rats "
           "ambushed\",\"rolled\":[1,1]},{\"event\":\"men down\", "
           "\"rolled\":[1,1]}]}"),
     WORDS("{\"groups\":[{\"met\":\"ambushed, first-death\",\"ambushed\":true, "
           "\"enemy-dead\":true},{}]}")},
    {"encounter-cowards-roll-lower", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":4, \"cowardly\":true}],\"rolled\":[4,4]}"),
     WORDS("{\"groups\":[{\"roll-breaks-at\":\"second\"}]}")},
    {"encounter-the-broken-flee-only-once", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"roster\":[{\"name\":"
           "\"rats\", \"size\":4}],\"rolled\":[1,1],\"events\":[\"rats "
           "ambushed\", {\"event\":\"bats arrive 4\",\"rolled\":[3,3]},\"rats "
           "set no-lair\"]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\"},{\"tests\":0}]}")},
    {"encounter-overkill-on-the-last-point", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"baseline\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":1, "
           "\"score\":7,\"lone\":true}],\"rolled\":[],\"events\":[\"rats down "
           "3\"]}"),
     WORDS("{\"groups\":[{\"down\":1,\"result\":\"destroyed\"}]}")},
    {"encounter-dice-with-listed-faces", "inverted-roll",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"inverted\",\"rolled\":[9], "
         "\"roster\":[{\"name\":\"rats\",\"size\":4,\"dice\":\"d{4,6,9}\"}]}"),
     WORDS("{\"groups\":[{\"system\":\"inverted\",\"roll-breaks-at\":\"never\"}"
           "]}")},
    {"encounter-dice-are-not-a-list", "inverted-roll",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"inverted\",\"rolled\":[9], "
         "\"roster\":[{\"name\":\"rats\",\"size\":4,\"dice\":\"d{4,9},d6\"}]}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"encounter-set-before-the-roll", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"inverted\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"rats\",\"size\":4,\"traits\":\"fearless\"}]"
           ", \"events\":[\"rats set disciplined\"]}"),
     WORDS("{\"groups\":[{\"disciplined\":true}]}")},
    {"encounter-set-a-score-that-is-not-used", "encounter-arrivals",
     "tests/unit/encounter-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"cairn\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"rats\",\"size\":4,\"wil\":9}],\"events\":["
           "\"rats set score 7\"]}"),
     WORDS("{\"error\":{\"code\":\"unknown-input\"}}")},
    {"fight-everything-baseline", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "baseline", "score", "8", "rolled", "5,4", "size",
           "8", "down", "6", "ambushed", "true", "leader-down", "true", "fear",
           "true", "friends-fled", "true", "outnumbered", "true", "wounded",
           "true"),
     WORDS("result", "breaks", "tests", "6")},
    {"fight-everything-companion", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "companion", "rolled", "4,4", "size", "8", "down",
           "6", "ambushed", "true", "leader-down", "true", "fear", "true",
           "friends-fled", "true", "outnumbered", "true", "wounded", "true"),
     WORDS("result", "breaks", "tests", "6")},
    {"fight-everything-inverted", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "rolled", "3,3", "size", "8", "down",
           "6", "ambushed", "true", "leader-down", "true", "fear", "true",
           "friends-fled", "true", "outnumbered", "true", "wounded", "true"),
     WORDS("result", "breaks", "tests", "7")},
    {"fight-everything-wolves", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "wolves", "rolled", "3,3", "size", "8", "down",
           "6", "ambushed", "true", "leader-down", "true", "fear", "true",
           "friends-fled", "true", "outnumbered", "true", "wounded", "true"),
     WORDS("result", "breaks", "tests", "7")},
    {"fight-everything-moldvay", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "moldvay", "score", "8", "rolled", "5,4", "size",
           "8", "down", "6", "ambushed", "true", "leader-down", "true", "fear",
           "true", "friends-fled", "true", "outnumbered", "true", "wounded",
           "true"),
     WORDS("result", "breaks", "tests", "2")},
    {"fight-everything-whitehack", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "whitehack", "target", "12", "rolled", "13",
           "size", "8", "down", "6", "ambushed", "true", "leader-down", "true",
           "fear", "true", "friends-fled", "true", "outnumbered", "true",
           "wounded", "true"),
     WORDS("result", "breaks", "tests", "2")},
    {"fight-everything-cairn", "fight-triggers", "tests/unit/fight-examples.nw",
     EXAMPLE_ROLL,
     WORDS("fight", "system", "cairn", "wil", "20", "rolled", "20", "size", "8",
           "down", "6", "ambushed", "true", "leader-down", "true", "fear",
           "true", "friends-fled", "true", "outnumbered", "true", "wounded",
           "true"),
     WORDS("result", "breaks", "tests", "2")},
    {"fight-everything-errant", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "errant", "score", "8", "rolled", "5,4", "size",
           "8", "down", "6", "ambushed", "true", "leader-down", "true", "fear",
           "true", "friends-fled", "true", "outnumbered", "true", "wounded",
           "true"),
     WORDS("result", "breaks", "tests", "4")},
    {"fight-everything-black-hack", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "black-hack", "rolled", "5", "size", "8", "down",
           "6", "ambushed", "true", "leader-down", "true", "fear", "true",
           "friends-fled", "true", "outnumbered", "true", "wounded", "true"),
     WORDS("result", "breaks", "tests", "1")},
    {"fight-everything-vanilla", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "vanilla", "save", "12", "rolled", "13", "size",
           "8", "down", "6", "ambushed", "true", "leader-down", "true", "fear",
           "true", "friends-fled", "true", "outnumbered", "true", "wounded",
           "true"),
     WORDS("result", "breaks", "tests", "6")},
    {"fight-seven-with-four-left", "fight-counting",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "down", "3", "by",
           "tests"),
     WORDS("1", "1")},
    {"fight-seven-with-three-left", "fight-counting",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "down", "4", "by",
           "tests"),
     WORDS("2", "1")},
    {"fight-seven-with-two-left", "fight-counting",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "down", "5", "by",
           "tests"),
     WORDS("2", "1")},
    {"fight-seven-with-one-left", "fight-counting",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "down", "6", "by",
           "tests"),
     WORDS("3", "1")},
    {"fight-subdued-are-not-dead", "fight-counting",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "down", "1", "subdued",
           "1", "by", "tests"),
     WORDS("0", "1")},
    {"fight-enemy-death", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "enemy-dead", "true", "by",
           "tests"),
     WORDS("1", "1")},
    {"fight-one-first-death", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "wolves", "size", "7", "down", "1", "enemy-dead",
           "true", "by", "tests"),
     WORDS("1", "1")},
    {"fight-first-down", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "cairn", "wil", "9", "size", "7", "down", "1",
           "subdued", "1", "by", "tests"),
     WORDS("1", "1")},
    {"fight-nobody-down", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "cairn", "wil", "9", "size", "7", "enemy-dead",
           "true", "by", "tests"),
     WORDS("0", "1")},
    {"fight-only-the-dead", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "vanilla", "save", "9", "size", "7", "down", "5",
           "subdued", "2", "by", "tests"),
     WORDS("3", "1")},
    {"fight-passes-both", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "moldvay", "score", "8", "size", "8", "down",
           "4"),
     WORDS("holds", "169/324", "breaks", "155/324")},
    {"fight-nothing-due", "fight-counting", "tests/unit/fight-examples.nw",
     EXAMPLE_ROLL,
     WORDS("fight", "system", "black-hack", "size", "8", "down", "3"),
     WORDS("result", "holds", "tests", "0")},
    {"fight-fearless-still-counts", "fight-counting fearless-groups",
     "tests/unit/fight-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "fearless", "true", "size", "8",
           "down", "4"),
     WORDS("result", "holds", "tests", "2")},
    {"fight-lone-ogre", "fight-lone", "tests/unit/fight-examples.nw",
     EXAMPLE_ROLL,
     WORDS("fight", "system", "wolves", "lone", "true", "size", "20", "down",
           "15", "rolled", "4,4,4,3"),
     WORDS("result", "holds", "tests", "2")},
    {"fight-lone-scratch", "fight-lone", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "cairn", "wil", "9", "lone", "true", "size", "20",
           "down", "9", "by", "tests"),
     WORDS("0", "1")},
    {"fight-lone-no-deaths", "fight-lone", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "vanilla", "save", "9", "lone", "true", "size",
           "20", "down", "9", "by", "tests"),
     WORDS("0", "1")},
    {"fight-lone-errant", "fight-lone", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "errant", "score", "8", "lone", "true", "size",
           "20", "down", "10", "by", "tests"),
     WORDS("1", "1")},
    {"fight-lone-errant-wounded", "fight-lone", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "errant", "score", "8", "lone", "true", "size",
           "20", "down", "10", "wounded", "true", "by", "tests"),
     WORDS("1", "1")},
    {"fight-errant-casualties-are-not-wounds", "errant-check",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "errant", "score", "8", "size", "20", "down",
           "19", "by", "tests"),
     WORDS("1", "1")},
    {"fight-errant-modifier", "errant-check", "tests/unit/fight-examples.nw",
     EXAMPLE_ODDS,
     WORDS("fight", "system", "errant", "score", "8", "modifier", "-2", "size",
           "8", "down", "4"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"fight-errant-heads-and-wounds", "fight-lone",
     "tests/unit/fight-examples.nw", EXAMPLE_ODDS,
     WORDS("fight", "system", "errant", "score", "8", "size", "20", "down",
           "10", "wounded", "true", "by", "tests"),
     WORDS("2", "1")},
    {"fight-all-down", "fight-destroyed", "tests/unit/fight-examples.nw",
     EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "size", "3", "down", "3"),
     WORDS("result", "destroyed", "tests", "3")},
    {"fight-too-many-down", "fight-destroyed", "tests/unit/fight-examples.nw",
     EXAMPLE_REFUSE,
     WORDS("fight", "system", "wolves", "size", "3", "down", "4"),
     WORDS("out-of-range")},
    {"fight-too-many-subdued", "fight-destroyed",
     "tests/unit/fight-examples.nw", EXAMPLE_REFUSE,
     WORDS("fight", "system", "wolves", "size", "3", "down", "1", "subdued",
           "2"),
     WORDS("out-of-range")},
    {"fight-breakpoints-disordered", "fight-destroyed",
     "tests/unit/fight-examples.nw", EXAMPLE_REFUSE,
     WORDS("fight", "system", "inverted", "size", "3", "x", "4"),
     WORDS("conflict")},
    {"fight-explains-an-ambush", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"fight\",\"rolled\":[4,4], "
           "\"inputs\":{\"system\":\"wolves\",\"size\":4,\"ambushed\":true}}"),
     WORDS("{\"outcome\":{\"result\":\"holds\",\"tests\":1},\"steps\":[ "
           "{\"id\":\"fight-triggers\"},{\"id\":\"fight-counting\"},{\"id\":"
           "\"wolves-check\"}]}")},
    {"encounter-under-companion", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"companion\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":6, "
           "\"charisma\":13}],\"rolled\":[],\"events\":[{\"event\":\"rats down "
           "3\",\"rolled\":[4,4,4, 5]}]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":2}]}")},
    {"encounter-under-cairn", "fight-triggers", "tests/unit/fight-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"cairn\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":6, "
           "\"wil\":10}],\"rolled\":[],\"events\":[{\"event\":\"rats down "
           "3\",\"rolled\":[10,11]}]}"),
     WORDS("{\"groups\":[{\"result\":\"breaks\",\"tests\":2}]}")},
    {"encounter-under-whitehack", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"whitehack\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":6, "
           "\"target\":10}],\"rolled\":[],\"events\":[{\"event\":\"rats down "
           "3\",\"rolled\":[10,10]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":2}]}")},
    {"encounter-under-black-hack", "fight-triggers",
     "tests/unit/fight-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"black-hack\",\"roster\":[{\"name\":"
           "\"rats\",\"size\":6}], \"rolled\":[],\"events\":[{\"event\":\"rats "
           "down 3\",\"rolled\":[6]}]}"),
     WORDS("{\"groups\":[{\"result\":\"holds\",\"tests\":1}]}")},
    {"inverted-seven", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL, WORDS("inverted", "rolled", "3,4"),
     WORDS("breaks-at", "second")},
    {"inverted-five", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL, WORDS("inverted", "rolled", "1,4"),
     WORDS("breaks-at", "second")},
    {"inverted-four", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL, WORDS("inverted", "rolled", "1,3"),
     WORDS("breaks-at", "first")},
    {"inverted-reaction-odds", "inverted-roll",
     "tests/unit/inverted-examples.nw", EXAMPLE_ODDS,
     WORDS("inverted", "variant", "reaction"),
     WORDS("first", "5/18", "second", "4/9", "never", "5/18")},
    {"inverted-d20-odds", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_ODDS, WORDS("inverted", "variant", "d20"),
     WORDS("first", "3/10", "second", "1/5", "never", "1/2")},
    {"inverted-own-x", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_ODDS, WORDS("inverted", "x", "7"),
     WORDS("first", "1/6", "second", "1/4", "never", "7/12")},
    {"inverted-own-rule", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_ODDS,
     WORDS("inverted", "dice", "d10", "x", "9", "y", "4", "z", "2",
           "disciplined", "true"),
     WORDS("first", "1/10", "second", "1/2", "never", "2/5")},
    {"inverted-equal-breakpoints", "inverted-roll",
     "tests/unit/inverted-examples.nw", EXAMPLE_ODDS,
     WORDS("inverted", "x", "7", "y", "7"),
     WORDS("first", "5/12", "never", "7/12")},
    {"inverted-y-above-x", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_REFUSE, WORDS("inverted", "x", "7", "y", "8"), WORDS("conflict")},
    {"inverted-x-below-usual-y", "inverted-roll",
     "tests/unit/inverted-examples.nw", EXAMPLE_REFUSE,
     WORDS("inverted", "x", "4"), WORDS("conflict")},
    {"inverted-disciplined", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "disciplined", "true", "rolled", "2,2"),
     WORDS("breaks-at", "second")},
    {"inverted-cowardly", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "cowardly", "true", "rolled", "2,3"),
     WORDS("breaks-at", "first")},
    {"inverted-cowardly-six", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "cowardly", "true", "rolled", "3,3"),
     WORDS("breaks-at", "second")},
    {"inverted-both-cancel", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ODDS,
     WORDS("inverted", "variant", "d20", "disciplined", "true", "cowardly",
           "true"),
     WORDS("first", "3/10", "second", "1/5", "never", "1/2")},
    {"inverted-reaction-disciplined", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ODDS,
     WORDS("inverted", "variant", "reaction", "disciplined", "true"),
     WORDS("first", "1/6", "second", "5/12", "never", "5/12")},
    {"inverted-d20-cowardly", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ODDS,
     WORDS("inverted", "variant", "d20", "cowardly", "true"),
     WORDS("first", "9/20", "second", "1/5", "never", "7/20")},
    {"inverted-modifier", "inverted-discipline",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "modifier", "3", "rolled", "1,1"),
     WORDS("breaks-at", "second")},
    {"inverted-in-lair", "inverted-lair", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL, WORDS("inverted", "lair", "true", "rolled", "1,1"),
     WORDS("breaks-at", "second")},
    {"inverted-lair-cannot-better-never", "inverted-roll",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "lair", "true", "rolled", "6,6"),
     WORDS("breaks-at", "never")},
    {"inverted-longest", "inverted-lair", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL,
     WORDS("inverted", "lair", "true", "endures", "3", "rolled", "3,3"),
     WORDS("breaks-at", "sixth")},
    {"inverted-endures-less", "inverted-lair",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "endures", "-1", "rolled", "3,3"),
     WORDS("breaks-at", "first")},
    {"inverted-never-before-first", "inverted-roll",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("inverted", "endures", "-1", "rolled", "1,1"),
     WORDS("breaks-at", "first")},
    {"inverted-trapped", "inverted-children", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL, WORDS("inverted", "children", "true", "rolled", "1,1"),
     WORDS("breaks-at", "never")},
    {"inverted-fearless", "fearless-groups", "tests/unit/inverted-examples.nw",
     EXAMPLE_ROLL, WORDS("inverted", "fearless", "true"),
     WORDS("breaks-at", "never")},
    {"inverted-one-test-short", "inverted-tests",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "size", "8", "down", "1", "rolled",
           "3,3"),
     WORDS("result", "holds", "tests", "1")},
    {"inverted-first-test-met", "inverted-tests",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "size", "8", "ambushed", "true",
           "rolled", "1,1"),
     WORDS("result", "breaks", "tests", "1")},
    {"inverted-rolls-untested", "inverted-tests",
     "tests/unit/inverted-examples.nw", EXAMPLE_ROLL,
     WORDS("fight", "system", "inverted", "size", "8", "rolled", "1,1"),
     WORDS("result", "holds", "tests", "0")},
    {"inverted-x-too-far", "inverted-roll", "tests/unit/inverted-examples.nw",
     EXAMPLE_REFUSE, WORDS("inverted", "x", "1000001"), WORDS("out-of-range")},
    {"ledger-engaged-once-a-move", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line fired-on "
           "100\",\"Line fired-on 200 100\", \"Line melee\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"mac\":14,\"muskets\":760}]}")},
    {"ledger-extra-is-not-engagement", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line extra "
           "2\",\"Line melee\",\"Line extra 3\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"mac\":6}]}")},
    {"ledger-fire-from-muskets-left", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5, "
           "\"mac\":10},{\"name\":\"Guard\",\"rating\":10}],\"rolled\":[], "
           "\"events\":[\"Line fires Guard 250\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"mac\":10},{\"state\":"
           "\"formed\",\"mac\":9}]}")},
    {"ledger-only-the-hurt-test", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}, "
           "{\"name\":\"Guard\",\"rating\":10}],\"rolled\":[],\"events\":["
           "\"Line fired-on 100\", "
           "{\"event\":\"end-move\",\"rolled\":[2,2,3,3,2]},\"Line melee\"]}"),
     WORDS("{\"ledger\":{\"move\":2},\"units\":[{\"state\":\"formed\",\"mac\":"
           "7, \"level\":\"C\"},{\"state\":\"formed\",\"mac\":0}]}")},
    {"ledger-quiet-move", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line "
           "melee\",{\"event\":\"end-move\",\"rolled\":[5,5,5,5, "
           "6]},\"end-move\"]}"),
     WORDS("{\"ledger\":{\"move\":3},\"units\":[{\"state\":\"formed\",\"mac\":"
           "1}]}")},
    {"ledger-routs-at-the-end", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line fired-on "
           "100\",{\"event\":\"end-move\",\"rolled\":[2, 2,3,3,1]}]}"),
     WORDS("{\"units\":[{\"state\":\"routing\",\"mac\":8,\"level\":\"D\"}]}")},
    {"ledger-rallies", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[\"Line "
         "routs\",\"end-move\",{\"event\":\"end-move\", \"rolled\":[3,4,4]}]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"mac\":2,\"level\":\"C\"}]}")},
    {"ledger-runs-on", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line "
           "routs\",\"end-move\",\"Line melee\", "
           "{\"event\":\"end-move\",\"rolled\":[3,3,4]}]}"),
     WORDS("{\"units\":[{\"state\":\"routing\",\"mac\":5}]}")},
    {"ledger-leaves-the-field", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5, \"mac\":23}],\"rolled\":[],\"events\":[\"Line "
         "routs\",\"end-move\", "
         "{\"event\":\"end-move\",\"rolled\":[5,5,5]},\"end-move\"]}"),
     WORDS("{\"units\":[{\"state\":\"gone\",\"mac\":25}]}")},
    {"ledger-keeps-its-dice", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "tests\",\"rolled\":[3,3,3,3,2]}, \"Line melee\",\"Line tests "
         "modifier 3\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"kept\":14,\"level\":\"A\"}]}")},
    {"ledger-fresh-dice-next-move", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "routers\",\"rolled\":[3,3,3,3,2]}, \"end-move\",{\"event\":\"Line "
         "tests\",\"rolled\":[3,3,3,3,5]}]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"kept\":17,\"level\":\"A\"}]}")},
    {"ledger-disorder-die-once", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "tests\",\"rolled\":[4,4,4,4,2]}, \"Line "
         "disordered\",{\"event\":\"Line tests\",\"rolled\":[4]},\"Line "
         "tests\"]}"),
     WORDS("{\"units\":[{\"state\":\"disordered\",\"kept\":14,\"level\":\"B\"}]"
           "}")},
    {"ledger-disordered-from-the-first", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line "
           "disordered\",{\"event\":\"Line tests\",\"rolled\":[4, "
           "4,4,4]},\"Line tests\",\"Line reforms\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"kept\":16,\"level\":\"B\"}]}")},
    {"ledger-routers-count-all-move", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line routers "
         "2\",\"rolled\":[3,3,3,3,3]}, \"Line extra 5\",\"end-move\"]}"),
     WORDS("{\"units\":[{\"state\":\"routing\",\"mac\":7}]}")},
    {"ledger-charge-met", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "charged\",\"rolled\":[3,3,3,3,5]}, \"Line charge-home\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"level\":\"A\",\"mac\":1}]}")},
    {"ledger-charge-goes-home", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "charged\",\"rolled\":[3,3,3,3,4]}, \"Line tests\",\"Line "
         "charge-home\"]}"),
     WORDS("{\"units\":[{\"state\":\"routing\",\"level\":\"B\",\"mac\":0}]}")},
    {"ledger-charge-falls-short", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "charged\",\"rolled\":[3,3,3,3,4]}, \"end-move\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"level\":\"B\",\"mac\":0}]}")},
    {"ledger-mac-has-a-ceiling", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], \"rolled\":[],\"events\":[\"Line extra "
           "1000\",\"Line melee\"]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"mac\":1000,\"muskets\":0}]}")},
    {"ledger-casualty-return", "mac-return", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5, "
         "\"mac\":10},{\"name\":\"Guard\",\"rating\":10,\"mac\":3}],\"rolled\":"
         "[], \"events\":[{\"event\":\"end-battle\",\"rolled\":[4,4,2,3]}]}"),
     WORDS("{\"ledger\":{\"over\":true},\"units\":[{\"state\":\"formed\","
           "\"casualties\":80}, {\"state\":\"formed\",\"casualties\":15}]}")},
    {"ledger-fewer-routers-later", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Line\",\"rating\":5}], "
           "\"events\":[{\"event\":\"Line routers 2\",\"rolled\":[4,4,4,4,4]}, "
           "\"Line routers 1\"]}"),
     WORDS("{\"units\":[{\"routers\":2,\"level\":\"B\"}]}")},
    {"ledger-more-routers-later", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Line\",\"rating\":5}], "
           "\"events\":[{\"event\":\"Line routers 1\",\"rolled\":[4,4,4,4,4]}, "
           "\"Line routers 2\"]}"),
     WORDS("{\"units\":[{\"routers\":2,\"level\":\"B\"}]}")},
    {"ledger-fire-is-simultaneous", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Red\",\"rating\":5},{\"name\":\"Blue\","
           "\"rating\":5}], \"events\":[\"Red fires Blue 50\",\"Blue fires Red "
           "50\"]}"),
     WORDS("{\"units\":[{\"mac\":46},{\"mac\":46}]}")},
    {"ledger-losses-tell-in-the-next-move", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Red\",\"rating\":5},{\"name\":\"Blue\","
           "\"rating\":5}], \"events\":[\"Red extra "
           "10\",{\"event\":\"end-move\",\"rolled\":[5,5,5,5,6]}, \"Red extra "
           "20\",\"Red fires Blue 50\"]}"),
     WORDS("{\"units\":[{\"mac\":30},{\"mac\":41}]}")},
    {"ledger-fires-though-the-charge-went-home", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Red\",\"rating\":5},{\"name\":\"Blue\","
           "\"rating\":5}], \"events\":[{\"event\":\"Red "
           "charged\",\"rolled\":[3,3,3,3,2]}, \"Red charge-home\",\"Red fires "
           "Blue 100\"]}"),
     WORDS("{\"units\":[{\"state\":\"routing\"},{\"mac\":37}]}")},
    {"ledger-charged-at-d-does-not-fire", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Red\",\"rating\":5},{\"name\":\"Blue\","
           "\"rating\":5}], \"events\":[{\"event\":\"Red "
           "charged\",\"rolled\":[2,2,2,2,2]}, \"Red fires Blue\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-broken-unit-takes-no-test", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Line\",\"rating\":5}], \"events\":[\"Line "
           "routs\",\"Line tests\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-battle-ends-in-mid-rout", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Line\",\"rating\":5}], \"events\":[\"Line "
           "routs\",{\"event\":\"end-battle\",\"rolled\":[4,4]}]}"),
     WORDS("{\"units\":[{\"mac\":2,\"casualties\":16}]}")},
    {"ledger-battle-ends-after-the-move", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
         "\"roster\":[{\"name\":\"Line\",\"rating\":5}], \"events\":[\"Line "
         "routs\",\"end-move\",{\"event\":\"end-battle\",\"rolled\":[4,4]}]}"),
     WORDS("{\"ledger\":{\"move\":2},\"units\":[{\"mac\":2,\"casualties\":16}]"
           "}")},
    {"ledger-battle-ends-with-a-test-due", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Line\",\"rating\":5}], \"events\":[\"Line "
           "fired-on 100\", "
           "{\"event\":\"end-battle\",\"rolled\":[2,2,3,3,1,4,4]}]}"),
     WORDS(
         "{\"units\":[{\"state\":\"routing\",\"mac\":8,\"casualties\":64}]}")},
    {"ledger-battle-ends-after-a-test", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[], "
           "\"roster\":[{\"name\":\"Red\",\"rating\":5},{\"name\":\"Blue\","
           "\"rating\":5}], \"events\":[\"Red routs\",\"end-move\", "
           "{\"event\":\"Blue routers\",\"rolled\":[4,4,4,4,4]}, "
           "{\"event\":\"end-battle\",\"rolled\":[2,2,2,4,4,4,4]}]}"),
     WORDS("{\"units\":[{\"mac\":4,\"casualties\":32},{\"casualties\":0}]}")},
    {"ledger-own-table", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], "
           "\"rolled\":[],\"table\":[{\"rating\":1,\"mac\":0,\"A\":10,\"B\":9,"
           "\"C\":8},{\"rating\":2, "
           "\"mac\":0,\"A\":10,\"B\":9,\"C\":8},{\"rating\":3,\"mac\":0,\"A\":"
           "10,\"B\":9,\"C\":8}, "
           "{\"rating\":4,\"mac\":0,\"A\":10,\"B\":9,\"C\":8},{\"rating\":5,"
           "\"mac\":0,\"A\":10,\"B\":9, "
           "\"C\":8},{\"rating\":6,\"mac\":0,\"A\":10,\"B\":9,\"C\":8},{"
           "\"rating\":7,\"mac\":0,\"A\":10, "
           "\"B\":9,\"C\":8},{\"rating\":8,\"mac\":0,\"A\":10,\"B\":9,\"C\":8},"
           "{\"rating\":9,\"mac\":0, "
           "\"A\":10,\"B\":9,\"C\":8},{\"rating\":10,\"mac\":0,\"A\":10,\"B\":"
           "9,\"C\":8}], \"events\":[{\"event\":\"Line "
           "tests\",\"rolled\":[2,2,2,2,1]}]}"),
     WORDS("{\"units\":[{\"state\":\"formed\",\"level\":\"B\"}]}")},
    {"ledger-unlike-sizes", "ledger-sizes", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5, "
           "\"men\":500},{\"name\":\"Guard\",\"rating\":10,\"men\":801},{"
           "\"name\":\"Rifles\", \"rating\":7,\"men\":400}],\"rolled\":[]}"),
     WORDS("{\"steps\":[{\"id\":\"ledger-sizes\"},{\"id\":\"ledger-move\"}]}")},
    {"ledger-like-sizes", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5, "
           "\"men\":400},{\"name\":\"Guard\",\"rating\":10,\"men\":800}],"
           "\"rolled\":[]}"),
     WORDS("{\"steps\":[{\"id\":\"ledger-move\"}]}")},
    {"ledger-fires-on-itself", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[\"Line fires Line\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-no-muskets", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5, "
           "\"mac\":90},{\"name\":\"Guard\",\"rating\":10}],\"rolled\":[], "
           "\"events\":[\"Line fires Guard\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-routers-do-not-fire", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}, "
           "{\"name\":\"Guard\",\"rating\":10}],\"rolled\":[],\"events\":["
           "\"Line routs\", \"end-move\",\"Line fires Guard\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-gone-is-out-of-range", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5, \"mac\":23}],\"rolled\":[],\"events\":[\"Line "
         "routs\",\"end-move\", "
         "{\"event\":\"end-move\",\"rolled\":[5,5,5]},\"Line melee\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-home-before-charged", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"Line "
         "tests\",\"rolled\":[3,3,3,3,4]}, \"Line charge-home\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-already-formed", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"Line\","
         "\"rating\":5}], \"rolled\":[],\"events\":[\"Line reforms\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-after-the-battle", "ledger-move", "tests/unit/ledger-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":"
           "\"Line\",\"rating\":5}], "
           "\"rolled\":[],\"events\":[{\"event\":\"end-battle\",\"rolled\":[2,"
           "2]},\"end-move\"]}"),
     WORDS("{\"error\":{\"code\":\"conflict\"}}")},
    {"ledger-routers-outlast-another-test", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"A\","
           "\"rating\":5}], \"rolled\":[],\"events\":[{\"event\":\"A routers "
           "2\",\"rolled\":[4,4,4,4,4]}, \"A tests\"]}"),
     WORDS("{\"units\":[{\"routers\":2,\"kept\":20,\"level\":\"B\"}]}")},
    {"ledger-disorder-costs-only-the-formed", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"A\","
           "\"rating\":5}], \"rolled\":[],\"events\":[\"A "
           "disordered\",{\"event\":\"A tests\",\"rolled\":[4,4,4, 4]},\"A "
           "reforms\",\"A tests\",\"A disordered\",\"A tests\"]}"),
     WORDS("{\"units\":[{\"kept\":16,\"level\":\"B\"}]}")},
    {"ledger-no-rally-in-the-move-it-broke", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"A\","
           "\"rating\":5}], \"rolled\":[],\"events\":[\"A melee\",\"A "
           "routs\",\"end-move\"]}"),
     WORDS("{\"units\":[{\"state\":\"routing\",\"mac\":3}]}")},
    {"ledger-stays-while-its-best-would-rally", "ledger-move",
     "tests/unit/ledger-examples.nw", EXAMPLE_JSON,
     WORDS(
         "{\"verb\":\"play\",\"system\":\"mac\",\"roster\":[{\"name\":\"A\","
         "\"rating\":5, \"mac\":18}],\"rolled\":[],\"events\":[\"A "
         "routs\",\"end-move\",{\"event\":\"end-move\", \"rolled\":[2,2,2]}]}"),
     WORDS("{\"units\":[{\"state\":\"routing\",\"mac\":22}]}")},
    {"mac-quiet-move", "mac-gain", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "mac", "3"), WORDS("mac", "3", "muskets", "870")},
    {"mac-melee", "mac-gain", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "melee", "true"), WORDS("mac", "1", "muskets", "890")},
    {"mac-melee-and-fire", "mac-gain mac-fire", "tests/unit/mac.nw",
     EXAMPLE_ROLL, WORDS("mac-move", "melee", "true", "firers", "100"),
     WORDS("mac", "6", "muskets", "840")},
    {"mac-rout-and-extra", "mac-gain", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "routing", "true", "extra", "3", "men", "100"),
     WORDS("mac", "5", "muskets", "50")},
    {"mac-last-musket", "mac-muskets", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "mac", "10", "men", "101"),
     WORDS("mac", "10", "muskets", "1")},
    {"mac-no-muskets", "mac-muskets", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "mac", "91"), WORDS("mac", "91", "muskets", "0")},
    {"mac-fire-rounds-down", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "49", "yards", "250"),
     WORDS("mac", "1", "muskets", "890")},
    {"mac-fire-rounds-up", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "50", "yards", "250"),
     WORDS("mac", "2", "muskets", "880")},
    {"mac-full-volley", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "900"), WORDS("mac", "46", "muskets", "440")},
    {"mac-fire-at-0", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "0"),
     WORDS("mac", "6", "muskets", "840")},
    {"mac-fire-at-51", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "51"),
     WORDS("mac", "5", "muskets", "850")},
    {"mac-fire-at-100", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "100"),
     WORDS("mac", "5", "muskets", "850")},
    {"mac-fire-at-101", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "101"),
     WORDS("mac", "4", "muskets", "860")},
    {"mac-fire-at-150", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "150"),
     WORDS("mac", "4", "muskets", "860")},
    {"mac-fire-at-151", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "151"),
     WORDS("mac", "3", "muskets", "870")},
    {"mac-fire-at-200", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "200"),
     WORDS("mac", "3", "muskets", "870")},
    {"mac-fire-at-201", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "201"),
     WORDS("mac", "2", "muskets", "880")},
    {"mac-fire-at-250", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "250"),
     WORDS("mac", "2", "muskets", "880")},
    {"mac-fire-at-251", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "251"),
     WORDS("mac", "1", "muskets", "890")},
    {"mac-fire-at-400", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "100", "yards", "400"),
     WORDS("mac", "1", "muskets", "890")},
    {"mac-lowest-score", "mac-throw mac-level", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "10", "mac", "0", "rolled", "2,2,2,2,1"),
     WORDS("level", "D", "score", "9")},
    {"mac-guard-at-ten", "mac-table", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "10", "mac", "0", "rolled", "2,2,2,2,2"),
     WORDS("level", "C", "score", "10")},
    {"mac-highest-score", "mac-throw", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "1", "mac", "40", "rolled", "5,5,5,5,6"),
     WORDS("level", "B", "score", "26")},
    {"mac-charged-on-21", "mac-kept mac-charge", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "21", "charged",
           "true"),
     WORDS("level", "A", "score", "21", "fires-at", "50", "if-home", "fights")},
    {"mac-charged-on-20", "mac-kept mac-charge", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "20", "charged",
           "true"),
     WORDS("level", "B", "score", "20", "fires-at", "100", "if-home", "routs")},
    {"mac-charged-on-18", "mac-kept mac-charge", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "18", "charged",
           "true"),
     WORDS("level", "B", "score", "18", "fires-at", "100", "if-home", "routs")},
    {"mac-charged-on-17", "mac-kept mac-charge", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "17", "charged",
           "true"),
     WORDS("level", "C", "score", "17", "fires-at", "150", "if-home", "routs")},
    {"mac-charged-on-15", "mac-kept mac-charge", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "15", "charged",
           "true"),
     WORDS("level", "C", "score", "15", "fires-at", "150", "if-home", "routs")},
    {"mac-charged-on-14", "mac-kept mac-charge", "tests/unit/mac.nw",
     EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "14", "charged",
           "true"),
     WORDS("level", "D", "score", "14", "fires-at", "0", "if-home", "routs")},
    {"mac-top-of-band", "mac-table", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "19", "kept", "14"),
     WORDS("level", "C")},
    {"mac-militia-at-two", "mac-table", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "1", "mac", "2", "kept", "13"),
     WORDS("level", "C")},
    {"mac-militia-at-three", "mac-table", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "1", "mac", "3", "kept", "13"),
     WORDS("level", "D")},
    {"mac-routers-just-borne", "mac-routers", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "routers", "3", "rolled",
           "4,4,4,4,5"),
     WORDS("level", "C", "score", "21")},
    {"mac-routers-too-many", "mac-routers", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "routers", "3", "rolled",
           "4,4,4,4,4"),
     WORDS("level", "D", "score", "20")},
    {"mac-bonus-helps", "mac-routers", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "14", "modifier",
           "1"),
     WORDS("level", "C", "score", "14")},
    {"mac-disordered", "mac-throw", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "20", "state", "disordered",
           "rolled", "3,4,4,4"),
     WORDS("level", "C", "score", "15")},
    {"mac-last-chance", "mac-rally", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "24", "state", "routing", "rolled",
           "5,5,5"),
     WORDS("level", "C", "can-rally", "true")},
    {"mac-runs-on", "mac-rally", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "24", "state", "routing",
           "routers", "1", "rolled", "5,5,5"),
     WORDS("level", "D", "can-rally", "true")},
    {"mac-past-rallying", "mac-rally", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "25", "state", "routing", "rolled",
           "5,5,5"),
     WORDS("level", "D", "can-rally", "false")},
    {"mac-rallied-by-a-bonus", "mac-rally", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-test", "rating", "5", "mac", "25", "state", "routing",
           "modifier", "1", "rolled", "5,5,5"),
     WORDS("level", "C", "can-rally", "true")},
    {"mac-own-table-before-its-next-row", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[3,3,3,3,3], "
           "\"inputs\":{\"rating\":1,\"mac\":6,\"table\":[ "
           "{\"rating\":1,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":2,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":3,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":4,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":5,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":6,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":7,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":8,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":9,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":10,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":1,\"mac\":7,\"A\":26,\"B\":21,\"C\":16}]}}"),
     WORDS("{\"outcome\":{\"level\":\"B\"}}")},
    {"mac-own-table-at-its-next-row", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[3,3,3,3,3], "
           "\"inputs\":{\"rating\":1,\"mac\":7,\"table\":[ "
           "{\"rating\":1,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":2,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":3,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":4,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":5,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":6,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":7,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":8,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":9,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":10,\"mac\":0,\"A\":20,\"B\":15,\"C\":10}, "
           "{\"rating\":1,\"mac\":7,\"A\":26,\"B\":21,\"C\":16}]}}"),
     WORDS("{\"outcome\":{\"level\":\"D\"}}")},
    {"mac-guard-formed", "mac-throw", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-test", "rating", "10", "mac", "0"),
     WORDS("A", "7315/7776", "B", "451/7776", "C", "1/864", "D", "1/7776")},
    {"mac-guard-disordered", "mac-throw", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-test", "rating", "10", "mac", "0", "state", "disordered"),
     WORDS("A", "779/1296", "B", "119/324", "C", "2/81", "D", "1/144")},
    {"mac-guard-routing", "mac-throw", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-test", "rating", "10", "mac", "0", "state", "routing"),
     WORDS("A", "7/216", "B", "101/216", "C", "2/9", "D", "5/18")},
    {"mac-militia-at-forty", "mac-table", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-test", "rating", "1", "mac", "40"),
     WORDS("B", "17/2592", "C", "103/864", "D", "1133/1296")},
    {"mac-disorder-odds", "mac-kept", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-test", "rating", "5", "mac", "20", "kept", "19",
           "newly-disordered", "true"),
     WORDS("B", "1/6", "C", "1/2", "D", "1/3")},
    {"mac-nothing-kept", "mac-kept", "tests/unit/mac.nw", EXAMPLE_REFUSE,
     WORDS("mac-test", "rating", "5", "mac", "0", "newly-disordered", "true"),
     WORDS("conflict")},
    {"mac-no-average-six", "mac-throw", "tests/unit/mac.nw", EXAMPLE_REFUSE,
     WORDS("mac-test", "rating", "5", "mac", "0", "rolled", "6,3,3,3,3"),
     WORDS("bad-face")},
    {"mac-all-but-one", "mac-return", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-casualties", "mac", "10", "men", "101", "rolled", "5,5"),
     WORDS("casualties", "100")},
    {"mac-every-man", "mac-return", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-casualties", "mac", "91", "rolled", "5,5"),
     WORDS("casualties", "900")},
    {"mac-return-odds", "mac-return", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-casualties", "mac", "10"),
     WORDS("40", "1/36", "50", "1/9", "60", "2/9", "70", "5/18", "80", "2/9",
           "90", "1/9", "100", "1/36")},
    {"mac-just-stands", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-stand", "rating", "1", "moves", "1", "rolled", "3,3,3,3,2"),
     WORDS("state", "formed", "mac", "6")},
    {"mac-just-breaks", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-stand", "rating", "1", "moves", "1", "rolled", "3,3,3,3,1"),
     WORDS("state", "routing", "mac", "8")},
    {"mac-breaks-and-rallies", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-stand", "rating", "10", "gain", "d6", "moves", "3", "rolled",
           "4,2,2,2,2,1,3,3,3,3,3,4"),
     WORDS("state", "formed", "mac", "9")},
    {"mac-no-gain", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-stand", "rating", "10", "gain", "0", "moves", "1", "rolled",
           "3,3,3,3,3"),
     WORDS("state", "formed", "mac", "1")},
    {"mac-greatest-gain", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-stand", "rating", "10", "gain", "1000", "moves", "1", "rolled",
           "5,5,5,5,6"),
     WORDS("state", "routing", "mac", "1003")},
    {"mac-first-move-odds", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_ODDS,
     WORDS("mac-stand", "rating", "10", "moves", "1", "by", "state,mac"),
     WORDS("formed,6", "7775/7776", "routing,8", "1/7776")},
    {"mac-negative-gain", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_REFUSE,
     WORDS("mac-stand", "rating", "5", "moves", "3", "gain", "d6-2"),
     WORDS("out-of-range")},
    {"mac-huge-gain", "mac-ordeal", "tests/unit/mac.nw", EXAMPLE_REFUSE,
     WORDS("mac-stand", "rating", "5", "moves", "3", "gain", "1001"),
     WORDS("out-of-range")},
    {"mac-stand-takes-a-thousand-moves", "mac-ordeal", "tests/unit/mac.nw",
     EXAMPLE_REFUSE,
     WORDS("mac-stand", "rating", "5", "moves", "1000", "rolled", "2"),
     WORDS("too-few-faces")},
    {"mac-thousand-muskets", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "1000"), WORDS("mac", "51")},
    {"mac-far-beyond-range", "mac-fire", "tests/unit/mac.nw", EXAMPLE_ROLL,
     WORDS("mac-move", "firers", "1000", "yards", "400"), WORDS("mac", "1")},
    {"mac-table-runs-to-the-last-mac", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":1000,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":0,\"A\":"
           "999,\"B\":4,\"C\":0}, "
           "{\"rating\":2,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":3,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":4,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":5,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":6,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":7,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":8,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":9, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":10,\"mac\":0,\"A\":"
           "3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"outcome\":{\"level\":\"C\"}}")},
    {"mac-table-row-given-twice", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":0,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":0,\"A\":3,"
           "\"B\":2,\"C\":1}, "
           "{\"rating\":1,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":2,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":3,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":4,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":5,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":6,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":7,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":8, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":9,\"mac\":0,\"A\":3,"
           "\"B\":2,\"C\":1}, "
           "{\"rating\":10,\"mac\":0,\"A\":3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-table-no-mac-below-nought", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":0,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":0,\"A\":3,"
           "\"B\":2,\"C\":1}, "
           "{\"rating\":2,\"mac\":-1,\"A\":3,\"B\":2,\"C\":1},{\"rating\":2,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":3,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":4,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":5,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":6,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":7,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":8, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":9,\"mac\":0,\"A\":3,"
           "\"B\":2,\"C\":1}, "
           "{\"rating\":10,\"mac\":0,\"A\":3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-table-rating-is-a-number", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, \"mac\":0,\"kept\":3,\"table\":[{\"rating\":\"1 "
           "star\",\"mac\":0,\"A\":3,\"B\":2,\"C\":1}, "
           "{\"rating\":2,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":3,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":4,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":5,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":6,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":7,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":8,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":9, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":10,\"mac\":0,\"A\":"
           "3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-table-mac-is-a-number", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":0,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":\"0 "
           "points\",\"A\":3,\"B\":2,\"C\":1}, "
           "{\"rating\":2,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":3,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":4,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":5,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":6,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":7,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":8,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":9, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":10,\"mac\":0,\"A\":"
           "3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-table-no-need-below-nought", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":0,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":0,\"A\":3,"
           "\"B\":2,\"C\":-1}, "
           "{\"rating\":2,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":3,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":4,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":5,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":6,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":7,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":8,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":9, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":10,\"mac\":0,\"A\":"
           "3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-table-no-need-of-a-thousand", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":0,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":0,\"A\":1000,"
           "\"B\":2,\"C\":1}, "
           "{\"rating\":2,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":3,"
           "\"mac\":0,\"A\":3,\"B\":2, "
           "\"C\":1},{\"rating\":4,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":5,\"mac\":0,\"A\":3, "
           "\"B\":2,\"C\":1},{\"rating\":6,\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{"
           "\"rating\":7,\"mac\":0, "
           "\"A\":3,\"B\":2,\"C\":1},{\"rating\":8,\"mac\":0,\"A\":3,\"B\":2,"
           "\"C\":1},{\"rating\":9, "
           "\"mac\":0,\"A\":3,\"B\":2,\"C\":1},{\"rating\":10,\"mac\":0,\"A\":"
           "3,\"B\":2,\"C\":1}]}}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-own-table-within-band", "mac-level", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"inputs\":{\"rating\":1,"
           "\"mac\":4, "
           "\"table\":[{\"rating\":1,\"mac\":\"0-4\",\"A\":20,\"B\":15,\"C\":"
           "12},{\"rating\":1,\"mac\":5, "
           "\"A\":\"-\",\"B\":16,\"C\":16},{\"rating\":2,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9},{\"rating\":3, "
           "\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":4,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9}, "
           "{\"rating\":5,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":6,"
           "\"mac\":0,\"A\":9,\"B\":9, "
           "\"C\":9},{\"rating\":7,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":8,\"mac\":0,\"A\":9, "
           "\"B\":9,\"C\":9},{\"rating\":9,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":10,\"mac\":0, "
           "\"A\":9,\"B\":9,\"C\":9}]},\"rolled\":[3,3,3,3,3]}"),
     WORDS("{\"outcome\":{\"level\":\"B\",\"score\":15}}")},
    {"mac-own-table-next-band", "mac-level", "tests/unit/mac.nw", EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"inputs\":{\"rating\":1,"
           "\"mac\":5, "
           "\"table\":[{\"rating\":1,\"mac\":\"0-4\",\"A\":20,\"B\":15,\"C\":"
           "12},{\"rating\":1,\"mac\":5, "
           "\"A\":\"-\",\"B\":16,\"C\":16},{\"rating\":2,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9},{\"rating\":3, "
           "\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":4,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9}, "
           "{\"rating\":5,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":6,"
           "\"mac\":0,\"A\":9,\"B\":9, "
           "\"C\":9},{\"rating\":7,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":8,\"mac\":0,\"A\":9, "
           "\"B\":9,\"C\":9},{\"rating\":9,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":10,\"mac\":0, "
           "\"A\":9,\"B\":9,\"C\":9}]},\"rolled\":[3,3,3,3,3]}"),
     WORDS("{\"outcome\":{\"level\":\"D\",\"score\":15}}")},
    {"mac-own-table-lacks-a-rating", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"inputs\":{\"rating\":1,"
           "\"mac\":4, "
           "\"table\":[{\"rating\":1,\"mac\":\"0-4\",\"A\":20,\"B\":15,\"C\":"
           "12},{\"rating\":1,\"mac\":5, "
           "\"A\":\"-\",\"B\":16,\"C\":16},{\"rating\":2,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9},{\"rating\":3, "
           "\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":4,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9}, "
           "{\"rating\":5,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":6,"
           "\"mac\":0,\"A\":9,\"B\":9, "
           "\"C\":9},{\"rating\":7,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":8,\"mac\":0,\"A\":9, "
           "\"B\":9,\"C\":9},{\"rating\":9,\"mac\":0,\"A\":9,\"B\":9,\"C\":9}]}"
           ",\"rolled\":[3,3,3,3, 3]}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-own-table-bands-apart", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"inputs\":{\"rating\":1,"
           "\"mac\":4, "
           "\"table\":[{\"rating\":1,\"mac\":\"0-4\",\"A\":20,\"B\":15,\"C\":"
           "12},{\"rating\":1,\"mac\":6, "
           "\"A\":20,\"B\":16,\"C\":16},{\"rating\":2,\"mac\":0,\"A\":9,\"B\":"
           "9,\"C\":9},{\"rating\":3, "
           "\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":4,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9}, "
           "{\"rating\":5,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":6,"
           "\"mac\":0,\"A\":9,\"B\":9, "
           "\"C\":9},{\"rating\":7,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":8,\"mac\":0,\"A\":9, "
           "\"B\":9,\"C\":9},{\"rating\":9,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":10,\"mac\":0, "
           "\"A\":9,\"B\":9,\"C\":9}]},\"rolled\":[3,3,3,3,3]}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-own-table-out-of-order", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"inputs\":{\"rating\":1,"
           "\"mac\":4, "
           "\"table\":[{\"rating\":1,\"mac\":0,\"A\":20,\"B\":11,\"C\":12},{"
           "\"rating\":2,\"mac\":0,\"A\":9, "
           "\"B\":9,\"C\":9},{\"rating\":3,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{"
           "\"rating\":4,\"mac\":0, "
           "\"A\":9,\"B\":9,\"C\":9},{\"rating\":5,\"mac\":0,\"A\":9,\"B\":9,"
           "\"C\":9},{\"rating\":6, "
           "\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":7,\"mac\":0,\"A\":9,"
           "\"B\":9,\"C\":9}, "
           "{\"rating\":8,\"mac\":0,\"A\":9,\"B\":9,\"C\":9},{\"rating\":9,"
           "\"mac\":0,\"A\":9,\"B\":9, "
           "\"C\":9},{\"rating\":10,\"mac\":0,\"A\":9,\"B\":9,\"C\":9}]},"
           "\"rolled\":[3,3,3,3,3]}"),
     WORDS("{\"error\":{\"code\":\"bad-value\"}}")},
    {"mac-table-closed-band-at-its-end", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":9,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":\"0-9\","
           "\"A\":5,\"B\":4,\"C\":3}, "
           "{\"rating\":\"2-10\",\"mac\":0,\"A\":5,\"B\":4,\"C\":3}]}}"),
     WORDS("{\"outcome\":{\"level\":\"C\"}}")},
    {"mac-table-closed-band-past-its-end", "mac-table", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-test\",\"rolled\":[],\"inputs\":{"
           "\"rating\":1, "
           "\"mac\":10,\"kept\":3,\"table\":[{\"rating\":1,\"mac\":\"0-9\","
           "\"A\":5,\"B\":4,\"C\":3}, "
           "{\"rating\":\"2-10\",\"mac\":0,\"A\":5,\"B\":4,\"C\":3}]}}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"mac-stand-past-a-closed-band", "mac-ordeal", "tests/unit/mac.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"mac-stand\",\"rolled\":[3,3,3,3,3], "
           "\"inputs\":{\"rating\":1,\"gain\":\"9\",\"moves\":1,\"table\":[ "
           "{\"rating\":\"1-10\",\"mac\":\"0-9\",\"A\":5,\"B\":4,\"C\":3}]}}"),
     WORDS("{\"error\":{\"code\":\"out-of-range\"}}")},
    {"mass-peasants-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "peasants", "size", "60", "lost", "14"),
     WORDS("result", "no-test")},
    {"mass-peasants-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "peasants", "size", "60", "lost", "15"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"mass-light-foot-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "light-foot", "size", "60", "lost", "14"),
     WORDS("result", "no-test")},
    {"mass-light-foot-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "light-foot", "size", "60", "lost", "15"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"mass-heavy-foot-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "heavy-foot", "size", "60", "lost", "19"),
     WORDS("result", "no-test")},
    {"mass-heavy-foot-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "heavy-foot", "size", "60", "lost", "20"),
     WORDS("holds", "7/12", "breaks", "5/12")},
    {"mass-elite-foot-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "elite-foot", "size", "60", "lost", "19"),
     WORDS("result", "no-test")},
    {"mass-elite-foot-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "elite-foot", "size", "60", "lost", "20"),
     WORDS("holds", "13/18", "breaks", "5/18")},
    {"mass-armoured-foot-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "armoured-foot", "size", "60", "lost",
           "19"),
     WORDS("result", "no-test")},
    {"mass-armoured-foot-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "armoured-foot", "size", "60", "lost",
           "20"),
     WORDS("holds", "13/18", "breaks", "5/18")},
    {"mass-light-horse-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "light-horse", "size", "60", "lost", "14"),
     WORDS("result", "no-test")},
    {"mass-light-horse-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "light-horse", "size", "60", "lost", "15"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"mass-medium-horse-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "medium-horse", "size", "60", "lost", "19"),
     WORDS("result", "no-test")},
    {"mass-medium-horse-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "medium-horse", "size", "60", "lost", "20"),
     WORDS("holds", "7/12", "breaks", "5/12")},
    {"mass-heavy-horse-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "heavy-horse", "size", "60", "lost", "29"),
     WORDS("result", "no-test")},
    {"mass-heavy-horse-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "heavy-horse", "size", "60", "lost", "30"),
     WORDS("holds", "13/18", "breaks", "5/18")},
    {"mass-pikemen-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "pikemen", "size", "60", "lost", "29"),
     WORDS("result", "no-test")},
    {"mass-pikemen-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "pikemen", "size", "60", "lost", "30"),
     WORDS("holds", "5/6", "breaks", "1/6")},
    {"mass-knights-untested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "knights", "size", "60", "lost", "29"),
     WORDS("result", "no-test")},
    {"mass-knights-tested", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-losses", "troops", "knights", "size", "60", "lost", "30"),
     WORDS("holds", "11/12", "breaks", "1/12")},
    {"mass-bonus-helps", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-losses", "troops", "heavy-foot", "size", "10", "lost", "4",
           "modifier", "1", "rolled", "3,3"),
     WORDS("result", "holds")},
    {"mass-too-many-lost", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_REFUSE,
     WORDS("mass-losses", "troops", "knights", "size", "5", "lost", "6"),
     WORDS("out-of-range")},
    {"mass-light-foot-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "light-foot", "size", "10", "lost", "0",
           "enemy-troops", "peasants", "enemy-size", "10", "enemy-lost", "0"),
     WORDS("result", "gives-ground", "loser", "enemy", "gap", "20")},
    {"mass-elite-foot-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "peasants", "size", "10", "lost", "0",
           "enemy-troops", "elite-foot", "enemy-size", "10", "enemy-lost", "0"),
     WORDS("result", "retreats", "loser", "own", "gap", "60")},
    {"mass-armoured-foot-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "armoured-foot", "size", "10", "lost", "0",
           "enemy-troops", "peasants", "enemy-size", "10", "enemy-lost", "0"),
     WORDS("result", "routs", "loser", "enemy", "gap", "80")},
    {"mass-light-horse-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "light-horse", "size", "10", "lost", "0",
           "enemy-troops", "light-foot", "enemy-size", "10", "enemy-lost", "0"),
     WORDS("result", "falls-back", "loser", "enemy", "gap", "40")},
    {"mass-medium-horse-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "medium-horse", "size", "10", "lost", "0",
           "enemy-troops", "peasants", "enemy-size", "10", "enemy-lost", "0"),
     WORDS("result", "surrenders", "loser", "enemy", "gap", "100")},
    {"mass-pikemen-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "pikemen", "size", "20", "lost", "0",
           "enemy-troops", "peasants", "enemy-size", "20", "enemy-lost", "0"),
     WORDS("result", "surrenders", "loser", "enemy", "gap", "240")},
    {"mass-knights-rating", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "knights", "size", "10", "lost", "1",
           "enemy-troops", "heavy-horse", "enemy-size", "10", "enemy-lost",
           "1"),
     WORDS("result", "fights-on", "loser", "neither", "gap", "0")},
    {"mass-own-side-large", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "light-foot", "size", "21", "lost", "2",
           "enemy-troops", "peasants", "enemy-size", "20", "enemy-lost", "2"),
     WORDS("result", "gives-ground", "loser", "enemy", "gap", "23")},
    {"mass-enemy-side-large", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "peasants", "size", "20", "lost", "2",
           "enemy-troops", "light-foot", "enemy-size", "21", "enemy-lost", "2"),
     WORDS("result", "gives-ground", "loser", "own", "gap", "23")},
    {"mass-gap-nineteen", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ROLL,
     WORDS("mass-melee", "troops", "light-foot", "size", "21", "lost", "2",
           "enemy-troops", "peasants", "enemy-size", "21", "enemy-lost", "2"),
     WORDS("result", "fights-on", "loser", "neither", "gap", "19")},
    {"mass-enemy-throws", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_ODDS,
     WORDS("mass-melee", "troops", "peasants", "size", "30", "lost", "1",
           "enemy-troops", "peasants", "enemy-size", "30", "enemy-lost", "0",
           "by", "gap"),
     WORDS("5", "1/6", "6", "1/6", "7", "1/6", "8", "1/6", "9", "1/6", "10",
           "1/6")},
    {"mass-own-overlost", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_REFUSE,
     WORDS("mass-melee", "troops", "knights", "size", "5", "lost", "6",
           "enemy-troops", "knights", "enemy-size", "5", "enemy-lost", "0"),
     WORDS("out-of-range")},
    {"mass-enemy-overlost", "mass-after-melee",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_REFUSE,
     WORDS("mass-melee", "troops", "knights", "size", "5", "lost", "5",
           "enemy-troops", "knights", "enemy-size", "5", "enemy-lost", "6"),
     WORDS("out-of-range")},
    {"mass-too-many-figures", "mass-heavy-losses",
     "tests/unit/mass-combat-examples.nw", EXAMPLE_REFUSE,
     WORDS("mass-losses", "troops", "knights", "size", "100001", "lost", "0"),
     WORDS("out-of-range")},
    {"cairn-tie", "cairn-save", "tests/unit/survey-examples.nw", EXAMPLE_ROLL,
     WORDS("cairn", "wil", "10", "checks", "2", "rolled", "10,11"),
     WORDS("result", "breaks", "broke-at", "2")},
    {"cairn-natural-one", "cairn-save", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("cairn", "wil", "0"),
     WORDS("holds", "1/20", "breaks", "19/20")},
    {"cairn-best-odds", "cairn-save", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("cairn", "wil", "20"),
     WORDS("holds", "19/20", "breaks", "1/20")},
    {"whitehack-odds", "whitehack-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("whitehack", "target", "14", "checks", "2"),
     WORDS("holds", "49/100", "breaks", "51/100")},
    {"whitehack-twenty", "whitehack-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("whitehack", "target", "20", "rolled", "20"),
     WORDS("result", "holds")},
    {"vanilla-twenty", "vanilla-save", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("vanilla", "save", "20", "rolled", "20"),
     WORDS("result", "holds")},
    {"errant-odds", "errant-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("errant", "score", "7", "checks", "3"),
     WORDS("holds", "343/1728", "breaks", "1385/1728")},
    {"errant-bonus-helps", "errant-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL,
     WORDS("errant", "score", "7", "modifier", "1", "rolled", "4,4"),
     WORDS("result", "holds")},
    {"errant-penalty-odds", "errant-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("errant", "score", "8", "modifier", "-2"),
     WORDS("holds", "5/12", "breaks", "7/12")},
    {"errant-two-rolls", "errant-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("errant", "score", "2", "rolled", "1,1"),
     WORDS("result", "holds")},
    {"wolves-seven-then-six", "wolves-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("wolves", "checks", "2", "rolled", "3,4,3,3"),
     WORDS("result", "breaks", "broke-at", "2", "manner", "orderly")},
    {"wolves-bonus", "wolves-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("wolves", "modifier", "1", "rolled", "3,3"),
     WORDS("result", "holds", "manner", "none")},
    {"wolves-manner-odds", "wolves-check", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("wolves", "by", "manner"),
     WORDS("none", "7/12", "orderly", "7/18", "disorderly", "1/36")},
    {"wolves-no-checks", "who-checks", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("wolves", "checks", "0"),
     WORDS("result", "holds", "manner", "none")},
    {"black-hack-five", "black-hack-reaction", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("black-hack", "rolled", "5"),
     WORDS("reaction", "befriends", "result", "breaks")},
    {"black-hack-six", "black-hack-reaction", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("black-hack", "rolled", "6"),
     WORDS("reaction", "tricks", "result", "holds")},
    {"black-hack-odds", "black-hack-reaction", "tests/unit/survey-examples.nw",
     EXAMPLE_ODDS, WORDS("black-hack"),
     WORDS("flees", "1/8", "avoids", "1/8", "trades", "1/8", "aids", "1/8",
           "befriends", "1/8", "tricks", "1/8", "summons", "1/8", "attacks",
           "1/8")},
    {"cairn-fearless", "fearless-groups", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("cairn", "wil", "0", "fearless", "true"),
     WORDS("result", "holds", "broke-at", "0")},
    {"whitehack-fearless", "fearless-groups", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("whitehack", "target", "1", "fearless", "true"),
     WORDS("result", "holds", "broke-at", "0")},
    {"vanilla-fearless", "fearless-groups", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("vanilla", "save", "1", "fearless", "true"),
     WORDS("result", "holds", "broke-at", "0")},
    {"errant-fearless", "fearless-groups", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("errant", "score", "2", "fearless", "true"),
     WORDS("result", "holds", "broke-at", "0")},
    {"wolves-fearless", "fearless-groups", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("wolves", "modifier", "-3", "fearless", "true"),
     WORDS("result", "holds", "broke-at", "0")},
    {"black-hack-fearless", "fearless-groups", "tests/unit/survey-examples.nw",
     EXAMPLE_ROLL, WORDS("black-hack", "fearless", "true"),
     WORDS("reaction", "attacks", "result", "holds")},
    {"cairn-ordinary-will", "cairn-save", "tests/unit/survey-examples.nw",
     EXAMPLE_JSON,
     WORDS("{\"verb\":\"roll\",\"rule\":\"cairn\",\"inputs\":{\"wil\":19},"
           "\"rolled\":[19]}"),
     WORDS("{\"outcome\":{\"result\":\"holds\"},\"steps\":[{\"id\":\"cairn-"
           "save\"}]}")},
    {0}};
