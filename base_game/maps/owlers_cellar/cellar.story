# The owlers run long dark evenings to people who cannot sleep. The Revenue is one of those people.

script cellar_gauge:
    if cellar_gauge_asleep:
        if year_turned:
            say Gauge "Dark by five, and not a penny paid on it. I've let it go. I am taking tea with the accused on Thursday."
        else:
            emote gauge sleep
            say "Mr Gauge is asleep on his feet. Somebody has been out and put a shawl on him."
    elif has item small_evening:
        then cellar_gauge_tests
    else:
        set cellar_asked
        say Gauge "Gauge, of the Revenue. Somebody in there is running long winter evenings, in casks, with no duty paid."
        say Gauge "I have watched this door for three years without closing an eye. They leave it open. They leave a mat out. It's insolence."
        say Gauge "I would go in, but I am not, personally, very good in the dark."
        if has item lantern:
            say Gauge "You have a lantern. Bring me evidence! If you get in a muddle, Start over. It's in your menu, and it's what I do with forms."
        else:
            say Gauge "If Warden Yew should ever give you a lantern, come back and be deputised."

script cellar_gauge_tests:
    take item small_evening
    say Gauge "At last! I shall have to test it, of course. Stand back."
    sound bubble
    tint gloom over 1.5
    say "He draws the cork. For a yard all round him it is ten to five in November. Somewhere a kettle is on, and nobody has to go out again."
    say Gauge "Oh. It's not that sort of dark at all. It's the sort with curtains."
    say Gauge "This is a very serious... I shall want the names of... There's a reward, in my pocket. Help yourself."
    give item mill_race_manual
    emote gauge sleep
    set cellar_gauge_asleep

script cellar_entered:
    set cellar_seen
    say "It is not ordinary dark. It smells of toast and wet coats, and it is leaking out of the casks."

script cellar_light_lamp:
    if not has item lantern:
        say "A great lamp, with nothing to light it from."
        end
    sound flame
    set map.lamp_lit
    say "You light the great lamp from your lantern. The dark goes and stands in the corners."

script cellar_start_again:
    choose:
        "Put the casks back":
            then cellar_back_to_quay
        "Leave the cellar":
            warp gullstrand at cellar_step
        "Carry on":
            end

# Casks go back to their places on arrival. The season ends too, so it is rung again.
script cellar_back_to_quay:
    set cellar_restarting = season is winter
    if map is cellar_landing:
        warp cellar_landing at quay
    elif map is cellar_vault:
        warp cellar_vault at quay
    elif map is cellar_deep:
        warp cellar_deep at quay
    else:
        warp cellar_loft at vine_top

script cellar_refreeze:
    clear cellar_restarting
    then seasons:ring_winter

script cellar_drop_cask:
    remove visitor
    set cellar_cask_dropped
    wait 0.5
    sound splash
    shake 2 over 0.3
    say "A long way down, the cask sticks upright in the mud of the pool. Light comes up through the hatch."

script cellar_tace:
    if cellar_gauge_asleep:
        if year_turned:
            say Tace "They're giving it away free now, every night. I'm going into June mornings. Ask me in February."
        else:
            say Tace "I can hear him from here. Isn't it lovely? Like a saw going through a nice soft plank."
        end
    if beat cellar_tace:
        say Tace "Up the steps with it, and don't shake it. It brings on the rain."
        end
    say Tace "Three years I've left that door open, and he sends a child."
    say Tace "I laid these down the last real winter. Five o'clock dark, full strength. They go to night nurses, mostly, and people with babies."
    say Tace "And all that while I've had to look at that poor man, with his eyes like two poached eggs. I sent a bottle out. He sent it back, with a form."
    say Tace "He can't take a gift, you see. He can only seize. So it has to be done properly. I'm resisting now, dear. Are you ready?"
    battle cellar_tace
    say Tace "There. Seized, after a struggle. It's the last of the Novembers. I was keeping it for myself, but I've the knack of dropping off."
    give item small_evening
    say Tace "And that's for you. It's a bribe, so don't mention it. The back steps come out by the door."
    give item nightcap
