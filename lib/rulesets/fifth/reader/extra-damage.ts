import { diceProblem } from '@/lib/dice';
import { DAMAGE_TYPES, type Action, type DamagePart } from '../creature';
import { splitActionName } from '../describe';
import { AMOUNT, diceOf } from './read-damage';
import { actionsNamed, shorthand } from './routines/shorthand';
import { splitFirst, titleOf } from './tidy';
import { plainWording } from './wording';

const EXTRA = new RegExp(
  String.raw`\b(?:deals?|takes) an (?:extra|additional) (${AMOUNT}) (?:(${DAMAGE_TYPES.join('|')}) )?damage\b`,
  'i',
);
const WITH_ITS_OWN = /\bhits (?:it |1 \w+ )?with (@\d+)/;
const WITH_ANY = /\bhits (?:it |a \w+ )?with an? (melee |ranged )?(weapon )?attack\b/i;

/**
 * Offers what a trait such as Charge or Martial Advantage adds as a choice of damage on the attacks
 * that it serves. Only the GM knows when it applies, and this way a critical hit doubles it.
 */
export function withExtraDamage(actions: Action[], traits: Action[]): Action[] {
  return traits.filter(({ cue }) => cue === 'attack').reduce(withExtraFrom, actions);
}

function withExtraFrom(actions: Action[], trait: Action): Action[] {
  const [sentence] = splitFirst(plainWording(trait.text));
  const [, amount = '', typeWord] = EXTRA.exec(sentence) ?? [];
  const dice = diceOf(amount);
  if (!dice) return actions;
  const served = attacksServed(sentence, actions);

  return actions.map((action) => {
    const { damage = [], choices = [] } = action;
    const type = DAMAGE_TYPES.find((each) => each === typeWord?.toLowerCase()) ?? damage[0]?.type;
    if (!served.includes(action) || !type || wouldRepeat(action, served, actions)) return action;
    const choice = { label: titleOf(trait.name), damage: added(damage, { dice, type }) };
    return { ...action, choices: [...choices, choice] };
  });
}

function attacksServed(sentence: string, actions: Action[]): Action[] {
  const attacks = actions.filter(({ toHit, damage }) => toHit !== undefined && damage);
  const own = WITH_ITS_OWN.exec(shorthand(sentence, attacks))?.[1];
  if (own) return actionsNamed(own, attacks);
  const [words, reach, weapon] = WITH_ANY.exec(sentence) ?? [];
  if (!words) return [];
  return attacks.filter(
    ({ range, text }) =>
      (!reach || range === 'either' || range === reach.trim().toLowerCase()) &&
      !(weapon && /\bspell attack\b/i.test(text)),
  );
}

/** A multiattack takes one choice for all its attacks, and such damage is dealt once in a turn. */
function wouldRepeat(attack: Action, served: Action[], actions: Action[]): boolean {
  const titles = (list: Action[]): string[] => list.map(({ name }) => splitActionName(name).title);
  const choosers = titles([...served, ...actions.filter(({ choices }) => choices)]);
  return actions
    .flatMap(({ routines = [] }) => routines)
    .filter(({ attacks }) => attacks.some(({ action }) => titles([attack]).includes(action)))
    .map(({ attacks }) => attacks.filter(({ action }) => choosers.includes(action)))
    .some((attacks) => attacks.length > 1 || attacks.some(({ count }) => count > 1));
}

/** Parts of one type stay one roll, to be typed once. */
function added(damage: DamagePart[], extra: DamagePart): DamagePart[] {
  const place = damage.findIndex(({ type }) => type === extra.type);
  const dice = `${damage[place]?.dice}+${extra.dice}`;
  return place < 0 || diceProblem(dice)
    ? [...damage, extra]
    : damage.with(place, { ...extra, dice });
}
