shops:
  counter:
    name: Prize Counter
    currency: {value: tokens}
    stock:
      potion: {price: 3}
      sun_stone: {price: 1, most: 1}
      net: {price: 1, when: has item sun_stone}
    buys: {potion: 2}
  swap: {currency: {item: berry}, stock: {antidote: {price: 2}}}
  pawn: {resale: 1/10}

items:
  nugget: {name: Nugget, category: tools, sell_price: 700}
  heirloom: {name: Heirloom, category: tools, price: 900, sellable: false}

patch:
  rules: {roaming: {delete: true}}
  maps:
    field:
      encounters: {toadstool: {levels: [2, 2]}}
      npcs:
        referee: {at: [7, 3], look: keeper, dialogue: Good luck., when: difficulty is hard}
