id: day_care
name: Day Care
version: 1.0.0
gives_way: true
description: Boarded creatures grow, and a pair may leave an egg that hatches as the player walks.
optional: {genders: "*"}
