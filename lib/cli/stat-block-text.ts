import { signed } from '@/lib/dice';
import { ABILITIES, abilityModifier, shortAbilityName } from '@/lib/rulesets/fifth/creature';
import type { Creature } from '@/lib/rulesets/fifth/creature';
import {
  actionSections,
  challengeLine,
  detailLines,
  kindLine,
} from '@/lib/rulesets/fifth/describe';

const WIDTH = 80;
const LABEL_WIDTH = 14;

/** A 5e stat block for a terminal. */
export function statBlockText(creature: Creature): string {
  const { ac, acNote, hp, hitDice, speed } = creature;
  const vitals = [
    line('Armour Class', acNote ? `${ac} (${acNote})` : String(ac)),
    line('Hit points', `${hp} (${hitDice})`),
    line('Speed', speed),
  ];
  const sections = actionSections(creature).map(({ title, actions }) => [
    title.toUpperCase(),
    ...actions.map(({ name, text }) => wrap(`${name}. ${text}`, '  ')),
  ]);
  const heading = [creature.name, kindLine(creature)];
  return [heading, vitals, abilityLines(creature), statLines(creature), ...sections]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** Breaks text at spaces to fit a terminal, and indents every line but the first. */
export function wrap(text: string, indent = ''): string {
  const fits = new RegExp(String.raw`\S.{0,${WIDTH - indent.length - 1}}(?=\s|$)|\S+`, 'g');
  return (text.match(fits) ?? []).join(`\n${indent}`);
}

function abilityLines({ abilities }: Creature): string[] {
  const names = ABILITIES.map((ability) => ability.toUpperCase());
  const scores = ABILITIES.map(
    (ability) => `${abilities[ability]} (${signed(abilityModifier(abilities[ability]))})`,
  );
  return [names, scores].map((cells) =>
    cells
      .map((cell) => cell.padEnd(10))
      .join('')
      .trimEnd(),
  );
}

function statLines(creature: Creature): string[] {
  const saves = ABILITIES.flatMap((ability) => {
    const bonus = creature.saves[ability];
    return bonus === undefined ? [] : `${shortAbilityName(ability)} ${signed(bonus)}`;
  });
  const skills = Object.entries(creature.skills).map(([name, bonus]) => `${name} ${signed(bonus)}`);
  return [
    { label: 'Saves', text: saves.join(', ') },
    { label: 'Skills', text: skills.join(', ') },
    ...detailLines(creature),
    { label: 'Challenge', text: challengeLine(creature) },
  ].flatMap(({ label, text }) => (text ? line(label, text) : []));
}

function line(label: string, text: string): string {
  return label.padEnd(LABEL_WIDTH) + wrap(text, ' '.repeat(LABEL_WIDTH));
}
