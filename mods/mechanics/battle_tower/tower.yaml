values:
  # A game tunes these by patching their `start`.
  offer_size: {start: 6, most: 12, description: How many rentals the player picks from.}
  offer_draws: {start: 3, most: 12, description: Each rental is the strongest of one species and this many more.}
  first_draws: {start: -3, least: -12, most: 12, description: "The same for the first foe's. Below 0, each is the weakest."}
  wins_a_draw: {start: 1, least: 1, description: Foes get one more draw for this many wins.}
  # What records give. A trainer is met from round `first_round` to `last_round`.
  on_offer: {of: format, holds: flag}
  first_round: {of: trainer}
  last_round: {of: trainer, start: 1000000000}
  points: {of: trainer, start: 1}
  unlisted: {of: species, holds: flag}
  # What the scripts keep. A streak is under way while it has a format.
  streak_format: {holds: formats}
  streak: {name: Tower streak, show: number, show_when: streak_format}
  in_tower_battle: {holds: flag}
  # The best of all, and then of each mode: a format's slots, with the player's own team or a rented one.
  best_streak: {}
  best_singles: {}
  best_doubles: {}
  best_triples: {}
  best_rented_singles: {}
  best_rented_doubles: {}
  best_rented_triples: {}
  tower_points: {name: Tower points, show: number, hide_at_start: true}

menu_entries:
  tower_records: {name: Tower records, when: best_streak, screen: tower_records}

screens:
  tower_records:
    title: Battle Tower records
    corner: "Points: {tower_points}"
    text: "The best of them all is {best_streak}. Each bar is your longest streak in that kind of battle."
    rows:
      under_way:
        name: Under way
        when: streak_format
        value: "{streak}"
        bar: streak / max(best_streak, 7)
        text: "Your streak in {streak_format}. The clerk is keeping your place."
      singles: {name: Singles, value: "{best_singles}", bar: "best_singles / max(best_streak, 7)"}
      doubles: {name: Doubles, value: "{best_doubles}", bar: "best_doubles / max(best_streak, 7)"}
      triples: {name: Triples, when: best_triples, value: "{best_triples}", bar: "best_triples / max(best_streak, 7)"}
      rented_singles: {name: Rented singles, value: "{best_rented_singles}", bar: "best_rented_singles / max(best_streak, 7)"}
      rented_doubles: {name: Rented doubles, value: "{best_rented_doubles}", bar: "best_rented_doubles / max(best_streak, 7)"}
      rented_triples: {name: Rented triples, when: best_rented_triples, value: "{best_rented_triples}", bar: "best_rented_triples / max(best_streak, 7)"}
      rules: {name: House rules, screen: tower_rules, text: How a streak works.}
  tower_rules:
    title: House rules
    layout: page
    text: |-
      Bring your own team, or rent one. No two may be of one species, or hold the same item.

      Each win earns points for prizes, and lets a renter swap one creature for one of the foe's.

      Anything but a win ends the streak. Between battles you may take a break, or retire.

# Creatures in a wild stash are nobody's: they never reach the party or the index.
stashes:
  rentals: {size: 6, wild: true}
  pool: {size: 12, wild: true}

formats:
  tower_singles:
    name: Singles
    slots: 1
    level: 50
    bring: 3
    clauses: {species: true, item: true}
    turn_limit: 100
    at_limit: most_health
    lasting: false
    bag: false
    prize: false
    values: {on_offer: true}
  tower_doubles: {like: tower_singles, name: Doubles, slots: 2, bring: 4}

# Those with no team get one that is drawn.
trainers:
  novice: {name: Novice Pia, look: girl, ai: easy, team: {}, values: {first_round: 1, last_round: 3}}
  rambler: {name: Rambler Hob, look: hiker, ai: medium, team: {}, values: {first_round: 2, last_round: 6}}
  student: {name: Student Ives, look: scholar, ai: hard, team: {}, values: {first_round: 5, last_round: 12, points: 2}}
  veteran: {name: Veteran Orla, look: brawler, ai: lookahead, team: {}, values: {first_round: 8, points: 3}}
  master: {name: Master Thorne, look: elder, ai: search, team: {}, values: {first_round: 15, points: 5}}

battle_entries:
  give_up:
    name: Give up
    description: Loses the battle, and ends the streak.
    when: in_tower_battle
    in: [trainer]
    takes_turn: false
    line: ""
    script: give_up

shops:
  tower_prizes: {name: Tower Prizes, currency: {value: tower_points}}

events:
  tower_won: {description: The player has won a battle of the tower. `streak` counts it already.}
