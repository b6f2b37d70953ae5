script toastmaster_arrives:
    music stop
    say Announcer "Stay in your seats, please. Can anybody smell burning?"
    backdrop furnace_hall
    music centre_court
    say Announcer "Pray silence for the Toastmaster!"
    summon toastmaster

script toastmaster_pops_up:
    say Announcer "It's only done on one side! Here comes the other!"
    apply "The holder takes the ascended form. Heals the holder by 1/4 of its max HP. Starts sun for 3 turns."
