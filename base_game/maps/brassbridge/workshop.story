script brass_winding_key:
    say "In the middle of the floor is a parcel, labelled “For whoever Tamsin finally lets in”."
    call brass_daybook
    say "Inside the parcel is a key, and a note. “The library door wants winding. I am sorry, I forgot. Somebody had better let Ansel out.”"
    give item winding_key

script brass_daybook:
    say "Hester's daybook lies open. The writing is small and perfectly level."
    say "“March 9th. Mr Tuesday woke eleven days late. Ate half a dandelion. Losing four minutes a day.”"
    say "“June 2nd. Cleaned his escapement. Nothing wrong with it. Nothing wrong with any of it. It is only old.”"
    say "“August 30th. Asked Ansel for the book. August 31st. Read it.”"
    say "The next line says, “One more week of warm would do no harm.” The rest of the pages are blank."
