patch:
  rules: {roaming: null, step_encounters: 1}
