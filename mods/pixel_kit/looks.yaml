looks:
  hero: {image: art/people/hero.png}
  ranger: {image: art/people/ranger.png}
  sailor: {image: art/people/sailor.png}
  keeper: {image: art/people/keeper.png}
  kid: {image: art/people/kid.png}
  gardener: {image: art/people/gardener.png}
  elder: {image: art/people/elder.png}
  merchant: {image: art/people/merchant.png}
  miner: {image: art/people/miner.png}
