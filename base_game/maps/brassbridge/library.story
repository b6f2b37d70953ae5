script brass_library_door:
    if has item winding_key:
        say "The key fits. Forty turns, and the library door clears its throat and rolls aside."
        sound lever
        set brass_library_wound
    else:
        say "The library's clockwork door has run down. The keyhole is marked “H. Vane”."
        say "A voice comes through the returns slot. “We are quite all right. People post us sandwiches. Try Tamsin, at the dynamo hall.”"

script brass_ansel:
    if year_turned and has item library_book:
        say Ansel "Due back in autumn, and here it is, in autumn. You are the first in the history of the building."
        take item library_book
        set brass_book_returned
        say Ansel "We have never had to pay out the opposite of a fine. I hope this is right."
        give item star_sphere 3
    elif year_turned:
        say Ansel "I have added a line to page ninety, in ink. It says, “But see also Eggs.”"
        then ansel_rematch
    elif met_hester:
        say Ansel "The mine is through the gardens, to the north. I have told Tamsin that I agree with her. We were both rather shaken."
    elif has badge page_chime:
        say Ansel "Up the steps, in the middle of the Row. She will be on the bench. Walk, please."
    else:
        then brass_ansel_asked

script brass_ansel_asked:
    if brass_ansel_found:
        say Ansel "A renewal. Certainly."
    else:
        say Ansel "Librarians, see Blame. Yes. You have found me. I had hoped the system was more confusing."
        say Ansel "A reader came to my desk with a question, and I found her the answer in four minutes. I was rather pleased with myself."
        say Ansel "It did not occur to me to ask why she wanted it, or to fetch her a chair. I have not felt able to make a noise since."
        say Ansel "The book is on restricted loan. Custom requires you to apply for it. Quietly, if you can."
    set brass_ansel_found
    battle ansel
    music lament
    say Ansel "Application granted. “The Care of Tortoises”, page ninety. It falls open there."
    give item library_book
    say "“A Grandortoise sleeps each winter, and wakes a little later each spring. After some sixty years there comes a sleep from which it does not wake.”"
    say "“It is not in pain. It cannot be mended. So long as the weather stays warm it will keep going, to oblige.”"
    set knows_truth
    say Ansel "She took the clapper out of the Year Bell that same night. There's no plot, you see. She just has a tortoise."
    say Ansel "There is one more sentence, over the page. I don't believe she turned it."
    say "“It should not be asked to oblige for long.”"
    face ansel right
    wait 0.8
    sound bell
    wait 1.5
    say "It is the loudest thing that has ever happened in the library. Dust comes down like the first snow."
    face ansel player
    give badge page_chime
    call chime_page
    say Ansel "She will have heard that. She takes him up to the gardens about now, by the steps north of the bridge. It is on your way to the mine."
    music resume

script brass_see_warden:
    warp brassbridge_library at bay_warden
