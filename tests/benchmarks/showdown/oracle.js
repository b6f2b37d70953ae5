// Showdown's side of agreement.py. Answers each line of JSON on its input with one on its output.
'use strict';
const {Battle, Dex, Teams} = require('pokemon-showdown/dist/sim');
const RULE_CHOICES = require('./rule_choices.js');
const SPAN = 2 ** 32;

/** The sets of `teams` seeded random-battle teams, and the package's numbers for everything. */
function facts({teams}) {
  const generator = Teams.getGenerator('gen9randombattle', [1, 2, 3, 4]), sets = [], species = {};
  for (let index = 0; index < teams; index++) {
    generator.setSeed([1, 2, 3, index]);
    for (const set of generator.getTeam()) {
      const kind = Dex.species.get(set.species);
      species[kind.id] = {
        name: kind.name, family: kind.baseSpecies, types: kind.types, stats: kind.baseStats, weight: kind.weighthg,
        evolves: kind.nfe, tags: kind.tags,
      };
      sets.push({
        species: kind.id, level: set.level, moves: set.moves.map(Dex.toID), ability: Dex.toID(set.ability),
        item: Dex.toID(set.item), evs: set.evs, ivs: set.ivs, teraType: set.teraType,
      });
    }
  }
  const table = (all, row) => Object.fromEntries(all.map(each => [each.id, row(each)]));
  return {
    version: require('pokemon-showdown/package.json').version, sets, species,
    moves: table(Dex.moves.all().filter(move => !move.realMove), move => ({
      type: move.type, category: move.category, power: move.basePower, accuracy: move.accuracy, priority: move.priority,
      pp: move.noPPBoosts ? move.pp : move.pp * 8 / 5, flags: Object.keys(move.flags),
    })),
    abilities: table(Dex.abilities.all(), ability => ({flags: Object.keys(ability.flags)})),
    items: table(Dex.items.all(), item => ({berry: item.isBerry, users: item.itemUser ?? [], plate: item.onPlate})),
  };
}

// Tallgrass counts a position as 2 * slot + side, and a creature by its place in the team that it came in.
const positionOf = pokemon => 2 * pokemon.position + pokemon.side.n;
const memberOf = pokemon => +pokemon.name.slice(1);

/** The name of the function that asked `roll` for a number. */
function callerOf(roll) {
  const {prepareStackTrace, stackTraceLimit} = Error, trace = {};
  Object.assign(Error, {prepareStackTrace: (_, frames) => frames[0].getFunctionName(), stackTraceLimit: 1});
  Error.captureStackTrace(trace, roll);
  const name = trace.stack;
  Object.assign(Error, {prepareStackTrace, stackTraceLimit});
  return name;
}

/** Gives every roll the number that its purpose has this turn, as `replay.PinnedDice` does for Tallgrass. */
function pinDice(battle, pins) {
  const draw = purpose => pins[Math.max(battle.turn, 1) - 1][purpose];
  const below = (limit, number) => Math.floor(number * limit / SPAN);
  const purposes = {
    hitStepAccuracy: 'accuracy', hitStepMoveHitLoop: 'later_accuracy', getDamage: 'crit', onStallMove: 'protection',
    onStart: 'duration',
  };
  battle.randomChance = function roll(top, bottom) {
    return below(bottom, draw(purposes[callerOf(roll)] ?? 'chance')) < top;
  };
  battle.random = function roll(from, to) {
    const caller = callerOf(roll), [low, high] = to === undefined ? [0, from] : [from, to];
    if (caller === 'insertChoice') return low;
    // These two count down from the highest result.
    const reversed = {randomizer: 'variance', hitStepMoveHitLoop: 'hits'}[caller];
    return low + below(high - low, reversed ? SPAN - 1 - draw(reversed) : draw(purposes[caller] ?? 'chance'));
  };
  battle.sample = function roll(options) {
    const caller = callerOf(roll);
    if (caller === 'hitStepMoveHitLoop') {
      // Loaded dice turn a low count into an even roll between 4 and 5, and that is the roll to pin.
      return options[battle.activePokemon.hasItem('loadeddice') ? 0 : below(options.length, draw('hits'))];
    }
    if (caller === 'getRandomSwitchable') options = options.toSorted((a, b) => memberOf(a) - memberOf(b));
    return options[below(options.length, draw('pick'))];
  };
  // Ties go by position. The pin reverses that for choices and entries, and the first entries start with side 1.
  battle.prng.shuffle = (list, start, end) => {
    const place = each => {
      const holder = each.pokemon ?? each.effectHolder ?? each;
      return !holder.side ? -1 : positionOf(holder) - (battle.turn ? 0 : 4 * holder.side.n);
    };
    const sign = (list[start].choice || list[start].moveSlots) && draw('tie') >= SPAN / 2 ? -1 : 1;
    list.splice(start, end - start, ...list.slice(start, end).sort((a, b) => sign * (place(a) - place(b))));
  };
}

function mulberry(state) {
  return limit => {
    state = (state + 0x6D2B79F5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  };
}

function snapshot(battle) {
  const creatures = {};
  for (const side of battle.sides) for (const pokemon of side.pokemon) {
    creatures[pokemon.name] = !pokemon.hp ? {health: 0} : {
      health: pokemon.hp, status: pokemon.status, out: pokemon.isActive ? positionOf(pokemon) : -1,
      stages: Object.fromEntries(Object.entries(pokemon.boosts).filter(([, stage]) => stage)),
      item: pokemon.item, pp: pokemon.moveSlots.map(slot => slot.pp),
    };
  }
  return creatures;
}

/** A random legal choice for each position of a side that must make one, and what was legal there. */
function choose(side, below, asked) {
  const request = side.activeRequest, taken = [];
  let transformed = false;
  const bench = side.pokemon.filter(each => each.hp && !each.isActive);
  // With one creature left for two gaps, Showdown lets a player pick the gap. This takes the first.
  return side.active.map((pokemon, slot) => {
    const free = bench.filter(each => !taken.includes(each));
    if (request.forceSwitch ? !request.forceSwitch[slot] || !free.length : pokemon.fainted) return 'pass';
    const locked = !request.forceSwitch && pokemon.getLockedMove();
    const usable = request.forceSwitch || locked ? [] : pokemon.moveSlots.flatMap((each, at) => each.pp && !each.disabled ? [at] : []);
    const moves = request.forceSwitch || locked || usable.length ? usable : [-1];
    const switches = request.forceSwitch || !(locked || pokemon.trapped) ? free : [];
    const ask = asked[positionOf(pokemon)] = {moves, switches: switches.map(memberOf).sort()};
    if (locked) {
      ask.choice = {kind: 'wait'};
      return 'move 1';
    }
    if (switches.length && (!moves.length || !below(7))) {
      const arriving = switches[below(switches.length)];
      taken.push(arriving);
      ask.choice = {kind: 'switch', slot: memberOf(arriving)};
      return `switch ${arriving.position + 1}`;
    }
    const choice = ask.choice = {kind: 'move', slot: moves[below(moves.length)]};
    if (choice.slot < 0) return 'move 1';
    let text = `move ${choice.slot + 1}`;
    const isAimed = move => side.active.length > 1 && side.battle.actions.targetTypeChoices(move.target);
    if (isAimed(request.active[slot].moves[choice.slot])) {
      const targets = pokemon.allies().length && !below(12) ? pokemon.allies() : pokemon.foes();
      const target = targets[below(targets.length)];
      choice.target = positionOf(target);
      text += ` ${pokemon.getLocOf(target)}`;
    } else if (isAimed(pokemon.moveSlots[choice.slot])) {
      // Showdown does not ask where a move goes if its user's type gives it no target. It draws a foe, in case that changes.
      choice.target = positionOf(side.randomFoe());
    }
    if (pokemon.canTerastallize && !pokemon.set.keepsType && !transformed && !below(8)) {
      choice.transform = transformed = true;
      text += ' terastallize';
    }
    return text;
  }).join(', ');
}

/** Plays one battle, under the named rule choices of Tallgrass if any, and records each stop for choices. */
function play({teams, slots, seed, pins, rules}) {
  const battle = new Battle({formatid: slots === 1 ? 'gen9customgame' : 'gen9doublescustomgame', seed: [1, 2, 3, 4]});
  battle.debugMode = false;
  pinDice(battle, pins);
  teams.forEach((team, side) => battle.setPlayer(`p${side + 1}`, {
    name: 'AB'[side], team: team.map((set, member) => ({...set, name: 'AB'[side] + member, nature: 'Serious', gender: 'N'})),
  }));
  for (const pokemon of battle.getAllPokemon()) {
    for (const slot of pokemon.moveSlots) slot.pp = Math.min(slot.pp, pokemon.set.mostPp ?? slot.pp);
  }
  for (const name of rules) RULE_CHOICES[name](battle);
  battle.makeChoices('default', 'default');
  const below = mulberry(seed), stops = [];
  for (let told = 0; ;) {
    // A split line comes twice: exactly, and then as the foe sees it.
    const log = battle.log.slice(told).filter((line, at, all) =>
      line.length > 1 && !/^\|(split|t:|upkeep|poke|teamsize)/.test(line) && !all[at - 2]?.startsWith('|split'));
    told = battle.sentLogPos = battle.log.length;
    const stop = {turn: battle.turn, log, creatures: snapshot(battle), asked: {}};
    stops.push(stop);
    if (battle.ended) stop.winner = 'AB'.indexOf(battle.winner);
    if (battle.ended || battle.turn >= pins.length) return stops;
    const waiting = battle.sides.filter(side => !side.activeRequest.wait);
    for (const [side, text] of waiting.map(side => [side, choose(side, below, stop.asked)])) {
      if (!battle.choose(side.id, text)) throw new Error(`${text}: ${side.choice.error}`);
    }
  }
}

require('readline').createInterface({input: process.stdin}).on('line', line => {
  const question = JSON.parse(line);
  console.log(JSON.stringify({facts, play}[question.ask](question)));
});
