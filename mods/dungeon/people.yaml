looks:
  porter: {image: art/people/porter.png}
  skeleton: {image: art/people/skeleton.png}
  sentry: {image: art/people/sentry.png}
  sweetheart: {image: art/people/sweetheart.png}
  suitor: {image: art/people/suitor.png}
  courier: {image: art/people/courier.png}
  knight: {image: art/people/knight.png}
  empress: {image: art/people/empress.png}
  great_door: {image: art/tiles/great_door_look.png}

speakers:
  empress: empress
  fenn: courier
  marrow: sweetheart
  mrs_ladle: cook
  norris: porter
  tibbs: suitor

trainers:
  tare:
    name: Officer Tare
    look: clerk
    ai: easy
    team:
      first: {creature: sconcebat, level: 2}
    beaten: Nothing to declare. Except that that hurt.
  gallop:
    name: Sir Gallop
    look: knight
    ai: easy
    team:
      first: {creature: rustle, level: 1}
      second: {creature: drippet, level: 2}
  stopcock:
    name: Stopcock
    look: mechanic
    ai: easy
    team:
      first: {creature: drippet, level: 2}
      second: {creature: drippet, level: 3}
    beaten: Turn it, then. I can't come back to fix it till the spring after next.
  fibula:
    name: Private Fibula
    look: sentry
    ai: easy
    team:
      first: {creature: mortarmite, level: 3}
    beaten: “Tremble, mortal.” That was it. Oh, that's annoying.
  gallop_again:
    name: Sir Gallop
    look: knight
    ai: easy
    team:
      first: {creature: rustle, level: 4}
      second: {creature: drippet, level: 3}
  the_door:
    name: The Door
    look: great_door
    rank: leader
    ai: easy
    music: door
    team:
      lamp: {creature: sconcebat, level: 5}
      bolt: {creature: grumbolt, level: 7}

quests:
  parcel:
    name: The last parcel
    main: true
    entries:
      key: {place: reception, text: "Get the brass key from Customs, in the north-west of B1."}
      door: {when: beat tare, place: reception, text: Unlock the door in Reception and find the stairs.}
      valves: {when: gallop_fled, place: damp, text: "Raise the sluice on B2. It has two valves, north-west and north-east."}
      down: {when: west_valve and east_valve, place: bottom, text: Go south through the sluice and down to B3.}
      iron: {when: iron_door_tried, place: bottom, text: Find the iron key. Something is clanking in the west wing.}
      knock: {when: beat gallop_again, place: bottom, text: "Unlock the iron door, and knock at the big one."}
      sign: {when: door_beaten, place: parlour, text: Get a signature.}
    done: delivered
  letter:
    name: Tibbs's letter
    entries:
      taken: {when: letter_taken, place: bottom, text: Take Tibbs's letter to Marrow in the east wing of B3.}
    done: letter_delivered
