script bryony_opens:
    say Bryony "Knock one of mine down, and the bees will go for whoever did it. They go by smell, so send in somebody fresh."

script bryony_loses_one:
    if not bryony_relented:
        say Bryony sad "That's one. I do count. I wish I didn't."

script bryony_relents:
    music relenting
    if not bryony_relented:
        say Bryony "Up you get, {creature}. Just one more, and then one more after..."
        say "You can see the glasshouse through its wings."
        set bryony_relented
    say Bryony sad "No. Sit down, all of you. Have a minute. I'll still be here."
    apply "Clears Restless Hive. Cures the foe of Bees. The holder falls asleep for 2 turns. Lowers the holder's Sp. Atk by 1 stage."
