import { formatNumber } from '@/lib/engine/words';
import type { Action, Creature, Defence } from './creature';
import { formatCr } from './experience';

// The wording of a stat block, shared by the page and the command line.

/** "Small humanoid (goblinoid), neutral evil". */
export function kindLine({ size, type, subtype, alignment }: Creature): string {
  const kind = [size, type, subtype && `(${subtype})`].filter(Boolean).join(' ');
  return alignment ? `${kind}, ${alignment}` : kind;
}

export function challengeLine({ cr, xp }: Creature): string {
  return `${formatCr(cr)} (${formatNumber(xp)} XP)`;
}

/** The lines between the skills and the challenge rating, leaving out any that are empty. */
export function detailLines(creature: Creature): { label: string; text: string }[] {
  const { defences, conditionImmunities, senses, passivePerception, languages } = creature;
  const perception = `passive Perception ${passivePerception}`;
  return [
    { label: 'Vulnerable', text: defenceList(defences.vulnerable) },
    { label: 'Resistant', text: defenceList(defences.resistant) },
    { label: 'Immune', text: defenceList(defences.immune) },
    { label: 'Cannot be', text: conditionImmunities.map(asAdjective).join(', ') },
    { label: 'Senses', text: senses ? `${senses}, ${perception}` : perception },
    { label: 'Languages', text: languages },
  ].filter(({ text }) => text);
}

export function actionSections(creature: Creature): { title: string; actions: Action[] }[] {
  return [
    { title: 'Traits', actions: creature.traits },
    { title: 'Actions', actions: creature.actions },
    { title: 'Bonus actions', actions: creature.bonusActions ?? [] },
    { title: 'Reactions', actions: creature.reactions },
    { title: 'Legendary actions', actions: creature.legendaryActions },
    { title: 'Lair actions', actions: creature.lairActions ?? [] },
  ].filter(({ actions }) => actions.length > 0);
}

/** "Bite (Recharge 6)" is the title "Bite" with the limit "Recharge 6". */
export function splitActionName(name: string): { title: string; limit?: string } {
  const [, title, limit] = /^(.+?) \(([^()]+)\)$/.exec(name) ?? [];
  return title ? { title, limit } : { title: name };
}

/** Plain types come first; each longer entry has commas of its own, so it follows a semicolon. */
export function writeDefences(texts: readonly string[]): string {
  const plain = texts.filter((text) => !text.includes(' ')).join(', ');
  return [plain, ...texts.filter((text) => text.includes(' '))].filter(Boolean).join('; ');
}

function defenceList(defences: Defence[]): string {
  return writeDefences(defences.map(({ text }) => text));
}

function asAdjective(condition: string): string {
  return condition === 'exhaustion' ? 'exhausted' : condition;
}
