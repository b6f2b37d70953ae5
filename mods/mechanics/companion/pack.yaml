id: companion
name: Companion
version: 1.0.0
gives_way: true
description: The first creature of your party walks behind you.
