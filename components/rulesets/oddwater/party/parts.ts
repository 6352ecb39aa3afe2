// One download for the whole Party page, so that its dialogs never wait for one of their own.
export { HeroButtons } from './hero-buttons';
export { HeroDetails } from './hero-details';
export { HeroFields } from './hero-fields';
export { MakeRoom } from './make-room';
export { PartyTools } from './party-tools';
export { ReadyHeroes, UsualParty } from './ready-heroes';
export { Shelves } from './shelves';
