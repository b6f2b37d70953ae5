# Corin has lost something by the lake. Kiln Slopes is where it is given back.

script delve_searcher:
    if year_turned:
        say Bettany "I've kept the hat. It's for carrying conkers."
    elif corin_turned:
        say Bettany "The captain's sent word that we're all to do what we think best. It's the hardest order I've ever had."
    elif delve_locket_found:
        say Bettany "That's it! You take it to him, he's gone up to Kiln Slopes. If I do it he'll have to be captain about it."
    else:
        say Bettany "I know we're on opposite sides, but have you seen a locket? The captain dropped it, and he's gone quite grey."
        say Bettany "He was pacing the west shore of the lake, down towards Hope. Everything glitters down here, that's the trouble."
        set delve_locket_asked

script delve_locket:
    if delve_locket_found:
        say "Fool's gold. It is doing its best."
        end
    say "One of the glints on this rock has a chain on it."
    give item locket
    set delve_locket_found
    say "It falls open. Inside is a small girl in a large sou'wester, and behind her, folded very tight, a receipt."
    say "“One sextant, best brass, engraved FOR NELL, COME BACK AND TELL ME. Paid, C. Ash.” It is dated three years ago, in August."
