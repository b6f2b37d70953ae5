hooks:
  rest: {on: tired, script: rest}

patch:
  maps:
    home_town:
      entities:
        shy: {at: visitor, picture: {creature: thimbit}, skittish: {stamina: 1}, talk: It pretends to be a thimble.}
