script gift:
    give creature gift_egg
