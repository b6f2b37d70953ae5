id: orchards
name: Orchards
version: 1.0.0
description: Plant fruit in beds of soil, water it, and come back for the harvest.
requires: {pixel_kit: "*"}
