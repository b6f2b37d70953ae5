# After the credits, Dot asks for the story again, which begins a new game.
values:
  told_before: {holds: flag, carries_over: true}
