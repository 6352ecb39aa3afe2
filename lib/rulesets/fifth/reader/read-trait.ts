import { DAMAGE_TYPES, type Action } from '../creature';
import { readGuard } from './read-guard';
import { namesTargets } from './subjects';
import { sentencesOf } from './tidy';

const SUCCEEDS_INSTEAD =
  /^if [^,]+ fails a saving throw, \w+ can (?:choose to )?succeed instead\b/i;
const RESISTS_MAGIC =
  /^(?!while |if |when )(?:[^,.]+ has )?advantage on (?:all )?saving throws against (?:spells and (?:other )?magic(?:al)? effects|magic)\.?$/i;
/** All of these, since a trait that differs in any would be applied wrongly. */
const FORTITUDE = [
  /\bto 0 hit points\b/i,
  /\bconstitution saving throw\b[^.]*\b5 ?(?:\+|plus) ?(?:the )?damage\b/i,
  /\bunless [^.]*\bradiant or [^.]*\bcritical\b/i,
  /\b1 hit points?\b/i,
];

const REGAINS =
  /^(?:[^,.]*\b)?regains ([1-9]\d{0,2}) hit points at the start of (?:each of )?\w+ turns?\b|^at the start of (?:each of )?\w+ turns?, [^,.]+ regains ([1-9]\d{0,2}) hit points(?:\.|$| if )/i;
const STOPS = /\b(?:unless|not|\w+n't|stops?|prevents?|suppress\w*|halts?)\b/i;

const ON_DEATH = [
  /^(?:when|if) [^,]+ (?:dies|is (?:killed|destroyed|slain)),/i,
  /^(?:when|if) (?!a |an )[^,]+ (?:drops|is reduced) to 0 hit points\b/i,
  /^if damage reduces [^,]+ to 0 hit points\b/i,
  /\bwould reduce (?:it|him|her|them) to 0 hit points\b/i,
  /\ba destroyed [^,]+ gains a new body\b/i,
];
const DIES_HARD = /\b(?:dies|is destroyed) only if\b/i;
const ON_ATTACK = [
  /\b(?:has|gains?) (?:dis)?advantage on (?:an |all |its )?(?:melee |ranged )?(?:weapon )?attack/i,
  /\b(?:deals?|takes) an (?:extra|additional) \d/i,
  /\band then hits\b/i,
  /\breduces a creature to 0 hit points with\b/i,
];
const ALREADY_COUNTED = /\(included in\b/i;

type Trait = Pick<Action, 'grants' | 'regeneration' | 'cue' | 'guard'>;

/** What holds without being used: the rules apply some of it, and remind the GM of the rest. */
export function readTrait(title: string, prose: string): Trait {
  const grants = grantOf(title, prose);
  const regeneration = readRegeneration(prose);
  const cue = grants === 'undeadFortitude' ? undefined : cueOf(prose);
  // Whatever such a trait says of saves and damage is applied already.
  const guard = (grants ?? regeneration) ? undefined : readGuard(prose, true);
  return {
    ...(grants && { grants }),
    ...(regeneration && { regeneration }),
    ...(cue && { cue }),
    ...(guard && { guard }),
  };
}

function grantOf(title: string, prose: string): Trait['grants'] {
  const isBare = (name: string): boolean => prose === '' && title.toLowerCase() === name;
  if (SUCCEEDS_INSTEAD.test(prose) || /^legendary resistances?$/i.test(title)) {
    return 'legendaryResistance';
  }
  if (FORTITUDE.every((pattern) => pattern.test(prose)) || isBare('undead fortitude')) {
    return 'undeadFortitude';
  }
  return RESISTS_MAGIC.test(prose) || isBare('magic resistance') ? 'magicResistance' : undefined;
}

function readRegeneration(prose: string): Trait['regeneration'] {
  const [words = '', ...amounts] = REGAINS.exec(prose) ?? [];
  const hp = amounts.find(Boolean);
  if (!hp || namesTargets(words.replace(/\beach (?:of|turn)|^the creature/gi, '')))
    return undefined;
  const harms = sentencesOf(prose)
    .filter((each) => STOPS.test(each) && /\bdamage\b/i.test(each))
    .join(' ');
  const named = harms.toLowerCase().split(/\W+/);
  return { hp: Number(hp), stoppedBy: DAMAGE_TYPES.filter((type) => named.includes(type)) };
}

function cueOf(prose: string): Trait['cue'] {
  const [opening = ''] = sentencesOf(prose);
  if (DIES_HARD.test(prose) || ON_DEATH.some((pattern) => pattern.test(opening))) return 'death';
  if (ALREADY_COUNTED.test(prose)) return undefined;
  return ON_ATTACK.some((pattern) => pattern.test(opening)) ? 'attack' : undefined;
}
