script yew_opens:
    say Yew "A candle each. Nobody of mine goes the first time they're told, and it's you who will feel the draught."
    apply "Sets the holder's Rings to 0."

script yew_keeps_one:
    if not yew_relented:
        say Yew "Not yet, dear. You haven't finished your tea. We'll say that it's spring."
    apply "Sets the holder's Rings to 1."

script yew_orders:
    order entry ring_spring

script yew_relents:
    music relenting
    if not yew_relented:
        say Yew sad "They didn't thank me for it, did they? They only looked round for their coats."
        say "One candle is left, in a saucer that doesn't match. She licks her finger and thumb."
        set yew_relented
    say Yew "Just the once, then, {creature}. Make it a good one."
    apply "Clears Vigil. Clears spring. Starts Both Ends."
