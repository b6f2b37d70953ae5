script ilka_opens:
    say Ilka "I have six blows' worth of cold put by. It will halve them, and it will bite. Don't you dare bring summer in here."
    apply "Sets the holder's Cold Left to 6. Sets the holder's Rings to 0."

script ilka_counts:
    if not ilka_relented:
        say Ilka angry "That piece was from the shallow end. I skated on that."

script ilka_orders:
    order entry ring_winter

# When the ice is gone, or else when her last comes out.
script ilka_relents:
    if creature.relented:
        end
    music relenting
    apply "Turns the holder's Relented on. Resets the holder's Cold Left. Clears Ice Store. Sets the holder's Rings to 1."
    if not ilka_relented:
        say Ilka sad "That's all I had put by. There's nothing left to be careful with."
        set ilka_relented
    say Ilka "I might try the little chime. It doesn't count, if it's only the little one."
