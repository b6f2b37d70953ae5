traits:
  grounded:
    name: Grounded
    when: the holder is not Wind type

fields:
  # Terrains
  clover:
    name: Clover
    group: terrain
    turns: 5
    animation: clover_ground
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for Grass moves.
      At the end of each turn, if the holder is grounded, heals the holder by 1/16 of its max HP.
    start_line: Clover springs up underfoot.
    end_line: The clover is trodden flat.
  tramlines:
    name: Tramlines
    group: terrain
    turns: 5
    animation: charged_ground
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for Electric moves.
      If the holder is grounded, it is immune to sleep.
    start_line: Live rails hum across the ground.
    end_line: The rails go dead.
  mire:
    name: Mire
    group: terrain
    turns: 5
    animation: muddy_ground
    effect: If the holder is grounded and the holder is not Earth or Water type, its Speed is halved.
    start_line: The ground goes soft and greedy.
    end_line: The mud dries out.

  # Rooms
  waiting_room:
    name: Waiting Room
    group: room
    turns: 5
    animation: slow_room
    effect: Slower creatures move first.
    start_line: Those who have waited longest will be seen first.
    end_line: The queue breaks up.
  reading_room:
    name: Reading Room
    group: room
    turns: 5
    animation: quiet_room
    effect: The holder cannot use sound moves. Power is multiplied by 1.3 for Mind moves.
    start_line: A hush falls. Somebody turns a page.
    end_line: Everyone may talk again.

  # Screens
  fireguard:
    name: Fireguard
    group: screen
    turns: 5
    animation: warm_screen
    effect: Unless the hit is critical, damage taken from physical moves is halved.
    start_line: A stout fireguard clanks into place.
    end_line: The fireguard is put away.
  net_curtain:
    name: Net Curtain
    group: screen
    turns: 5
    animation: cool_screen
    effect: Unless the hit is critical, damage taken from special moves is halved.
    start_line: A net curtain twitches shut.
    end_line: The net curtain comes down.

  # Auras
  following_wind:
    name: Following Wind
    group: aura
    turns: 4
    animation: breeze
    effect: The holder's Speed is doubled.
    start_line: The wind gets behind them.
    end_line: The wind drops.
  home_comforts:
    name: Home Comforts
    group: aura
    turns: 5
    animation: cosy
    effect: The holder is immune to status conditions. At the end of each turn, heals the holder by 1/16 of its max HP.
    start_line: It begins to feel like home.
    end_line: The cosy feeling fades.

  # Hazards
  tacks:
    name: Tacks
    group: hazard
    layers: 3
    animation: spikes
    effect: On entry, if the holder is grounded, it loses 1/12 of its max HP * the number of layers.
    start_line: Tacks skitter across the ground.
    end_line: The tacks are swept up.
  scree:
    name: Scree
    group: hazard
    animation: stones
    effect: On entry, the holder loses 1/10 of its max HP * the effectiveness of Rock against the holder.
    start_line: Loose stones teeter overhead.
    end_line: The scree is cleared.
  nettles:
    name: Nettles
    group: hazard
    animation: weeds
    effect: On entry, if the holder is grounded, poisons the holder.
    start_line: Nettles come up, just at knee height.
    end_line: The nettles are cut down.
  treacle:
    name: Treacle
    group: hazard
    animation: goo
    effect: On entry, if the holder is grounded, lowers the holder's Speed by 1 stage.
    start_line: Something sticky spreads across the floor.
    end_line: The floor is clean again.
