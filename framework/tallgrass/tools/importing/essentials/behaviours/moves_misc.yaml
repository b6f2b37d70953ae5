moves:
  None: {v19: "000"}
