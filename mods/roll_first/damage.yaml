patch:
  rules:
    damage:
      variance: {after: spread}
      same_type:
        replace: damage = floor(damage * 1.5 * same_type_chain) if original_type or gained_type else damage
        after: variance
      effectiveness: {after: same_type}
      critical: {after: effectiveness}
      weather: damage = floor(damage * weather)
      final:
        replace: damage = floor(damage * final_chain)
        before: burn
