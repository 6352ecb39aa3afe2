import { ABILITIES, ABILITY_NAMES, DAMAGE_TYPES } from '../creature';
import { WARDED_CONDITIONS, type Guard, type Hazard } from '../guard';
import { namesTargets } from './subjects';

const ADVANTAGE =
  /^(?:([^,.]+) has )?advantage on (?:wisdom \(perception\) checks and on )?(?:all )?([a-z, ]*?)saving throws (?:made )?against ([^.]+)\.?$/i;
const HEDGED = /\b(?:while|if|when|unless|until|within)\b/i;
const BETWEEN = /,? (?:and|or|as well as) |, /;
const FILLER = /^(?:(?:to resist|being|knocked|effects that would knock \w+|all|other) )+/;

const NAMED = new Map<string, Hazard[]>([
  ...[...DAMAGE_TYPES, ...WARDED_CONDITIONS].map((name): [string, Hazard[]] => [name, [name]]),
  ['poison', ['poison', 'poisoned']],
  ['spells', ['spell']],
  // The only illusions that the tracker can tell from other effects are spells.
  ['illusions', []],
  ['magic', ['magic']],
  ['magical effects', ['magic']],
]);

function listed(words: string): string[] {
  return words.toLowerCase().trim().split(BETWEEN).filter(Boolean);
}

/** One sentence that gives its owner advantage on saves, if every word of it is understood. */
export function readAdvantage(sentence: string): Guard['advantage'] {
  const [, subject = '', which = '', what] = ADVANTAGE.exec(sentence) ?? [];
  if (!what || HEDGED.test(sentence) || namesTargets(subject)) return undefined;

  const named = listed(which);
  const abilities = ABILITIES.filter(
    (each) => named.includes(each) || named.includes(ABILITY_NAMES[each].toLowerCase()),
  );
  const hazards = listed(what).map((words) => NAMED.get(words.replace(FILLER, '')));
  const against = hazards.flatMap((each) => each ?? []);
  if (abilities.length < named.length || hazards.includes(undefined) || against.length === 0) {
    return undefined;
  }
  return { against, ...(abilities.length > 0 && { abilities }) };
}
