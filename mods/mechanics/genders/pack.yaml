id: genders
name: Genders
version: 1.0.0
description: Creatures are male or female, with odds that a species can change.
