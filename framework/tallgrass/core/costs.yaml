costs:
  pp: {amount: 1}
