// Where Tallgrass chooses another rule than Showdown. Each function makes one Showdown battle follow Tallgrass's.
'use strict';

/** Calls `then` with the arguments of each call of a method, once that has returned. */
function after(object, method, then) {
  const usual = object[method];
  object[method] = function (...given) {
    const result = usual.apply(this, given);
    then(...given);
    return result;
  };
}

module.exports = {
  // A berry is eaten as soon as it is needed. Showdown waits until the strike, the entry or the turn's end is over.
  berriesAtOnce(battle) {
    const offer = pokemon => {
      if (pokemon?.hp && pokemon.getItem().isBerry) battle.singleEvent('Update', pokemon.getItem(), pokemon.itemState, pokemon);
    };
    after(battle, 'damage', (amount, target) => offer(target ?? battle.event.target));
    after(battle, 'directDamage', (amount, target) => offer(target ?? battle.event.target));
    for (const pokemon of battle.getAllPokemon()) after(pokemon, 'addVolatile', () => offer(pokemon));
  },
};
