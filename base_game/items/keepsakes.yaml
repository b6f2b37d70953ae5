# One from each warden, for winning their rematch.
items:
  pocket_skep:
    name: Pocket Skep
    category: held
    sellable: false
    description: It hums when it is jostled.
    effect: When hit, 50% chance to set bees on the attacker.
    icon: art/items/pocket_skep.png
  cork_jacket:
    name: Cork Jacket
    category: held
    sellable: false
    description: Every seam is sewn twice.
    effect: If the holder is at full HP, damage taken is halved.
    icon: art/items/cork_jacket.png
  candle_end:
    name: Candle End
    category: held
    sellable: false
    description: It is good for five more minutes.
    effect: Once a battle, the holder survives a knockout with 1 HP.
    icon: art/items/candle_end.png
  small_screwdriver:
    name: Small Screwdriver
    category: held
    sellable: false
    description: For finding out what's caught.
    effect: Ignores the target's ability. Ignores the target's raised stat stages. Power is multiplied by 1.1.
    icon: art/items/small_screwdriver.png
  date_stamp:
    name: Date Stamp
    category: held
    sellable: false
    description: It is stuck on the last day of August.
    effect: Power is multiplied by 1.3. The holder cannot use the same move twice in a row.
    icon: art/items/date_stamp.png
  pit_helmet:
    name: Pit Helmet
    category: held
    sellable: false
    description: Each dent is something that Dagna did not notice.
    effect: The holder takes no indirect damage. The holder is immune to critical hits.
    icon: art/items/pit_helmet.png
  snail_paperweight:
    name: Snail Paperweight
    category: held
    sellable: false
    description: It gets there in the end.
    effect: The holder's Speed is halved. If the holder moves after the target, power is multiplied by 1.35.
    icon: art/items/snail_paperweight.png
  pond_skates:
    name: Pond Skates
    category: held
    sellable: false
    description: Greased every autumn, just in case.
    effect: At the end of each turn, raises the holder's Speed by 1 stage.
    icon: art/items/pond_skates.png
