quests:
  brass_coats:
    name: Three winter coats
    entries:
      ask:
        place: brassbridge
        when: brass_coats_asked
        text: Find three people in Brassbridge who long for a cold day. Try the market square and the tram stop by the lodge.
      tell:
        place: brassbridge_coats
        when: brass_coat_for_ices and brass_coat_for_mayor and brass_coat_for_conductor
        text: Take the three orders to Mrs Worsted, next to the emporium.
    done: brass_coats_done
  brass_library_book:
    name: Due back in autumn
    entries:
      due: {when: year_turned, place: brassbridge_library, text: "Your library book is due. Take it back to Ansel, in Brassbridge."}
    done: brass_book_returned
