// One chunk, fetched only by a campaign under these rules.
export { HeroButtons, HeroDetails } from './hero-details';
export { HeroFields } from './hero-fields';
export { PartyAside } from './party-aside';
export { PartyPace } from './party-pace';
export { PartyTools } from './party-tools';
export { GridDoubts } from './grid-doubts';
