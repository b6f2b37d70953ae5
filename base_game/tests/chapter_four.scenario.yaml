Doris starts for thanks, and the flood door opens:
  given:
    party: [{creature: samovarch, level: 70}, {creature: strigarden, level: 70}, {creature: kilnhorn, level: 70}]
    map: deepdelve
    at: [51, 15]
    flags: {delve_arrived: 1, delve_faith: 1, delve_hope: 1}
  steps:
    - talk: doris_stopped
    - choose: Kick her
      expect: not delve_doris
    - talk: doris_stopped
    - choose: Say thank you
      says: flood door grinds open

Sixteen hundredweight opens the way to Dagna, who rings:
  given:
    party: [{creature: samovarch, level: 70}, {creature: strigarden, level: 70}]
    map: quarry_hall
    at: door
  steps:
    - talk: tub_two
    - talk: tub_five
    - talk: tub_nine
      says: The needle swings to 16, and a gate rattles up.
    - talk: dagna
    - choose: Show her the almanac
      says: The apprentice has a beard.
    - choose: Ready
    - fight: true
      expect: has badge slate_chime and has item pickaxe

Pim takes off the straw hat:
  given:
    party: [{creature: samovarch, level: 70}, {creature: kilnhorn, level: 70}]
    map: deepdelve
    at: [37, 9]
    facing: right
    bag: {pickaxe: 1}
  steps:
    - press: confirm
      expect: delve_fall_cleared
    - press: [right, right, right, right]
      says: I am a tall stranger.
    - choose: Hello, Pim
    - fight: true
    - choose: Not always
      expect: pim_returned

The locket turns Corin:
  given:
    party: [{creature: samovarch, level: 70}, {creature: kilnhorn, level: 70}]
    map: kiln_slopes
    at: [41, 13]
    facing: left
    bag: {locket: 1}
  steps:
    - press: left
      in_battle: true
    - fight: true
    - choose: Give him the locket
      expect: corin_turned and kiln_corin_beaten and not has item locket

Glass cracks on the straight way, and reaches Ferro by the two fires:
  given:
    party: [{creature: samovarch, level: 70}, {creature: kilnhorn, level: 70}, {creature: wadergator, level: 70}]
    map: furnace_hall
    at: door
  steps:
    - talk: crucible
    - talk: mould
      says: The glass has cracked.
      expect: not kiln_chime_cast
    - talk: crucible
    - talk: west_fire
      in_battle: true
    - fight: true
    - talk: west_fire
    - talk: east_fire
      expect: kiln_heat == 3
    - talk: marver
    - fight: true
    - talk: mould
      expect: kiln_chime_cast
    - talk: ferro
    - choose: What was in the cart?
    - fight: true
    - choose: You were being a friend
      expect: forgave_ferro and has badge glass_chime and has item snowshoes
