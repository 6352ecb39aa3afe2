import type { Creature } from './creature';

export const IMPROVISED = 'Improvised';

/** An unremarkable body round the few numbers that the GM gave. */
export function improvise(sketch: { name: string; hp: number; ac: number; xp: number }): Creature {
  return {
    ...sketch,
    id: 'improvised',
    size: 'Medium',
    type: 'creature',
    alignment: '',
    hitDice: String(sketch.hp),
    speed: '',
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    saves: {},
    skills: {},
    defences: { immune: [], resistant: [], vulnerable: [] },
    conditionImmunities: [],
    senses: '',
    passivePerception: 10,
    languages: '',
    cr: 0,
    traits: [],
    actions: [],
    reactions: [],
    legendaryActions: [],
    source: IMPROVISED,
    licence: '',
  };
}
