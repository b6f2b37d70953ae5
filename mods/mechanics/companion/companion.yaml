# One entity on every map, which looks like the first able creature of the party and follows the player.
values:
  walks: {of: setting, name: Companion, holds: flag, start: true, description: Whether your first creature walks with you.}
  # A game sets this for a scene, or `map.kept_out` for a map, where a follower would be out of place.
  away: {holds: flag}
  kept_out: {of: map, holds: flag}

prefabs:
  companion:
    everywhere: true
    # It stays out of sight on ground that is crossed with an item, such as water.
    when: walks and party.able > 0 and not away and not map.kept_out and not here.terrain.needs
    picture: {party: 1}
    follow: player
    talk: {script: greet}

events:
  greeted: {subjects: creature, description: The player has talked to their companion.}
