quests:
  contributors:
    name: Paid in kind
    entries:
      contributor: {when: index.caught >= 25, place: brassbridge_printers, text: "Quill pays for kinds of creature caught, all the way to a hundred. Ask at the printer's in Brassbridge."}
    done: quill_paid >= 100
