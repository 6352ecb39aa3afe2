import { signed } from '@/lib/dice';
import type { Tweakable } from '@/lib/engine/reskin/contract';
import {
  chosenValue,
  distinctList,
  shiftValue,
  textValue,
  wholeValue,
} from '@/lib/engine/reskin/tweak-values';
import { DAMAGE_TYPES, type Action, type Creature, type DamageType } from '../creature';
import { splitActionName } from '../describe';
import { findToHit, readAction } from '../reader';
import { everyAction, withEveryAction } from './every-action';
import { withEveryPart } from './every-part';

// A tweak changes an action's prose along with the numbers read from it, so the two always agree.

const SAVE_DC = new RegExp(
  [
    String.raw`(?<=\b(?:save|saving throw)[*_]*[,:]?[*_]*\s\(?DC:?\s?)\d+`,
    String.raw`(?<=\bDC\s?)\d+(?=[*_]*\s\w+(?: or \w+)?\s(?:saving\sthrow|save)\b)`,
  ].join('|'),
  'gi',
);

function withToHit(action: Action, shift: number): Action {
  return withEveryPart(action, {
    toHit: (bonus) => bonus + shift,
    text: (text) =>
      findToHit(text).reduceRight(
        (prose, { start, end, bonus }) =>
          prose.slice(0, start) + signed(bonus + shift) + prose.slice(end),
        text,
      ),
  });
}

function withSaveDc(action: Action, shift: number): Action {
  const shifted = (dc: number): number => Math.max(1, dc + shift);
  return withEveryPart(action, {
    dc: shifted,
    text: (text) => text.replace(SAVE_DC, (dc) => String(shifted(Number(dc)))),
  });
}

function withDamageType(action: Action, from: DamageType | undefined, to: DamageType): Action {
  if (!from) return action;
  // Only damage that follows an amount is dealt. "If it takes fire damage" is suffered.
  const dealt = new RegExp(
    String.raw`(?<=[\d)] )${from}\b|(?<=[\d)] \w+ or )${from}(?= damage)`,
    'gi',
  );
  return withEveryPart(action, {
    damage: (part) => (part.type === from ? { ...part, type: to } : part),
    text: (text) => text.replace(dealt, to),
  });
}

/** A trait such as Charge has the type of the attack that it adds to. */
function weaponType(action: Action, { actions }: Creature): DamageType | undefined {
  const { title } = splitActionName(action.name);
  const served = actions.find(({ choices }) => choices?.some(({ label }) => label === title));
  const { toHit, damage } = (action.cue && served) ?? action;
  return toHit === undefined ? undefined : damage?.[0]?.type;
}

function damageTypeNamed(word: string): DamageType {
  return chosenValue(word, 'A damage type', DAMAGE_TYPES);
}

export const TWEAKABLE: Tweakable<Creature>[] = [
  {
    figure: 'ac',
    name: 'AC',
    example: '15',
    read: ({ ac }) => String(ac),
    apply: (creature, tweak) => ({ ...creature, ac: wholeValue(tweak, 'AC', 0, 99) }),
  },
  {
    figure: 'hp',
    name: 'HP',
    example: '30',
    read: ({ hp }) => String(hp),
    apply(creature, tweak) {
      const hp = wholeValue(tweak, 'HP', 1, 9999);
      // A table that rolls hit points would otherwise never meet the tweak.
      return { ...creature, hp, hitDice: String(hp) };
    },
  },
  {
    figure: 'speed',
    name: 'Speed',
    example: '30 ft., climb 30 ft.',
    read: ({ speed }) => speed,
    apply(creature, tweak) {
      const speed = textValue(tweak, 'Give a speed, such as 40 ft.');
      return { ...creature, speed: /^\d+$/.test(speed) ? `${speed} ft.` : speed };
    },
  },
  {
    figure: 'toHit',
    name: 'To hit',
    example: '+2',
    read: (creature) =>
      distinctList(
        everyAction(creature).flatMap(({ toHit }) => (toHit === undefined ? [] : signed(toHit))),
      ),
    apply(creature, tweak) {
      const shift = shiftValue(tweak, 'To hit');
      return withEveryAction(creature, (action) => withToHit(action, shift));
    },
  },
  {
    figure: 'saveDc',
    name: 'Save DC',
    example: '+1',
    read: (creature) =>
      distinctList(everyAction(creature).flatMap(({ text }) => text.match(SAVE_DC) ?? [])),
    apply(creature, tweak) {
      const shift = shiftValue(tweak, 'A save');
      return withEveryAction(creature, (action) => withSaveDc(action, shift));
    },
  },
  {
    figure: 'damageType',
    name: 'Damage type',
    example: 'cold, or fire to cold',
    read: (creature) =>
      distinctList(
        everyAction(creature)
          .flatMap((action) => action.options ?? action)
          .flatMap(({ damage = [], save }) => [...damage, ...(save?.damage ?? [])])
          .map(({ type }) => type),
      ),
    apply(creature, { value }) {
      const [, first, second = value] = /^(\w+) to (\w+)$/i.exec(value) ?? [];
      const from = first ? damageTypeNamed(first) : undefined;
      const to = damageTypeNamed(second);
      return withEveryAction(creature, (each) =>
        withDamageType(each, from ?? weaponType(each, creature), to),
      );
    },
  },
  {
    figure: 'resistance',
    name: 'Resists',
    example: 'fire',
    choices: DAMAGE_TYPES,
    read: () => '',
    apply(creature, { value }) {
      const type = damageTypeNamed(value);
      const added = { text: type, types: [type], nonmagicalOnly: false };
      const resistant = [...creature.defences.resistant.filter(({ text }) => text !== type), added];
      return { ...creature, defences: { ...creature.defences, resistant } };
    },
  },
  {
    figure: 'trait',
    name: 'Added trait',
    example: 'It sheds dim light for 10 ft.',
    read: () => '',
    apply(creature, tweak) {
      const trait = readAction(tweak.label, textValue(tweak, 'Say what the trait does.'), 'traits');
      return { ...creature, traits: [...creature.traits, trait] };
    },
  },
];
