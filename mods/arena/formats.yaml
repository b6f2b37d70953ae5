formats:
  singles:
    name: Singles
    description: One creature a side is on the field.
  doubles:
    name: Doubles
    description: Two creatures a side are on the field.
    slots: 2
  triples:
    name: Triples
    description: Three creatures a side are on the field, and each can reach every other.
    slots: 3

  tag:
    name: Tag team
    description: You and a partner face two foes. Each of the four brings three, and commands only their own.
    slots: 2
    commanders: 2
    bring: 3

  last_stand:
    name: Last stand
    description: One against three. The first side brings five, and wins if any is left after ten turns.
    first_side: {bring: 5, rule: Damage taken is halved.}
    second_side: {slots: 3}
    turn_limit: 10
    at_limit: first_side

  house_cup:
    name: House cup
    description: Bring three, all at level 50, with different items. Only one of a team can sleep at a time.
    level: 50
    bring: 3
    rule: If another member of the holder's team is asleep, the holder is immune to sleep.
    clauses: {species: true, item: true}
    turn_limit: 30
    at_limit: most_health

  sudden_death:
    name: Sudden death
    description: Sand blows, caltrops lie on both sides, and the first to faint loses the match.
    fields: [sand, caltrops]
    rule: Damage taken is halved. On fainting, the holder loses the battle.
