# The routes' own trees and rock, for the coats that pick terrains by name.
patch:
  palettes:
    spring:
      coats:
        thaw: {terrains: {add: [snow_patch]}}
        moss: {terrains: {add: [slate_ground, ash_drift]}}
        flowers: {terrains: {add: [slate_ground]}}
        new_growth: {terrains: {add: [poplar, hop_pole, old_bine]}}
    summer:
      coats:
        thaw: {terrains: {add: [snow_patch]}}
        bleached: {terrains: {add: [slate_ground, ash_drift]}}
        crowns: {terrains: {add: [poplar, hop_pole, old_bine]}}
    turning:
      coats:
        lichen: {terrains: {add: [ash_drift]}}
        willows: {terrains: {add: [poplar, hop_pole, old_bine]}}
    autumn:
      coats:
        leaves: {terrains: {add: [slate_ground]}}
        lichen: {terrains: {add: [ash_drift]}}
        yellows: {terrains: {add: [poplar]}}
    winter:
      coats:
        pale_ground: {terrains: {add: [slate_ground, scree]}}
        bare_ground: {terrains: {add: [ash_drift]}}
        trodden: {terrains: {add: [slate_path]}}
        crowns: {terrains: {add: [poplar, hop_pole, old_bine]}}
