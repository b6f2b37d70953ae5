script tally:
    add plum_harvests
