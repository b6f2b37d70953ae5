id: orchards
name: Orchards
version: 1.0.0
gives_way: true
description: Plant fruit in beds of soil, water it, and come back for the harvest.
requires: {pixel_kit: "*"}
