// The changes that a copy makes to its base. None of them alters the base itself.
import { isFields, lookUp, type Fields } from '@/lib/engine/fields';
import { PRINTED_ABILITIES } from '@/lib/engine/printed';
import { wholeNumberOf } from '../../figures';
import { Unreadable } from '../../reading';
import { quoted, type Notes } from '../notes';
import { withSign } from '../phrases';
import { SKILLS } from '../skills';
import {
  at,
  fieldsOf,
  itemsOf,
  numberAt,
  recordsOf,
  wordListOf,
  wordsAt,
  wordsOf,
} from '../values';
import { SIZES } from './lines';
import {
  modifierIn,
  patternOf,
  proficiencyOf,
  replacerOf,
  withEveryText,
  withVariables,
} from './rewording';
import { SPELL_CHANGES, withSpellsChanged } from './spell-mods';

const MOST_MODS = 200;
const LARGEST_COPY = 200_000;
/** What "*" stands for. */
const ENTRY_LISTS = (
  'action bonus reaction trait legendary mythic variant spellcasting ' +
  'actionHeader bonusHeader reactionHeader legendaryHeader mythicHeader'
).split(' ');
const TEXT_KEYS = ['entries', 'headerEntries', 'footerEntries'];

function placeIn(list: unknown[], wanted: unknown): number {
  const index = numberAt(wanted, 'index');
  if (index !== undefined) return index < list.length ? index : -1;
  const pattern = isFields(wanted) && patternOf(wanted.regex, wanted.flags);
  return list.findIndex((item) => {
    const name = wordsOf(at(item, 'name') ?? item);
    return pattern ? name.slice(0, 200).search(pattern) >= 0 : name === wordsOf(wanted);
  });
}

function replaced(old: unknown, { replace, items }: Fields): unknown[] | undefined {
  const place = placeIn(itemsOf(old), replace);
  return place < 0 ? undefined : itemsOf(old).toSpliced(place, 1, itemsOf(items)).flat();
}

function reworded(old: unknown, mod: Fields, keys: string[]): unknown[] {
  const change = replacerOf(mod);
  return itemsOf(old).map((entry) => {
    if (!isFields(entry)) return withEveryText(entry, change);
    const parts = keys.map((key) => [key, withEveryText(at(entry, key), change)]);
    return { ...entry, ...Object.fromEntries(parts) };
  });
}

function withTagRaised(old: unknown, tag: string, { scalar }: Fields): unknown {
  const pattern = new RegExp(String.raw`(?<=\{@${tag} )[+-]?\d+`, 'g');
  const raise = (figure: string): string => String(Number(figure) + (wholeNumberOf(scalar) ?? 0));
  return withEveryText(old, (text) => text.replace(pattern, raise));
}

function scaled(old: unknown, mod: Fields, scale: (figure: number, by: number) => number): Fields {
  const fields = Object.entries(fieldsOf(old)).map(([key, value]) => {
    const figure = wholeNumberOf(value);
    if (figure === undefined || (mod.prop !== '*' && mod.prop !== key)) return [key, value];
    return [key, Math.floor(scale(figure, Number(wordsOf(mod.scalar))))];
  });
  return Object.fromEntries(fields) as Fields;
}

/** Each gives a field's new value, or undefined if what it would change is not there. */
const FIELD_MODS: Record<string, (old: unknown, mod: Fields) => unknown> = {
  remove: () => null,
  appendStr: (old, { str, joiner }) =>
    wordListOf([old, str]).join(typeof joiner === 'string' ? joiner : ''),
  replaceTxt: (old, mod) => reworded(old, mod, mod.props ? wordListOf(mod.props) : TEXT_KEYS),
  replaceName: (old, mod) => reworded(old, mod, ['name']),
  prependArr: (old, { items }) => [...itemsOf(items), ...itemsOf(old)],
  appendArr: (old, { items }) => [...itemsOf(old), ...itemsOf(items)],
  appendIfNotExistsArr: (old, { items }) => {
    const all = [...itemsOf(old), ...itemsOf(items)];
    return [...new Map(all.map((item) => [JSON.stringify(item), item])).values()];
  },
  insertArr: (old, mod) => {
    const index = numberAt(mod, 'index') ?? -1;
    return itemsOf(old)
      .toSpliced(index < 0 ? Infinity : index, 0, itemsOf(mod.items))
      .flat();
  },
  replaceArr: replaced,
  replaceOrAppendArr: (old, mod) => replaced(old, mod) ?? [...itemsOf(old), ...itemsOf(mod.items)],
  removeArr: (old, { names, items, force }) => {
    const gone = new Set(itemsOf(names ?? items));
    const kept = itemsOf(old).filter((item) => !gone.has(at(item, 'name') ?? item));
    return kept.length < itemsOf(old).length || force ? kept : undefined;
  },
  renameArr: (old, { renames }) => {
    const names = new Map(recordsOf(renames).map((each) => [each.rename, each.with]));
    return recordsOf(old).map((entry) => ({ ...entry, name: names.get(entry.name) ?? entry.name }));
  },
  scalarAddHit: (old, mod) => withTagRaised(old ?? null, 'hit', mod),
  scalarAddDc: (old, mod) => withTagRaised(old ?? null, 'dc', mod),
  scalarAddProp: (old, mod) => scaled(old, mod, (figure, by) => figure + by),
  scalarMultProp: (old, mod) => scaled(old, mod, (figure, by) => figure * by),
};

/** `times` has 1 for proficiency and 2 for expertise. A higher bonus stands. */
function trained(monster: Fields, key: string, times: Fields): Fields {
  const bonuses = Object.entries(times).map(([name, multiple]) => {
    const ability = SKILLS.find((skill) => skill.name.toLowerCase() === name)?.ability ?? name;
    const bonus =
      modifierIn(monster, ability) + (wholeNumberOf(multiple) ?? 1) * proficiencyOf(monster);
    return [name, withSign(Math.max(bonus, numberAt(monster[key], name) ?? bonus))];
  });
  return { [key]: { ...fieldsOf(monster[key]), ...Object.fromEntries(bonuses) } };
}

function withSenses(monster: Fields, { senses }: Fields): Fields {
  let list = wordListOf(monster.senses);
  for (const sense of recordsOf(senses).slice(0, MOST_MODS)) {
    const type = wordsOf(sense.type).toLowerCase();
    const old = list.find((each) => each.toLowerCase().startsWith(type));
    if (Number(/\d+/.exec(old ?? '')?.[0]) >= (numberAt(sense, 'range') ?? 0)) continue;
    list = [...list.filter((each) => each !== old), `${type} ${wordsOf(sense.range)} ft.`];
  }
  return { senses: list };
}

function withValueAt(old: unknown, [key, ...deeper]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValueAt(at(old, key), deeper, value);
  if (Array.isArray(old)) return old.map((item, place) => (String(place) === key ? inner : item));
  return { ...fieldsOf(old), [key]: inner };
}

function allAt(names: readonly string[], times: unknown): Fields {
  return Object.fromEntries(names.map((name) => [name.toLowerCase(), times]));
}

/** Each gives the fields that it changes. */
const MONSTER_MODS: Record<string, (monster: Fields, mod: Fields) => Fields> = {
  addSenses: withSenses,
  addSaves: (monster, { saves }) => trained(monster, 'save', fieldsOf(saves)),
  addSkills: (monster, { skills }) => trained(monster, 'skill', fieldsOf(skills)),
  addAllSaves: (monster, { saves }) => trained(monster, 'save', allAt(PRINTED_ABILITIES, saves)),
  addAllSkills: (monster, { skills }) => {
    const names = SKILLS.map(({ name }) => name);
    return trained(monster, 'skill', allAt(names, skills));
  },
  maxSize: (monster, { max }) => {
    const order = Object.keys(SIZES);
    const fitting = wordListOf(monster.size).filter(
      (size) => order.indexOf(size) <= order.indexOf(wordsOf(max)),
    );
    return { size: fitting.length > 0 ? fitting : max };
  },
};

function changesBy(monster: Fields, key: string, mod: Fields): Fields | undefined {
  const mode = wordsOf(mod.mode);
  if (mode === 'setProp') {
    const path = [key === '_' ? '' : key, ...wordsAt(mod, 'prop').split('.', 8)].filter(Boolean);
    return fieldsOf(withValueAt(monster, path, mod.value));
  }
  const spellChange = lookUp(SPELL_CHANGES, mode);
  if (spellChange) return withSpellsChanged(monster, mod, spellChange);
  const whole = lookUp(MONSTER_MODS, mode);
  if (whole) return whole(monster, mod);
  const value = lookUp(FIELD_MODS, mode)?.(at(monster, key), mod);
  return value === undefined ? undefined : { [key]: value };
}

export function withMods(base: Fields, mods: Fields, notes: Notes): Fields {
  const isLast = (key: string): number => ['_', '*'].indexOf(key);
  const steps = Object.entries(mods)
    .toSorted(([a], [b]) => isLast(a) - isLast(b))
    .flatMap(([key, list]) => itemsOf(list).map((mod) => ({ key, mod })));
  if (steps.length > MOST_MODS) throw new Unreadable(`It makes more than ${MOST_MODS} changes.`);
  let monster = base;
  for (const step of steps) {
    const mod = isFields(step.mod) ? fieldsOf(withVariables(step.mod, base)) : { mode: step.mod };
    const keys = step.key === '*' ? ENTRY_LISTS.filter((key) => monster[key]) : [step.key];
    for (const key of keys) {
      const changes = changesBy(monster, key, mod);
      if (!changes)
        notes.add(`Its change to ${quoted(key)} (${quoted(mod.mode)}) could not be made.`);
      monster = { ...monster, ...changes };
    }
    // Copies of copies could otherwise double at every step.
    if (JSON.stringify(monster).length > LARGEST_COPY) {
      throw new Unreadable('As a copy, it comes to more than 200,000 characters.');
    }
  }
  return monster;
}
