id: tallgrass
name: Tallgrass
version: "1"
kind: library
description: The lines of the interface, and the records that every game has. Any pack can patch them.
