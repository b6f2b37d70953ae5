script gift:
    give creature gleaming

script grow:
    give level

script three_sprouts:
    repeat 3:
        give creature sprout
