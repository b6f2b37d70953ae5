medals:
  stroller: {name: Stroller's Medal, steps: 20}

moves:
  share_the_load:
    name: Share the Load
    type: normal
    category: status
    pp: 10
    effect: If the user is at an even level, evens out health with the target.

patch:
  maps:
    home_town:
      npcs:
        rambler: {at: visitor, look: ranger, script: rambler}
