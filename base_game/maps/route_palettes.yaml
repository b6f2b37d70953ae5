# The routes' own trees and rock, for the coats that pick terrains by name.
patch:
  palettes:
    spring:
      coats:
        thaw: {terrains: {add: [snow_patch]}}
        moss: {terrains: {add: [slate_ground]}}
        flowers: {terrains: {add: [slate_ground]}}
        new_growth: {terrains: {add: [poplar, hop_pole, old_bine]}}
    summer:
      coats:
        thaw: {terrains: {add: [snow_patch]}}
        bleached: {terrains: {add: [slate_ground]}}
        crowns: {terrains: {add: [poplar, hop_pole, old_bine]}}
    turning:
      coats:
        willows: {terrains: {add: [poplar, hop_pole, old_bine]}}
    autumn:
      coats:
        leaves: {terrains: {add: [slate_ground]}}
        yellows: {terrains: {add: [poplar]}}
    winter:
      coats:
        pale_ground: {terrains: {add: [slate_ground]}}
        crowns: {terrains: {add: [poplar, hop_pole, old_bine]}}
