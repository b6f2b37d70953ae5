# Half of each species are male and half female, unless its `odds` say otherwise.
attributes:
  gender:
    name: Gender
    kind: choice
    backfill: true
    options:
      male: {name: Male, mark: art/male.png}
      female: {name: Female, mark: art/female.png}
      none: {name: None, weight: 0, hidden: true}
