script pim_trips:
    say Pim smug "First! The falling over is part of it."

script pim_whispers:
    say Pim "(Charge.)"

script pim_looks_first:
    say Pim surprised "Hang on. What if we LOOKED where we were going?"
    apply "Clears Me First. Raises the holder's accuracy and Defense by 1 stage."

script pim_laces:
    say Pim smug "I've found out why we kept tripping. It was laces."

script pim_shares_cake:
    say Pim sad "I was saving this slice for when it's really my birthday. It's gone a bit hard."
    say Pim "Oh, have it, {creature}. Somebody should."
    apply "Raises the holder's Attack by 1 stage. Lowers the holder's Speed by 2 stages."

script pim_stays:
    say Pim angry "I'm not rushing. I'm not going ANYWHERE, and nor is anyone else."

script pim_is_overruled:
    music pim_battle
    if not pim_overruled:
        say Pim "Stay, {creature}. Stay small. Stay..."
        say "{creature} is already halfway across the floor, and delighted."
        set pim_overruled
    say Pim happy "Oh, go ON, then! GO ON!"
    apply "Clears Staying Put. Starts Running Start."

script pim_consults_chart:
    say Pim smug "Box one of the chart says “Charge”. So do boxes two to four."

script pim_waits:
    music relenting
    if not pim_waited:
        say Pim sad "Last box. When this one's over, I've finished being nine. I don't think I want to hurry it."
        set pim_waited
    say Pim happy "After you, {player}."
    apply "Clears Running Start. Starts After You."
