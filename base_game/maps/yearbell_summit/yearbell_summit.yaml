maps:
  yearbell_summit:
    name: Yearbell Summit
    style: roads
    music: summit
    backdrop: summit
    weather: wind
    fast_travel: true
    landing: from_winters_keep
    legend:
      "c": clouds
      "o": open_sky
      ".": summit_scree
      "g": summit_lawn
      "=": summit_path
      ",": heather
      "v": summit_ledge
      "F": summit_cliff_face
      "S": summit_cliff_stairs
      "C": summit_cliff_cave
      "A": cairn
      "I": summit_stone
      "r": summit_boulder
      "s": summit_sign
    grid: |
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccc.......ccccccccccooccccc
      ccccooooccccccccc............cccccccoooooocc
      cccoooooccccccc.I...........I.cccccooooooocc
      cooooooocccccc......=====.gg..cccccooooooocc
      ccooooooocccc.....gg=====.ggg..cccccoocccccc
      ccccooooccccc..Iggggg====ggggg.ccccccccccccc
      ccccccccccccc..gggggg====ggggI.ccccccccccccc
      cccccccccccccc.gggggg====......ccccccccccccc
      cccccccccccccc.....g..=....I..cccccccccccccc
      ccccccccccccccFFF.....=.A...FFFccccccccccccc
      ccccccccccccccFFFFFFFFSFFFFFFFFcccccccoooccc
      cccccccccccccc...FFFFFSFFFFF...ccccccooooocc
      cccooocccccc.........===.........ccccooooocc
      ccooooccccc..........===..........cccccccccc
      cccooooccc..r...Agggg===.gggggg....ccccccccc
      cccccccccc.....gggggg===..gggggg...ccccccccc
      ccccccccc........ggg====..gggg.,,r.ccccccccc
      cccccccccc.=============....gg.,,,,ccccccccc
      cccccccccc.===========...r.....,,.cccccccccc
      ccccccccccFSSFFF..............FFFFFccccccccc
      ccccccccccFSSFFFFFFFFFFFFvvvFFFFFFFccccccccc
      cccccccccc.==...FFFFFFFFF...FF.....ccccccccc
      cccccccc...==.......................cccccccc
      ccccccc,,,.====....ggggg.........A.,,ccccccc
      cccccc,,,,,========ggggg........,,,,,,,ccccc
      ccccc.,,,,,,.==================.,,,,,,,..ccc
      cccc.,,,,,r,.....==============..,,,,,...ccc
      cccc..,,I........,,,,,.......===.r,,,...cccc
      cccccc...........,,I,r,r,....===.......ccccc
      ccccccFFFFFFFF....,,,,.....FFFFSFFFFFFFccccc
      ccccccFFFCFFFFFFFFFFFFFFFFFFFFFSFFFFFFFccccc
      ccccccc..==s..FFFFFFFFFFFFF...==.....ccccccc
      cccccccA.==...................==.A...ccccccc
      cccccccc.=========.........=====...ccccccccc
      cccccc,,,=======================....cccccccc
      ccccc.,,,,..gggg=============........ccccccc
      ccccc.,I,...gggggg.,,,,,.ggg......r.....cccc
      cccccc...r..ggggg.,,,,,,.gggggg......ccgggcc
      cccccccc...........I,,I,.ggg.....ccccccgggcc
      ccccccccccc.............cccccccccccccccgggcc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
    props:
      year_bell: {at: [20, 6], terrain: year_bell}
      ribbon_pole: {at: [18, 6], terrain: ribbon_pole}
      ribbon_pole_2: {at: [26, 6], terrain: ribbon_pole}
      ribbon_pole_3: {at: [20, 15], terrain: ribbon_pole}
      ribbon_pole_4: {at: [24, 15], terrain: ribbon_pole}
      ribbon_pole_5: {at: [29, 35], terrain: ribbon_pole}
      ribbon_pole_6: {at: [13, 25], terrain: ribbon_pole}
      bell_post: {at: [12, 35], terrain: bell_post}
      bell_post_2: {at: [19, 36], terrain: bell_post}
      bell_post_3: {at: [26, 36], terrain: bell_post}
      bell_post_4: {at: [28, 27], terrain: bell_post}
      bell_post_5: {at: [21, 26], terrain: bell_post}
      bell_post_6: {at: [16, 26], terrain: bell_post}
      bell_post_7: {at: [14, 19], terrain: bell_post}
      bell_post_8: {at: [20, 12], terrain: bell_post}
      cairn: {at: [34, 37], terrain: cairn}
    spots:
      from_winters_keep: [9, 34]
      pim_meeting: [31, 34]
      picnic_meeting: [22, 17]
      before_hester: [22, 9]
      rope: [23, 8]
      visitor: [14, 40]
      visitor_front: [14, 39]
    warps:
      to_winters_keep: {at: [9, 33], to: winters_keep, spot: from_yearbell_summit}
    gates:
      sandwiches:
        at: [22, 14]
        terrain: stayers_picnic
        until: summit_way_open
        dialogue: "Egg and cress, from one side of the steps to the other."
    triggers:
      pim: {at: [31, 33], when: not summit_pim_joined, script: summit_pim}
      picnic: {at: [20, 16], size: [5, 2], when: not summit_way_open, script: summit_picnic}
      hester: {at: [22, 12], when: not summit_hester_met, script: summit_hester_found}
    encounters:
      billowhawk: {levels: [50, 53], weight: 20}
      dandelhare: {levels: [49, 52], weight: 20}
      gallivane: {levels: [50, 53], weight: 12}
      scarfermine: {levels: [51, 53], weight: 8}
      origannet: {levels: [50, 52], weight: 12}
      quilthog: {levels: [50, 52], weight: 14}
      lanteron: {levels: [51, 53], weight: 10, when: night}
    pickups:
      cloud_island: {at: [40, 41], item: dawn_root, count: 2}
      west_heather: {at: [6, 28], item: honey_cake}
      east_heather: {at: [37, 28], item: star_sphere, count: 2}
      top_terrace: {at: [31, 19], item: elder_cordial, count: 2}
      in_the_cairn: {at: [7, 35], item: lucky_acorn, hidden: true}
    npcs:
      pim: {at: [31, 32], look: rival, when: not summit_pim_joined, script: summit_pim}
      maud: {at: [22, 15], look: stayer, when: not summit_way_open, script: summit_picnic}
      maud_afterwards:
        at: [18, 17]
        look: stayer
        name: Maud
        when: summit_way_open and not year_turned
        dialogue: "She called me Maudie this morning. I'm going to write that down, with the date."
      west_picnicker: {at: [21, 15], look: stayer, when: not summit_way_open, script: summit_picnic}
      east_picnicker: {at: [23, 15], look: stayer, when: not summit_way_open, script: summit_picnic}
      pim_waiting:
        at: [24, 18]
        look: rival
        name: Pim
        facing: left
        when: summit_pim_joined and not year_turned
        dialogue: "Go on. I'm not scared. I'm just going to stand here and be nine as hard as I can."
      tamsin:
        at: [20, 18]
        look: tamsin
        name: Tamsin
        facing: up
        when: summit_friends_came and not year_turned
        dialogue: "She leads with something quick and keeps the slow thing for last. It's how she builds everything."
      ferro:
        at: [21, 19]
        look: ferro
        name: Ferro
        facing: up
        when: summit_friends_came and not year_turned
        dialogue: "When I cast that clapper it rang in the mould. It has been wanting to say something ever since."
      corin:
        at: [23, 19]
        look: stayer_captain
        name: Corin
        facing: up
        when: corin_turned and summit_friends_came and not year_turned
        dialogue: "Yes, it's another hat. It isn't political. I burn."
      bryony: {at: [25, 17], look: bryony, facing: left, when: summit_friends_came, script: summit_tea}
      hester: {at: [20, 9], look: hester, facing: left, when: not year_turned, script: summit_hester}
      mr_tuesday: {at: [18, 9], prop: tuesday_awake, when: not year_turned, script: summit_tuesday}
      bell_west: {at: [21, 7], script: summit_bell}
      bell: {at: [22, 7], script: summit_bell}
      bell_rope: {at: [23, 7], script: summit_bell}
      hester_afterwards: {at: [20, 9], look: hester, when: year_turned, script: summit_hester_afterwards}
      tuesdays_bed:
        at: [18, 9]
        prop: tuesday_asleep
        when: year_turned
        dialogue: "The clock has stopped at eleven minutes to the hour. The moss is doing well. Somebody has left a lettuce."
      wednesday:
        at: [19, 11]
        prop: hatchling
        when: year_turned and not summit_tocklet_given
        dialogue: "The hatchling is charging at your bootlace. It should arrive by about four."
      carillion: {at: [26, 8], prop: coiled_year, when: year_turned and not carillion_caught, script: summit_carillion}
      pim_afterwards: {at: [19, 18], look: rival, when: year_turned, script: summit_pim_rematch}
      corin_afterwards: {at: [29, 18], look: stayer_captain, when: year_turned, script: summit_corin_rematch}
      notched_post: {at: [20, 12], script: summit_eight_posts}
      summit_sign:
        at: [11, 34]
        dialogue: "“Yearbell Summit. Eight small bells mark the way. If you can no longer see them, you are falling.”"
      cairn: {at: [33, 26], dialogue: "Every walker adds a stone. The top one has three years of moss on it. You put another on."}
      summit_climber:
        at: [17, 35]
        facing: down
        trainer: summit_climber
        dialogue: "I climb it because it's there. I've been up nine times to check."
      summit_painter:
        at: [24, 39]
        facing: up
        trainer: summit_painter
        dialogue: "The same sunset, a thousand times. I've very nearly got it. Don't you dare."
      summit_gardener:
        at: [26, 26]
        facing: down
        trainer: summit_gardener
        when: not year_turned
        dialogue: "My wife planted the sweet peas, the spring she died. They are annuals."
      summit_twins:
        at: [17, 30]
        facing: up
        trainer: summit_twins
        when: not year_turned
        dialogue: "My twin and I have shared a room for nineteen years, and she's got a place at college. These two are hers and mine."
      summit_ringer:
        at: [16, 19]
        facing: down
        trainer: summit_ringer
        dialogue: "I've stood at this bend for every walker since before Marrow. It's not a custom. I just like to be the last straw."
