// One script, so that the Party page fetches them together.
export { CastButton } from './cast-button';
export { HeroDetails } from './hero-details';
export { HeroFields } from './hero-fields';
export { PartyTools } from './party-tools';
