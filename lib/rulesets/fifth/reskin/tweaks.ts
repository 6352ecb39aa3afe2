import { signed } from '@/lib/dice';
import type { Tweakable } from '@/lib/engine/reskin/contract';
import {
  chosenValue,
  distinctList,
  shiftValue,
  textValue,
  wholeValue,
} from '@/lib/engine/reskin/tweak-values';
import {
  DAMAGE_TYPES,
  type Action,
  type Creature,
  type DamagePart,
  type DamageType,
} from '../creature';
import { findToHit } from '../reader';
import { everyAction, withEveryAction } from './every-action';

// A tweak changes an action's prose along with the numbers read from it, so the two always agree.

const SAVE_DC = /(?<=\bsave DC )\d+|(?<=\bDC )\d+(?= \w+(?: or \w+)? saving throw)/g;

function withToHit(action: Action, shift: number): Action {
  const text = findToHit(action.text).reduceRight(
    (prose, { start, end, bonus }) =>
      prose.slice(0, start) + signed(bonus + shift) + prose.slice(end),
    action.text,
  );
  return { ...action, text, ...(action.toHit !== undefined && { toHit: action.toHit + shift }) };
}

function withSaveDc(action: Action, shift: number): Action {
  const { save } = action;
  const shifted = (dc: number): number => Math.max(1, dc + shift);
  const text = action.text.replace(SAVE_DC, (dc) => String(shifted(Number(dc))));
  return { ...action, text, ...(save && { save: { ...save, dc: shifted(save.dc) } }) };
}

function withDamageType(action: Action, from: DamageType | undefined, to: DamageType): Action {
  if (!from) return action;
  const swap = (parts: DamagePart[]): DamagePart[] =>
    parts.map((part) => (part.type === from ? { ...part, type: to } : part));
  const { damage, choices, save } = action;
  return {
    ...action,
    // Only damage that follows an amount is dealt. "If it takes fire damage" is suffered.
    text: action.text.replace(new RegExp(String.raw`(?<=[\d)] )${from}(?= damage)`, 'g'), to),
    ...(damage && { damage: swap(damage) }),
    ...(choices && { choices: choices.map((each) => ({ ...each, damage: swap(each.damage) })) }),
    ...(save?.damage && { save: { ...save, damage: swap(save.damage) } }),
  };
}

function weaponType({ toHit, damage }: Action): DamageType | undefined {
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
          .flatMap(({ damage = [], save }) => [...damage, ...(save?.damage ?? [])])
          .map(({ type }) => type),
      ),
    apply(creature, { value }) {
      const [, first, second = value] = /^(\w+) to (\w+)$/i.exec(value) ?? [];
      const from = first ? damageTypeNamed(first) : undefined;
      const to = damageTypeNamed(second);
      return withEveryAction(creature, (each) =>
        withDamageType(each, from ?? weaponType(each), to),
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
      const trait = { name: tweak.label, text: textValue(tweak, 'Say what the trait does.') };
      return { ...creature, traits: [...creature.traits, trait] };
    },
  },
];
