# Moves that act on held items.
moves:
  UserTakesTargetItem:
    v19: "0F1"
    tags: [uncallable, uncopyable, unshared, unforeseen]
    effect: >-
      Unless the user is wild, steals the target's item. If the target is wild, the user keeps its item after the
      battle.
  TargetTakesUserItem:
    v19: "0F3"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Can be aimed at an ally. Bypasses decoys. Fails if the user has no item or the target has an item. Swaps items
      with the target. If the user is wild, the target keeps its item after the battle.
  UserTargetSwapItems:
    v19: "0F2"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Fails if the user is wild. Swaps items with the target. If the target is wild, the user keeps its item after the
      battle.
  RestoreUserConsumedItem:
    v19: "0F6"
    effect: Restores the user's used-up item.
  RemoveTargetItem:
    v19: "0F0"
    effect: >-
      If the target has an item that can be taken[ or (the target has {abilities.stickyhold} and the target has an
      item)], power is (the move's base power * 3 / 2, rounded to the nearest). Once the target has reacted to a hit, if
      the user is not wild and the user's current HP is above 0, removes the target's item.
  DestroyTargetBerryOrGem:
    v19: "0F5"
    effect: >-
      If the target holds any {item_categories.berries}, destroys the target's item for good. If the target holds
      {items.firegem}, destroys its item for good. If the target holds {items.watergem}, destroys its item for good. If
      the target holds {items.electricgem}, destroys its item for good. If the target holds {items.grassgem}, destroys
      its item for good. If the target holds {items.icegem}, destroys its item for good. If the target holds
      {items.fightinggem}, destroys its item for good. If the target holds {items.poisongem}, destroys its item for
      good. If the target holds {items.groundgem}, destroys its item for good. If the target holds {items.flyinggem},
      destroys its item for good. If the target holds {items.psychicgem}, destroys its item for good. If the target
      holds {items.buggem}, destroys its item for good. If the target holds {items.rockgem}, destroys its item for good.
      If the target holds {items.ghostgem}, destroys its item for good. If the target holds {items.dragongem}, destroys
      its item for good. If the target holds {items.darkgem}, destroys its item for good. If the target holds
      {items.steelgem}, destroys its item for good. If the target holds {items.normalgem}, destroys its item for good.
      If the target holds {items.fairygem}, destroys its item for good.
  CorrodeTargetItem:
    effect: Removes the target's item.
    differs: the item is gone for the battle, where the source leaves it held but useless
  StartTargetCannotUseItem:
    v19: "0F8"
    effect: Embargoes the target.
    differs: items from the bag can still be used on the target
  StartNegateHeldItems:
    v19: "0F9"
    effect: Starts Magic Room.
  UserConsumeBerryRaiseDefense2:
    effect: >-
      Fails unless the user has a working item and the user holds any {item_categories.berries}. Fails if the user's
      Defense stage is above 5. Raises the user's Defense by 2 stages. The user is fed its own item.
  AllBattlersConsumeBerry:
    effect: >-
      Targets every other creature. Passes through protection without lifting it. If the target holds any
      {item_categories.berries}, the target is fed its own item. If the user holds any {item_categories.berries}, the
      user is fed its own item.
    differs: the user eats only if the move reaches another creature
  UserConsumeTargetBerry:
    v19: "0F4"
    effect: If the target holds any {item_categories.berries}, eats the target's item.
  ThrowUserItemAtTarget:
    effect: >-
      Fails unless the user has a working item and the user has an item that can be taken and the user's item's Fling
      power is above 0. Power is the user's item's Fling power, at least 10. If the user holds {items.poisonbarb},
      poisons the target. If the user holds {items.toxicorb}, badly poisons the target. If the user holds
      {items.flameorb}, burns the target. If the user holds {items.lightball}, paralyzes the target. If the user holds
      {items.kingsrock}, makes the target flinch. If the user holds {items.razorfang}, makes the target flinch. The user
      throws its item away. If the move misses, the user throws its item away.
    differs: a berry or a herb does nothing to the target
  # Version 19 keeps these items' powers and types in its Ruby.
  ThrowUserItemInVersion19:
    v19: "0F7"
    missing: the power of each item is not in this version's PBS files
