script give_hatchet:
    give item hatchet
