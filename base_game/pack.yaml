id: base_game
name: Stillsummer
version: 0.1.0
kind: game
description: Somebody has to ring for autumn. A campaign of 100 creatures and eight wardens.
requires:
  pixel_kit: ">=0.1"
  challenge: "*"
  seasons: "*"
  field_moves: "*"
  companion: "*"
  friendship: "*"
  move_manuals: "*"
  orchards: "*"
  fishing: "*"
  day_care: "*"
  rare_colours: "*"
  battle_tower: "*"
