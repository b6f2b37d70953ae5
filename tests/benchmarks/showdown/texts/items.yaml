# Our effect text, by Showdown's id. `inexact` gives the reason why one is left out.
airballoon: >-
  The holder is immune to damaging Ground moves. When hit, the item is used up. When its decoy is hit, the item is used
  up.
assaultvest: The holder's Sp. Def is multiplied by 1.5. The holder cannot use status moves.
boosterenergy: >-
  If the holder is paradoxical, its item cannot be taken and the holder cannot be given this item. On entry, if (the
  holder has protosynthesis and the weather is not sun) or (the holder has quarkdrive and charged terrain is not
  active), fuels the holder and rouses the holder and the item is used up. When sun ends, if the holder has
  protosynthesis, fuels the holder and rouses the holder and the item is used up. When charged terrain ends, if the
  holder has quarkdrive, fuels the holder and rouses the holder and the item is used up.
chestoberry: If the holder is asleep, cures the holder's status. Used up.
choiceband: The holder's Attack is multiplied by 1.5. The holder can only repeat its last move.
choicescarf: The holder's Speed is multiplied by 1.5. The holder can only repeat its last move.
choicespecs: The holder's Sp. Atk is multiplied by 1.5. The holder can only repeat its last move.
eviolite: If the holder can still evolve, its Defense and Sp. Def are multiplied by 1.5.
flameorb: At the end of each turn, burns the holder.
focussash: If the holder is at full HP, it survives a knockout with 1 HP. Used up.
# The hazards in rules.yaml ask for it, since one of them still notices its holder.
heavydutyboots: No additional effect.
leftovers: At the end of each turn, heals the holder by 1/16 of its max HP.
lifeorb: >-
  Damage is multiplied by 5324/4096. After attacking, unless the holder has sheerforce and the move has an added effect,
  the holder loses 1/10 of its max HP.
lightball: If the holder is {family}, its Attack and Sp. Atk are doubled.
lightclay: Extends screens by 3 turns.
loadeddice: Moves with several hits hit at least 4 times. Only the first hit can miss.
lumberry: >-
  If the holder has a status or the holder is confused, cures the holder's status and cures the holder of confusion.
  Used up.
magnet: Power is multiplied by 1.2 for Electric moves.
powerherb: If the move has a charging turn, the move skips its charging turn. Used up.
rockyhelmet: When hit by a contact move, the attacker loses 1/6 of its max HP.
rustedsword:
  inexact: >-
    Unwritten. It gives one species another form and move, and that move is not among these.
silkscarf: Power is multiplied by 1.2 for Normal moves.
sitrusberry: >-
  After losing HP, if the holder's HP is 1/2 or less and the holder is not stifled, heals the holder by 1/4 of its max
  HP and the item is used up. On entry, if the holder's HP is 1/2 or less and the holder is not stifled, heals the
  holder by 1/4 of its max HP and the item is used up. At the end of each turn, if the holder's HP is 1/2 or less and
  the holder is not stifled, heals the holder by 1/4 of its max HP and the item is used up.
souldew: If the holder is {family}, power is multiplied by 1.2 for Psychic or Dragon moves.
throatspray: >-
  After using a sound move, unless the holder has sheerforce and the move has an added effect, raises the holder's Sp.
  Atk by 1 stage and the item is used up.
toxicorb: At the end of each turn, badly poisons the holder.
weaknesspolicy: When hit by a super-effective move, raises the holder's Attack and Sp. Atk by 2 stages. Used up.
wellspringmask: >-
  If the holder is {users}, power is multiplied by 1.2. If the holder is {family}, its item cannot be taken and the
  holder cannot be given this item.
whiteherb: >-
  After any creature uses a move, if the holder's lowered stages is above 0, resets the holder's lowered stat stages and
  the item is used up. When any creature enters, if the holder's lowered stages is above 0, resets the holder's lowered
  stat stages and the item is used up. When any creature faints, if the holder's lowered stages is above 0, resets the
  holder's lowered stat stages and the item is used up. At the end of each turn, if the holder's lowered stages is above
  0, resets the holder's lowered stat stages and the item is used up.
widelens: The holder's accuracy is multiplied by 4505/4096.
