# Quill teaches catching with a real battle. The story goes on however it ends.

script meadow_quill:
    walk player to by_quill
    face player right
    say Quill "{player}! Is that a cloud? No. It's my thumb. That's 1,096 days running I've printed “Fine, warm”."
    say Quill "Oh, bother, there's a Thimbit in my sandwiches. Would you like it? Take these."
    give item sphere 5
    say Quill "Tire it with one good move. Then choose Item, and throw a Sphere. Gently! You can't catch it if it faints."
    battle wild thimbit level 4 can_lose
    if caught:
        say Quill "Beautifully done. It can keep the crust."
    else:
        say Quill "Ah well. The long grass is full of them. Stop hitting when they look tired, that's the knack."
        say Quill "Do catch one before the bridge. It's hard going, with only one to take the knocks."
    say Quill "Sandwiches all round, I think. And you'd better have an almanac. I've plenty."
    heal
    give item almanac
    say Quill "If you forget where you're going, open the menu and try your Notebook. Today it's north, to Ranger Bram."

script meadow_quill_again:
    if not has item sphere:
        say Quill "Out of Spheres? I use them as paperweights, but there's been no wind since the year before last."
        give item sphere 2
    elif party.size >= 2:
        say Quill "Company! Good. They all learn from a battle, you know, even the ones who only watch."
    else:
        say Quill "Bram fights with two creatures at once. I should find a second in the long grass, if only for the conversation."
