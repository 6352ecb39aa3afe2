// From version 4 an item has activities. An older item is given the ones that it would migrate to.
import { isFields, type Fields } from '@/lib/engine/fields';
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

const ATTACK_TYPE = /^([mr])([ws])ak$/;
/** What an activity takes from its item unless it overrides it. */
const SHARED = ['activation', 'range', 'target', 'duration'];

export function hasProperty(item: Fields, code: string): boolean {
  const properties = at(item, 'system.properties');
  return Array.isArray(properties) ? properties.includes(code) : at(properties, code) === true;
}

function olderPart(part: unknown): Fields {
  const [formula, type] = itemsOf(part);
  return { custom: { enabled: true, formula }, types: itemsOf(type) };
}

function olderActivities(system: Fields): Fields[] {
  const actionType = wordsOf(system.actionType);
  const parts = itemsOf(at(system.damage, 'parts')).map(olderPart);
  const common = {
    isOlder: true,
    activation: { type: at(system.activation, 'type'), value: at(system.activation, 'cost') },
    consumption: {
      targets: [{ ...fieldsOf(system.consume), value: at(system.consume, 'amount') }],
    },
    range: system.range,
    ability: system.ability,
  };
  const [, reach, kind] = ATTACK_TYPE.exec(actionType) ?? [];
  const attack = {
    ability: system.ability,
    bonus: at(system.attack, 'bonus') ?? system.attackBonus,
    flat: at(system.attack, 'flat'),
    type: {
      value: reach === 'm' ? 'melee' : 'ranged',
      classification: kind === 'w' ? 'weapon' : 'spell',
    },
  };
  const scaling = wordsAt(system, 'save.scaling');
  const save = {
    ability: at(system.save, 'ability'),
    dc: {
      calculation: scaling === 'spell' ? 'spellcasting' : scaling.replace('flat', ''),
      formula: at(system.save, 'dc'),
    },
  };
  const activities = [
    ...(reach ? [{ ...common, type: 'attack', attack, damage: { parts } }] : []),
    ...(save.ability
      ? [{ ...common, type: 'save', save, damage: { parts: reach ? [] : parts } }]
      : []),
    ...(actionType === 'heal' ? [{ ...common, type: 'heal', healing: parts[0] }] : []),
  ];
  const type = parts.length > 0 ? 'damage' : 'utility';
  return activities.length > 0 ? activities : [{ ...common, type, damage: { parts } }];
}

export function activitiesOf(item: Fields): Fields[] {
  const system = fieldsOf(item.system);
  if (typeof system.activities !== 'object') return olderActivities(system);
  const inherited = (activity: Fields): Fields => {
    const keys = SHARED.filter((key) => isFields(system[key]) && !at(activity[key], 'override'));
    const given = (key: string): Fields =>
      Object.fromEntries(Object.entries(fieldsOf(system[key])).filter(([, value]) => value));
    return Object.fromEntries(
      keys.map((key) => [key, { ...fieldsOf(activity[key]), ...given(key) }]),
    );
  };
  const riders = new Set(wordListOf(at(item, 'flags.dnd5e.riders.activity')));
  return recordsOf(Object.values(system.activities ?? {}))
    .filter((activity) => !riders.has(wordsOf(activity._id)))
    .toSorted((a, b) => (numberAt(a, 'sort') ?? 0) - (numberAt(b, 'sort') ?? 0))
    .map((activity) => ({ ...activity, ...inherited(activity) }));
}
