id: friendship
name: Friendship
version: 1.0.0
gives_way: true
description: Creatures grow fond of whoever walks and battles with them.
