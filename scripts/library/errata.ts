import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import errata from '@/content/fifth/errata.json';
import { monsterSchema, type SrdMonster } from './srd-package';

const SECTIONS = ['special_abilities', 'actions', 'reactions', 'legendary_actions'] as const;
const NOT_IN_THE_SRD = /^(?:Variant:|Lair Actions$)/;

/** Mends the monsters in place, and returns those that belong to the SRD. */
export function applyErrata(monsters: SrdMonster[]): SrdMonster[] {
  const find = (name: string): SrdMonster =>
    monsters.find((monster) => monster.name === name) ?? stale(name);

  for (const monster of monsters) {
    for (const section of SECTIONS) {
      monster[section] = monster[section].filter(({ name }) => !NOT_IN_THE_SRD.test(name));
    }
    mendDeafened(monster);
  }
  for (const { creature, field, right } of errata.figures) {
    const key = monsterSchema.keyof().parse(field);
    if (isDeepStrictEqual(find(creature)[key], right)) stale(`${creature}, ${field}`);
    Object.assign(find(creature), { [key]: monsterSchema.shape[key].parse(right) });
  }
  for (const { creature, conditions } of errata.missingImmunities) {
    for (const name of conditions) addTo(find(creature).condition_immunities, { name }, creature);
  }
  for (const { creature, skill, bonus } of errata.missingSkills) {
    addTo(find(creature).proficiencies, { name: `Skill: ${skill}`, value: bonus }, creature);
  }
  // The package lacks a whole section, which another creature has word for word.
  for (const { creature, section, sameAs } of errata.omissions) {
    const key = z.enum(SECTIONS).parse(section);
    if (find(creature)[key].length > 0) stale(`${creature}, ${section}`);
    find(creature)[key] = structuredClone(find(sameAs)[key]);
  }
  for (const { creature, action, sameAs } of errata.missingActions) {
    const isIt = ({ name }: { name: string }): boolean => name === action;
    const entry = find(sameAs).actions.find(isIt);
    if (!entry || find(creature).actions.some(isIt)) stale(`${creature}, ${action}`);
    find(creature).actions.push(structuredClone(entry));
  }
  for (const { creature, wrong, right } of errata.slips) {
    const entries = SECTIONS.flatMap((section) => find(creature)[section]);
    if (!entries.some(({ name, desc }) => name === wrong || desc.includes(wrong)))
      stale(`${creature}, "${wrong}"`);
    for (const entry of entries) {
      if (entry.name === wrong) entry.name = right;
      else entry.desc = entry.desc.replaceAll(wrong, right);
    }
  }
  const leftOut = errata.notInTheSrd.map(find);
  return monsters.filter((monster) => !leftOut.includes(monster));
}

/** The package cuts a condition short; the lines that complete it are in our own words. */
export function linesMissingFrom(condition: string): string[] {
  const additions: Record<string, string[]> = errata.conditionAdditions;
  return additions[condition] ?? [];
}

/** A stat block lists these in alphabetical order. */
function addTo<Entry extends { name: string }>(
  list: Entry[],
  entry: Entry,
  creature: string,
): void {
  if (list.some(({ name }) => name === entry.name)) stale(`${creature}, ${entry.name}`);
  list.push(entry);
  list.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Wherever the SRD has "deafened", the package repeats "Blinded". */
function mendDeafened({ condition_immunities: immunities }: SrdMonster): void {
  const [, repeat] = immunities.filter(({ name }) => name === 'Blinded');
  if (repeat) repeat.name = 'Deafened';
}

function stale(what: string): never {
  throw new Error(`An entry in content/fifth/errata.json no longer applies: ${what}.`);
}
