# A whole game. Its files, in a good order to read them:
#   game.yaml       the title, the look of the screens, how a new game begins
#   rules.yaml      stats, types and every formula
#   creatures.yaml  creatures and their moves, with their models in art/
#   items.yaml      what the bag can hold
#   maps/           places, and the people in them
#   plot.story      what those people say and do
#   music.yaml      tunes, composed from a few numbers
#   tests/          scenarios, which play the game to its end
#   pyproject.toml  with launch.py, makes it a program that pip installs
# The names of the files are up to you: only the top-level keys in them matter.
id: template_game
name: Template Game
version: 0.1.0
kind: game
ignore: [venv, playtest]
description: Catch a creature, climb the hill, and win back the village bell.
requires:
  # A font, frames, terrains, people, backdrops and sounds.
  pixel_kit: ">=0.1"
