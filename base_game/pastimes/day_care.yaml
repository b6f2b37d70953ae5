# Mrs Sprocket of Brassbridge takes boarders. Who pairs with whom is in species.yaml.
patch:
  values:
    # A level costs 3 × level², so this is about a level in 700 steps at level 30.
    boarding_growth: {start: 4}
    hatch_steps: {start: 400}
  dormancies:
    egg: {description: "It is warm, and now and then it turns over."}
  menu_entries:
    day_care: {name: Boarders}
  screens:
    day_care:
      title: At Mrs Sprocket's
      rows:
        egg: {text: "There is an egg in the tea cosy, waiting for you."}
  scripts:
    keeper_greeting: {replace: sprocket_greeting}
    announce_egg: {replace: sprocket_egg}
    welcome_boarder: {replace: sprocket_welcome}

hooks:
  egg_takes_after: {on: egg_laid, script: egg_takes_after}
