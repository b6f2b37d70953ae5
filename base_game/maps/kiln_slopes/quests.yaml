quests:
  kiln_autumn_glaze:
    name: The colour of autumn
    entries:
      yellow: {when: kiln_glaze_asked, place: kiln_slopes, text: "Find Ottoline a yellow, at a vent east of the middle bridge of Kiln Slopes."}
      russet: {when: kiln_glaze_asked and kiln_yellow, place: kiln_slopes, text: "Find Ottoline a russet, among the old pots south-east of the tunnel's mouth."}
      bronze: {when: kiln_glaze_asked and kiln_yellow and kiln_russet, place: kiln_slopes, text: "Find Ottoline a bronze, behind the boulder east of the lowest bridge."}
      all: {when: kiln_glaze_asked and kiln_yellow and kiln_russet and kiln_bronze, place: kiln_slopes_pottery, text: "Take the three colours to Ottoline, in the pottery east of the lodge."}
      fired: {when: kiln_glaze_fired, text: Ottoline has remembered autumn.}
    done: kiln_glaze_fired
