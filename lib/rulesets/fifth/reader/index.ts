export { printedAverages } from './averages';
export { readAction } from './read-action';
export { findToHit } from './read-attack';
export { readDefence } from './read-defence';
export { withMagicalWeapons } from './magical-weapons';
export { readCreature } from './read-creature';
