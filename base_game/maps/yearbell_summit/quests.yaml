quests:
  finale:
    name: The Year Bell
    main: true
    entries:
      keep: {when: has badge frost_chime, place: winters_keep, text: "Fetch the clapper from Winter's Keep, the cave at the north of Rimeside."}
      winters: {when: keep_seen, place: winters_keep, text: "Look into the three frozen winters, in the Keep's west, east and north-west caverns."}
      kennel: {when: keep_first_seen and keep_second_seen and keep_third_seen, place: winters_keep, text: "Go north from the Keep's great hall, and see what is waiting there."}
      stairs: {when: keep_winter_loosed, place: yearbell_summit, text: "Carry the clapper up the stairs in the Keep's north-east, and climb north to the summit."}
      hester: {when: summit_way_open, place: yearbell_summit, text: "Go up the last steps, north, and ask Hester."}
      ring: {when: summit_clapper_hung, place: yearbell_summit, text: Ring the Year Bell.}
      down: {when: summit_egg_found, place: home_town, text: "Go south down the steps, and home."}
      cake: {when: party_begun, text: "Talk to the guests. Then tell Pim, at the top of the orchard, to light the cake."}
    done: year_turned
  summit_wednesday:
    name: Wednesday
    main: true
    entries:
      hatched: {when: year_turned, place: yearbell_summit, text: "The egg has hatched. Visit Hester by the bell, at the top of Yearbell Summit."}
    done: summit_tocklet_given
  summit_legends:
    name: Winter and the year
    entries:
      hound: {when: year_turned, place: winters_keep, text: "The paw prints lead to Winter's Keep, north of the great hall. And something is ringing beside the Year Bell."}
      bell: {when: hoarhound_caught, place: yearbell_summit, text: "Something is still ringing beside the Year Bell, at the top of Yearbell Summit."}
    done: hoarhound_caught and carillion_caught
  summit_seasons:
    name: The other three seasons
    entries:
      autumn: {when: year_turned, place: hushwood, text: "Autumn has been seen under the old oak, in the middle of Hushwood."}
      summer: {when: year_turned and sheafowl_caught, place: kiln_slopes, text: "Summer is off duty at last. Try the sundial in the north-east of Kiln Slopes."}
      spring: {when: year_turned and sheafowl_caught and dialion_caught, place: thimble_meadow, text: "Spring is waiting in the stone ring, in the north-west of Thimble Meadow."}
    done: sheafowl_caught and dialion_caught and primrouse_caught
