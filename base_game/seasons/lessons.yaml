# How ringing is learnt: on the map in Honeywick's east lane, and in battle just inside Hushwood.
terrains:
  green_apple_tree: {sprites: seasons/green_apple_tree.png, shadow: &shadow "pixel_kit:art/props/shadow_small.png"}
  ripe_apple_tree: {sprites: seasons/ripe_apple_tree.png, shadow: *shadow}

prefabs:
  # Not ground, since Perry clears it for good, and since a save from beyond the lane must find it open.
  lane_thicket:
    picture: thicket
    body: true
    talk: Three years of brambles. They die back in autumn, and you have one in your pocket.
    states:
      bare: {when: season is autumn, body: false, talk: false}

hooks:
  chimes_noticed: {on: enter_map, when: has badge honey_chime and not chimes_noticed, script: chimes_noticed}
  shut_way_examined: {on: examine, script: shut_way_examined}

speakers:
  jessop: granny

trainers:
  jessop:
    name: Old Walker Jessop
    look: granny
    ai: easy
    prize: 200
    commander: jessop_orders
    team:
      churnling: {creature: churnling, level: 11}
    cues:
      rung: {when: at the end of each turn, script: jessop_prompts}
      answered: {when: when autumn starts, script: jessop_answered}
    beaten: Well. That's the first time that I've been warm and sat on in the same minute.

patch:
  values: {fruit: {start: russet}}
  items: {summer_pear: {delete: true}}
  prefabs:
    fruit_tree:
      picture: green_apple_tree
      talk: The apples are the size of peas. They are waiting for autumn.
      states:
        ripe: {when: season is autumn or year_turned, picture: ripe_apple_tree}
  battle_entries:
    ring_spring: {trainers: {add: [jessop]}}
  maps:
    honeywick:
      stamps:
        perrys_corner: {at: [46, 21], grid: ".."}
        apple_1: {at: [10, 31], grid: "."}
        apple_2: {at: [15, 34], grid: "."}
      entities:
        lane_north: &lane {prefab: lane_thicket, at: [49, 22], when: not (first_apple or hush_entered)}
        lane_south: {<<: *lane, at: [49, 23]}
        lane_apples: {prefab: fruit_tree, at: [47, 21]}
        apples_1: {prefab: fruit_tree, at: [10, 31]}
        apples_2: {prefab: fruit_tree, at: [15, 34]}
      npcs:
        perry:
          at: [46, 21]
          facing: right
          look: farmer
          when: has badge honey_chime and not (first_apple or year_turned)
          script: perry_at_the_lane
      triggers:
        perry: {at: [47, 22], size: [1, 2], when: has badge honey_chime and not (perry_asked or first_apple or hush_entered), script: perry_at_the_lane}
        first_apple: {at: [49, 22], size: [1, 2], when: season is autumn and not (first_apple or year_turned), script: first_apple}
    hushwood:
      npcs:
        jessop: {at: [7, 27], look: granny, sight: 6, sight_until: jessop_met or hush_pim_beaten, script: jessop}
