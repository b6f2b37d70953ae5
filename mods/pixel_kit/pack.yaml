id: pixel_kit
name: Pixel Kit
version: 0.1.0
kind: library
gives_way: true
description: A font, frames, terrain, people, backdrops and sounds for any game to use.
