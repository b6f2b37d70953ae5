// Prints the names and short descriptions of Showdown's standard entries, as JSON.
const {Dex} = require('pokemon-showdown');

const standard = table => table.all().filter(entry => !entry.isNonstandard);
const described = entry => ({id: entry.id, name: entry.name, text: entry.shortDesc || entry.desc});

console.log(JSON.stringify({
  moves: standard(Dex.moves).map(described),
  abilities: standard(Dex.abilities).map(described),
  items: standard(Dex.items).map(described),
  species: standard(Dex.species).filter(entry => !entry.forme).map(({id, name}) => ({id, name})),
}));
