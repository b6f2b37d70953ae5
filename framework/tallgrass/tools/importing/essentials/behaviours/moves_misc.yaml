# Weather, terrain, hazards, and moves that fail unless something holds.
moves:
  None: {v19: ["000", "0A5", "126"]}
  DoesNothingCongratulations:
    v19: "134"
    differs: it counts as a move that failed
  DoesNothingFailsIfNoAlly:
    v19: "133"
    differs: it counts as a move that failed
    target: None
  DoesNothingUnusableInGravity:
    v19: "001"
    differs: it counts as a move that failed
    tags: [aerial]
  AddMoneyGainedFromBattle:
    v19: "109"
    missing: it scatters no money
  DoubleMoneyGainedFromBattle:
    v19: "157"
    missing: it does not double the prize
  FailsIfNotUserFirstTurn: {v19: "174", effect: "Fails unless it is the user's first turn."}
  FailsIfUserHasUnusedMove: {v19: "125", effect: "Fails unless the user has used all its other moves."}
  FailsIfUserNotConsumedBerry:
    v19: "158"
    effect: Fails unless the user's used-up item is among {item_categories.berries}.
    differs: it can be chosen too soon, and only the last item that the user itself used up counts
  FailsIfTargetHasNoItem:
    effect: >-
      Fails if the target has no item or the target is embargoed or Magic Room is active[ or the target has
      {abilities.klutz}].
  FailsUnlessTargetSharesTypeWithUser: {v19: "123", effect: "Fails unless the target shares a type with the user."}
  FailsIfUserDamagedThisTurn: {v19: "115", effect: "Fails if the user was hit this turn."}
  FailsIfTargetActed:
    v19: "116"
    effect: Fails unless the target is about to attack or the target is about to use a preemptive move.
  CrashDamageIfFailsUnusableInGravity:
    v19: "10B"
    effect: If the move misses, the user loses half of its max HP.
    tags: [aerial]
  StartSunWeather: {v19: "0FF", effect: "Starts sun."}
  StartRainWeather: {v19: "100", effect: "Starts rain."}
  StartSandstormWeather: {v19: "101", effect: "Starts sand."}
  StartHailWeather: {v19: "102", effect: "Starts hail."}
  StartElectricTerrain: {v19: "154", effect: "Starts electric terrain."}
  StartGrassyTerrain: {v19: "155", effect: "Starts grassy terrain."}
  StartMistyTerrain: {v19: "156", effect: "Starts misty terrain."}
  StartPsychicTerrain: {v19: "173", effect: "Starts psychic terrain."}
  RemoveTerrain: {effect: "Fails if there is no terrain. Clears all terrain."}
  AddSpikesToFoeSide: {v19: "103", effect: "Lays Spikes."}
  AddToxicSpikesToFoeSide: {v19: "104", effect: "Lays Toxic Spikes."}
  AddStealthRocksToFoeSide: {v19: "105", effect: "Lays Stealth Rock."}
  AddStickyWebToFoeSide: {v19: "153", effect: "Lays Sticky Web."}
  SwapSideEffects: {effect: "Swaps the two sides' fields."}
  UserMakeSubstitute:
    v19: "10C"
    effect: The user pays 1/4 of its max HP for a decoy. If the user has a decoy, cures the user of binding.
  RemoveUserBindingAndEntryHazards:
    v19: "110"
    effect: >-
      {chance} raise the user's Speed by 1 stage. Cures the user of binding and seeds. Clears hazards from the user's
      side.
    gen7:
      effect: Cures the user of binding and seeds. Clears hazards from the user's side.
  AttackTwoTurnsLater:
    v19: "111"
    effect: After 2 turns, strikes the target with {power} power.
    power: 0  # With a power of its own, it would also strike at once.
    differs: it uses the stats that its user had when it was cast
  UserSwapsPositionsWithAlly:
    v19: "120"
    missing: creatures cannot change places
  BurnAttackerBeforeUserActs:
    v19: "172"
    effect: >-
      If the user was hit by a contact move this turn and the user was hit by the target this turn, burns the target.
    differs: only the target is burned, and only once the move lands
  Struggle: {v19: "002", effect: "If the move hits, the user loses 1/4 of its max HP, rounded to the nearest."}

moves_by_id:
  THOUSANDARROWS:
    differs: an ability, item or status that keeps off Ground moves keeps this off too
  # Version 19 has no flag for these.
  BODYSLAM: {gen7: {tags: [trampling]}}
  DRAGONRUSH: {gen7: {tags: [trampling]}}
  HEATCRASH: {gen7: {tags: [trampling]}}
  HEAVYSLAM: {gen7: {tags: [trampling]}}
  FLYINGPRESS: {gen7: {tags: [trampling]}}
  STEAMROLLER: {gen7: {tags: [trampling]}}
  STOMP: {gen7: {tags: [trampling]}}
  DOUBLEIRONBASH: {gen7: {tags: [trampling]}}
