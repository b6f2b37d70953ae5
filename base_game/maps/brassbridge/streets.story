script brass_pim:
    music rival
    face pim player
    say Pim "{player}! They sell birthday cake here by the slice. To anybody! You don't even have to prove it!"
    if told_pim_truth:
        say Pim "You were honest with me once, and I've nearly forgiven you. I've been training ever since."
    else:
        say Pim "You always said I was brilliant, so this shouldn't come as a shock."
    battle brass_pim can_lose
    if won:
        say Pim "That's because I'm full of cake."
    else:
        say Pim "Ha! And that's me at nine. Imagine me at ten."
    say Pim "I met a boy here who turned ten just before it all stopped. He says they make you do fractions, and nobody carries you up to bed."
    say Pim "Not that I get carried. Anyway. The sparky warden's over the bridge, on the right. I'm off to find that clock woman and shout at her."
    fade out
    set brass_pim_met
    wait 0.3
    fade in
    music resume

script brass_keeper:
    if year_turned:
        say Keeper "Off-season rates! It's still free, but now I have time to sit down."
    else:
        say Keeper "Welcome to the Grand Solstice Lodge. It's the same as the others, but there's a doily."
    then lodge_keeper

script brass_stone_counter:
    say Garnet "Seven stones, and each the making of somebody. No refunds. It's not that I won't, it's that they can't change back."
    shop kiln_stone tide_stone moss_stone storm_stone rime_stone gloam_stone bell_stone

script brass_charm_counter:
    say Jet "Something for the creature to hold? It gives them confidence, and something to do with their hands."
    shop plum sour_cherry lucky_acorn lucky_button coal_charm shell_charm leaf_charm copper_coil bramble_vest running_socks spectacles lead_weight sundial rain_stick horseshoe

script brass_conductor:
    if brass_coats_asked and not brass_coat_for_conductor:
        say Conductor "A coat? With a collar that turns up? I used to see my breath on the first tram. It was company."
        say Conductor "Navy blue, forty-two chest. I never said so."
        set brass_coat_for_conductor
    elif has item tram_ticket:
        say Conductor "Over the bridge for Pendulum Row and the library. Riding?"
        choose:
            "Yes, please":
                sound bell
                warp brassbridge at north_stop
            "I'll walk":
                end
    else:
        say Conductor "No ticket, no ride. Sold out until the end of the season, and you know how that's going."

script brass_clippie:
    if has item tram_ticket:
        say Clippie "Market, lodge and all stops to the smell of onions. Riding?"
        choose:
            "Yes, please":
                sound bell
                warp brassbridge at south_stop
            "I'll walk":
                end
    else:
        say Clippie "Warden Tamsin has the only spare tickets. Far end of the Row. Follow the hum."
