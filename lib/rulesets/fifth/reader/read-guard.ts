import { DAMAGE_TYPES } from '../creature';
import { WARDED_CONDITIONS, type Guard, type Hazard } from '../guard';
import { readAdvantage } from './read-advantage';
import { namesTargets } from './subjects';
import { sentencesOf } from './tidy';

const EVADES =
  /^(?:if|when) [^,]+ dex(?:terity)? saving throw (?:to take only|for) half(?: damage)?, [^,]*takes no damage (?:if it succeeds|on a success)[^,]*,? and (?:only )?half(?: damage)? (?:if it fails|on a failure)\.?$/i;
const ABSORBS =
  /^(?:whenever|when|if) [^,]+ (?:is subjected to|takes) (\w+) damage, \w+ takes no damage and (?:instead )?regains (?:a number of )?hit points equal to the (?:\1 )?damage(?: dealt)?\.?$/i;
const IGNORES_SPELLS =
  /^[^,]+ (?:can't be affected (?:or detected )?by|is immune to) spells of ([1-9])\w\w level or lower(?: unless \w+ wishes to be)?\.?$/i;
const RAYS =
  /\bmagic missile spell, a line spell, or a spell that requires a ranged attack roll\b/i;
const UNAFFECTED_EITHER_WAY =
  /\bon a 1 to 5, [^,.]+ is unaffected\. on a 6, [^,.]+ is unaffected\b/i;
const KEEPS_FORM = /^[^,]+ is immune to any spell or effect that would alter \w+ form\.?$/i;
const INVISIBLE = /^[^,.]+ is invisible\.?$/i;
const NEVER_HEALS = /^[^,.]+ can't regain hit points(?: or gain temporary hit points)?\.?$/i;
const SLEEPLESS = /(?:^|,? and )magic can't put [^,.]+ to sleep\.?$/i;

const HARMED =
  /\b(?:if|when|whenever) (?!(?:a|any|the) (?:creature|target)\b)[^,.]+ (?:takes|is subjected to) ([a-z, ]+?|\d+ or more) damage\b/i;
const SAVES = /\b(?:dis)?advantage on [^.]*\bsaving throws\b/i;
const CANNOT_BE = /\b(?:can't be|can't [^.]*cause \w+ to be|is immune to being) [^.]+/i;

const WATCHED: [RegExp, Hazard][] = [
  [/\bhits (?:it|him|her|them|the [\w ]+) with a melee attack\b/i, 'melee'],
  [/\bAC against (?:one|a|the) melee attack\b/i, 'melee'],
  [/\bAC against (?:one|an|the) attack\b/i, 'attack'],
  [/\badheres to anything that touches\b/i, 'melee'],
  [/\bweapon [^.]*\bthat hits\b/i, 'weapon'],
  [
    /\battack(?: roll)?s against (?:it|him|her|them|the [\w ]+) have (?:dis)?advantage\b/i,
    'attack',
  ],
  [/\bdisadvantage on attack rolls against (?:it|him|her)\b/i, 'attack'],
  [/\bis hurled at\b/i, 'hurled'],
  [/\btakes only half the damage\b/i, 'damage'],
  [/\b(?:can't be affected (?:or detected )?by|is immune to) spells\b/i, 'spell'],
  [RAYS, 'ray'],
  [/\bcan't [^.]*\bgain temporary hit points\b/i, 'tempHp'],
  [/\bcan't put [^,.]+ to sleep\b/i, 'unconscious'],
];

function namedIn<Name extends string>(words: string, names: readonly Name[]): Name[] {
  const all = words.toLowerCase().split(/\W+/);
  return names.filter((name) => all.includes(name));
}

/** What a sentence settles for certain, with nothing for the GM to judge. */
function readCertain(sentence: string): Guard | undefined {
  if (EVADES.test(sentence)) return { evades: true };
  const [absorbs] = namedIn(ABSORBS.exec(sentence)?.[1] ?? '', DAMAGE_TYPES);
  if (absorbs) return { absorbs };
  const advantage = readAdvantage(sentence.replace(SLEEPLESS, ''));
  if (advantage) return { advantage };
  if (/^(?:while|if|when|unless)\b/i.test(sentence)) return undefined;
  if (KEEPS_FORM.test(sentence)) return { keepsForm: true };
  const isOfItself = !namesTargets(sentence) && !/\b(?:that|who|which|and)\b/i.test(sentence);
  if (INVISIBLE.test(sentence) && isOfItself) return { invisible: true };
  if (NEVER_HEALS.test(sentence) && isOfItself) return { neverHeals: true };
  const level = IGNORES_SPELLS.exec(sentence)?.[1];
  return level ? { ignoresSpellsUpTo: Number(level) } : undefined;
}

function savesIn(sentence: string): Hazard[] {
  if (!SAVES.test(sentence)) return [];
  if (/\bturns? undead\b/i.test(sentence)) return ['turning'];
  const conditions = namedIn(sentence.replace(/^.*\bsaving throws\b/i, ''), WARDED_CONDITIONS);
  if (conditions.length > 0) return conditions;
  return /\bagainst (?:spells|magic)/i.test(sentence) ? ['magic'] : ['save'];
}

/** What a sentence that the tracker cannot apply answers to. */
function hazardsIn(sentence: string): Hazard[] {
  const harm = HARMED.exec(sentence)?.[1];
  const types = namedIn(harm ?? '', DAMAGE_TYPES);
  return [
    ...savesIn(sentence),
    ...(harm && types.length === 0 ? (['damage'] as const) : types),
    ...namedIn(CANNOT_BE.exec(sentence)?.[0] ?? '', WARDED_CONDITIONS),
  ];
}

/** `isSure` is false for a reaction, which its owner may not have or may not spend. */
export function readGuard(prose: string, isSure: boolean): Guard | undefined {
  const guard: Guard = {};
  const watches = WATCHED.flatMap(([pattern, hazard]) => (pattern.test(prose) ? hazard : []));
  for (const sentence of sentencesOf(prose)) {
    const certain = isSure ? readCertain(sentence) : undefined;
    const isSecondAdvantage = certain?.advantage && guard.advantage;
    if (certain && !isSecondAdvantage) Object.assign(guard, certain);
    else watches.push(...hazardsIn(sentence));
    if (SLEEPLESS.test(sentence) && (certain ?? /^magic/i.test(sentence))) guard.sleepless = true;
  }
  if (isSure && RAYS.test(prose) && UNAFFECTED_EITHER_WAY.test(prose)) guard.ignoresRays = true;
  if (watches.length > 0) guard.watches = [...new Set(watches)];
  return Object.keys(guard).length > 0 ? guard : undefined;
}
