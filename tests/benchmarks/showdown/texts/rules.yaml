# What the entries need besides Arena, and where Showdown's rules are not Arena's.
tags:
  slicing: {name: Slicing}
  wind: {name: Wind}
  reflectable: {name: Reflectable}
  failencore: {name: Unrepeatable}
  mustpressure: {name: Pressing}
  nosleeptalk: {name: Wakeful}
  desperate: {name: Desperate}
  dreamy: {name: Drowsy}
  heal: {name: Mending}
  defrost: {name: Warming}
  gritty: {name: Gritty}
  steaming: {name: Steaming}

values:
  weight: {of: species, name: Weight}
  paradoxical: {of: species, name: Paradoxical, holds: flag}

item_categories:
  berries: {name: Berries}

statuses:
  goaded:
    name: Goading
    verb: goad {target}
    volatile: true
    effect: >-
      The holder can only repeat its last move.
      At the end of each turn, if the PP of the holder's last move is below 1, this effect ends.
  riled:
    name: Riling
    verb: rile {target}
    volatile: true
    effect: The holder cannot use status moves.
  hushed:
    name: Hushing
    verb: hush {target}
    volatile: true
    turns: [2, 2]
    effect: The holder cannot use sound moves. If the move is a sound move, the move fails.
  stifled:
    name: Stifling
    verb: stifle {target}
    adjective: stifled
    volatile: true
    turns: [2, 2]
    effect: >-
      The holder cannot be healed.
      The holder cannot use mending moves. If the move is a mending move, the move fails.
  hexed:
    name: Hexing
    verb: hex {target}
    volatile: true
    turns: [4, 4]
    effect: The holder's last move is disabled.
  haunted:
    name: Haunting
    verb: haunt {target}
    adjective: haunted
    volatile: true
    effect: At the end of each turn, the holder loses 1/4 of its max HP.
  lightened:
    name: Lightening
    verb: lighten {target}
    volatile: true
    effect: If the holder has no item, its Speed is doubled.
  roused:
    name: Rousing
    verb: rouse {target}
    volatile: true
    effect: >-
      Picks the holder's highest stat.
      If the holder's picked stat is Speed, its picked stat is multiplied by 1.5;
      otherwise its picked stat is multiplied by 5325/4096.
  stoked:
    name: Stoking
    verb: stoke {target}
    volatile: true
    effect: The holder's Attack and Sp. Atk are multiplied by 1.5 for Fire moves.
  flailing:
    name: Flailing
    verb: fluster {target}
    adjective: flailing
    volatile: true
    effect: On beginning a move, unless the move is desperate, this effect ends.
  weary:
    name: Weariness
    verb: weary {target}
    volatile: true
    effect: >-
      At the end of each turn, if the number of turns it has lasted is 2, confuses the holder and this effect ends;
      otherwise if the holder is asleep, this effect ends.
      After landing a move, if the rampage ends, this effect ends and confuses the holder.
  fuelled:
    name: Fuelling
    verb: fuel {target}
    adjective: fuelled
    volatile: true

battle_rules:
  # The fallback move is not a creature's "last move", so a status remembers it.
  fallback_counts:
    in: [trainer]
    effect: On beginning a desperate move, flusters the holder.
  # Apart from the status, so that it comes after all that might still stop the move.
  thawing_moves:
    in: [trainer]
    effect: Before moving, if the move is warming, cures the holder of freezing.
  # In Arena a type that is immune to a status is also spared by one that it has. Here it only cannot get one.
  immune_types:
    in: [trainer]
    effect: >-
      If the holder is Fire type, it is immune to burn. If the holder is Ice type, it is immune to freezing.
      If the holder is Poison or Steel type, it is immune to poison. If the holder is Electric type, it is immune to paralysis.
      If the holder is Grass type, it is immune to seeds.
  # A sleeping attacker's move has been called by a status move, and was hurried with it.
  hurried_moves:
    in: [trainer]
    effect: >-
      If the holder is Dark type and the foe has prankster and the foe is not an ally
      and (the move is a status move or the foe is asleep), the holder is immune to status or damaging moves.

fields:
  cobwebs:
    name: Cobwebs
    group: hazard
    effect: >-
      On entry, if the holder is grounded and the holder does not hold heavydutyboots, lowers the holder's Speed by 1 stage.

patch:
  rules:
    reorder: true
    prompt_faints: true
    late_on_entry: {abilities: [protosynthesis, quarkdrive], items: [boosterenergy, whiteherb, sitrusberry]}
    # The one lingering multiplier of Attack is rounded on its own, before the others.
    modifiers:
      first_attack: {of: attack, origins: [lingering]}
      attack_chain: {origins: {remove: [lingering]}}
    damage:
      attack: attack = max(1, round_half_down(round_half_down(attack * first_attack) * attack_chain))
    hindrances: [sleep, freeze, flinch, hexed, hushed, stifled, riled, confusion, paralysis]
    protection: >-
      1/3 if streak == 1 else 1/9 if streak == 2 else 1/27 if streak == 3 else 1/81 if streak == 4
      else 1/243 if streak == 5 else 1/729
    end_of_turn:
      healing: {abilities: [hydration, shedskin]}
      poison: {statuses: [poison, bad_poison], before: poison_and_burn}
      binding: {statuses: {add: [haunted]}}
      last: {statuses: [weary], items: [sitrusberry, whiteherb]}
      abilities: {items: [flameorb, toxicorb]}
  moves:
    facade: {tags: {add: [gritty]}}
    scald: {tags: {add: [steaming]}}
    sleeptalk: {tags: {add: [dreamy]}}
    flounder:
      tags: {add: [desperate, failencore]}
      effect: Targets a random foe. If the move hits, the user loses 1/4 of its max HP, rounded to the nearest.
  traits:
    grounded:
      when: the holder is not Flying type and the holder does not have levitate and the holder does not hold airballoon
  statuses:
    burn:
      effect: >-
        At the end of each turn, the holder loses 1/16 of its max HP.
        If the holder does not have guts and the move is not gritty, damage dealt is halved for physical moves.
    bad_poison:
      effect: >-
        At the end of each turn,
        the holder loses (1/16 of its max HP, rounded down) * (the number of turns it has lasted, up to 15).
    poison:
      effect: At the end of each turn, the holder loses 1/8 of its max HP.
    paralysis:
      effect: Before moving, 25% chance that the holder cannot move. The holder's Speed is halved.
    sleep:
      effect: >-
        Before moving, unless the move is drowsy, the holder cannot move.
        At the end of each turn, the holder stops rampaging.
    seeded:
      effect: >-
        At the end of each turn, if the foe's HP is above 0,
        the holder loses 1/8 of its max HP and the foe absorbs that amount.
    freeze:
      effect: >-
        Before moving, unless the move is warming,
        (1/5 chance that this effect ends; otherwise the holder cannot move).
        When hit by a Fire move, this effect ends.
        When hit by a steaming move, unless the attacker has sheerforce, this effect ends.
    confusion:
      turns: [1, 4]
      effect: Before moving, 33% chance that the holder cannot move and strikes itself with 40 power.
  fields:
    sun:
      effect: >-
        Damage is multiplied by 1.5 for Fire moves. Damage is halved for Water moves. The holder is immune to freezing.
    shell_screen:
      effect: >-
        Unless the hit is critical,
        damage taken from physical moves is multiplied by (1364 + 684 * the number of slots) / 4096.
    glass_screen:
      effect: >-
        Unless the hit is critical,
        damage taken from special moves is multiplied by (1364 + 684 * the number of slots) / 4096.
    nettles:
      layers: 2
      effect: >-
        On entry, if the holder is grounded and the holder is Poison type, this effect ends.
        On entry, if the holder is grounded and the holder does not hold heavydutyboots,
        (if the number of layers is 2, badly poisons the holder; otherwise poisons the holder).
    shards:
      effect: >-
        On entry, unless the holder holds heavydutyboots,
        the holder loses 1/8 of its max HP * the effectiveness of Rock against the holder.
    caltrops:
      effect: >-
        On entry, if the holder is grounded and the holder does not hold heavydutyboots,
        it loses its max HP / (10 - 2 * the number of layers).
