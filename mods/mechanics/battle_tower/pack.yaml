# Streaks of battles in which nothing lasts. It fits any game.
id: battle_tower
name: Battle Tower
version: 0.1.0
gives_way: true
description: Streaks of ever harder battles, with a rented team or your own, for points and prizes.
requires:
  pixel_kit: ">=0.1"
