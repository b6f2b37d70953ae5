id: tallgrass
name: Tallgrass
version: "1"
kind: library
description: The lines of the interface. Any pack can patch them.
