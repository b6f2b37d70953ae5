# Each warden's rule is a field, so that it has a name, shows in the inspector and can be ended at the fight's turn.
# A commander script says when they ring. Those who must not ring yet have their Rings taken away by their opening cue.
values:
  relented: {of: side, name: Relented, holds: flag}

patch:
  battle_entries:
    ring_spring: {trainers: {add: [yew, yew_rematch]}}
    ring_summer: {trainers: {add: [tamsin, dagna, hester, tamsin_rematch, ferro_rematch]}}
    ring_autumn: {trainers: {add: [ansel, dagna, ansel_rematch, dagna_rematch]}}
    ring_winter: {trainers: {add: [marl_osk, ansel, ferro, ilka, osk_rematch, ilka_rematch]}}
