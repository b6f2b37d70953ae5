# Our effect text, by Showdown's id. `inexact` gives the reason why one is left out.
airballoon: The holder is immune to damaging Ground moves. When hit, the item is used up.
assaultvest: The holder's Sp. Def is multiplied by 1.5. The holder cannot use status moves.
chestoberry: If the holder is asleep, cures the holder's status. Used up.
choiceband: The holder's Attack is multiplied by 1.5. The holder can only repeat its last move.
choicescarf: The holder's Speed is multiplied by 1.5. The holder can only repeat its last move.
choicespecs: The holder's Sp. Atk is multiplied by 1.5. The holder can only repeat its last move.
eviolite: If the holder is young, its Defense and Sp. Def are multiplied by 1.5.
flameorb: At the end of each turn, burns the holder.
focussash: If the holder is at full HP, it survives a knockout with 1 HP. Used up.
heavydutyboots: The holder ignores hazards.
leftovers: At the end of each turn, heals the holder by 1/16 of its max HP.
lifeorb: Damage is multiplied by 5324/4096. After attacking, the holder loses 1/10 of its max HP.
lightclay: Extends screens by 3 turns.
lumberry: If the holder has a status or the holder is confused, cures the holder's status and cures the holder of confusion. Used up.
magnet: Power is multiplied by 1.2 for Electric moves.
rockyhelmet: When hit by a contact move, the attacker loses 1/6 of its max HP.
silkscarf: Power is multiplied by 1.2 for Normal moves.
sitrusberry: When the holder's HP falls to 1/2 or less, heals the holder by 1/4 of its max HP. Used up.
throatspray: After landing a sound move, raises the holder's Sp. Atk by 1 stage. Used up.
toxicorb: At the end of each turn, badly poisons the holder.
weaknesspolicy: When hit by a super-effective move, raises the holder's Attack and Sp. Atk by 2 stages. Used up.
widelens: The holder's accuracy is multiplied by 4505/4096.
