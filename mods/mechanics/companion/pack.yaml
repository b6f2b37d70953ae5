id: companion
name: Companion
version: 1.0.0
description: The first creature of your party walks behind you.
