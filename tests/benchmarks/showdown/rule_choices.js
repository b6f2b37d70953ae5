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
  // Stages still change between the last knockout and the end of that move. Showdown refuses those changes.
  stagesAfterLastKnockout(battle) {
    const usual = battle.boost;
    battle.boost = function (...given) {
      for (const side of this.sides) side.foePokemonLeft = () => 1;
      const result = usual.apply(this, given);
      for (const side of this.sides) delete side.foePokemonLeft;
      return result;
    };
  },

  // A berry is eaten as soon as it is needed. Showdown waits until the strike, the entry or the turn's end is over.
  berriesAtOnce(battle) {
    const offer = pokemon => {
      if (pokemon?.hp && pokemon.getItem().isBerry) battle.singleEvent('Update', pokemon.getItem(), pokemon.itemState, pokemon);
    };
    after(battle, 'damage', (amount, target) => offer(target ?? battle.event.target));
    after(battle, 'directDamage', (amount, target) => offer(target ?? battle.event.target));
    for (const pokemon of battle.getAllPokemon()) after(pokemon, 'addVolatile', () => offer(pokemon));
  },

  // Speed rounds down after each multiplier. Showdown rounds their product, and then halves it for paralysis.
  speedRoundsEachTime(battle) {
    for (const pokemon of battle.getAllPokemon()) pokemon.getActionSpeed = () => {
      const {event, effectState} = battle, name = 'onModifySpe';
      let speed = pokemon.getStat('spe', false, true);
      for (const each of [...battle.findSideEventHandlers(pokemon.side, name), ...battle.findPokemonEventHandlers(pokemon, name)]) {
        Object.assign(battle, {event: {modifier: 1}, effectState: each.state});
        speed = each.callback.call(battle, speed, pokemon) ?? Math.floor(speed * battle.event.modifier);
      }
      Object.assign(battle, {event, effectState});
      return speed;
    };
  },

  // Of two equally fast creatures that draw a move, the one in the first position does. In Showdown, the first to enter.
  drawingTiesByPosition(battle) {
    const usual = battle.priorityEvent;
    battle.priorityEvent = function (...given) {
      const states = this.getAllActive().map(each => [each.abilityState, each.abilityState.effectOrder, each]);
      for (const [state, , pokemon] of states) state.effectOrder = 1 + 2 * pokemon.position + pokemon.side.n;
      const result = usual.apply(this, given);
      for (const [state, order] of states) state.effectOrder = order;
      return result;
    };
  },

  // A creature that is forced in enters before the triggers that follow its foe's move. In Showdown, after them.
  forcedEntryWithinMove(battle) {
    after(battle.actions, 'trySpreadMoveHit', targets => {
      for (const pokemon of targets.filter(each => each.forceSwitchFlag)) {
        if (pokemon.hp) battle.actions.dragIn(pokemon.side, pokemon.position);
        pokemon.forceSwitchFlag = false;
      }
    });
  },

  // Hazards act on a creature before it eats a berry that it already needed as it came in. In Showdown, after.
  hazardsBeforeBerries(battle) {
    const usual = battle.runEvent;
    battle.runEvent = function (name, pokemon, ...rest) {
      const waits = name === 'Update' && !pokemon.isStarted && pokemon.getItem().isBerry;
      return waits || usual.call(this, name, pokemon, ...rest);
    };
  },

  // A move that is forced in place of the chosen one, and charges, keeps its target. Showdown's takes the chosen one's.
  forcedChargeKeepsTarget(battle) {
    const usual = battle.actions.runMove;
    let chosen;
    battle.actions.runMove = function (move, ...rest) {
      chosen = move.id;
      return usual.call(this, move, ...rest);
    };
    for (const pokemon of battle.getAllPokemon()) after(pokemon, 'moveUsed', move => {
      const wasForced = pokemon.volatiles.encore && move.id !== chosen;
      if (wasForced && battle.activeTarget) pokemon.lastMoveTargetLoc = pokemon.getLocOf(battle.activeTarget);
    });
  },
};
