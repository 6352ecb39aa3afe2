import { creatureSchema, type Creature } from '@/lib/rulesets/fifth/creature';
import { formatCr } from '@/lib/rulesets/fifth/experience';
import { libraryOf } from '@/lib/server/library';
import { statBlockText, wrap } from './stat-block-text';

export function bestiary(name: string | undefined, options: { json?: boolean }): void {
  const library = libraryOf('fifth');
  const all = creatureSchema.array().parse(library.creatures);
  const creatures = name?.trim() ? matching(all, name) : all;
  // To a script, a search that finds nothing has still worked.
  if (options.json) {
    console.log(JSON.stringify({ creatures, attribution: library.attribution }));
    return;
  }

  const [first] = creatures;
  if (!first) {
    throw new Error(
      `No creature is called ${JSON.stringify(name)}. "tablewright bestiary" lists them.`,
    );
  }
  const body = creatures.length === 1 ? statBlockText(first) : listText(creatures);
  console.log(`${body}\n\n${wrap(library.attribution)}`);
}

/** The creature of exactly that name, or else all whose names hold each of its words. */
function matching(creatures: Creature[], name: string): Creature[] {
  const words = wordsOf(name);
  if (words.length === 0) return [];
  const exact = creatures.filter((each) => wordsOf(each.name).join() === words.join());
  if (exact.length > 0) return exact;
  return creatures.filter((each) =>
    words.every((word) => wordsOf(each.name).join().includes(word)),
  );
}

function wordsOf(name: string): string[] {
  return (
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function listText(creatures: Creature[]): string {
  const width = Math.max(...creatures.map(({ name }) => name.length));
  const row = (name: string, figures: (string | number)[], kind: string): string =>
    `${name.padEnd(width)}${figures.map((figure) => String(figure).padStart(5)).join('')}  ${kind}`;
  return [
    row('Name', ['CR', 'AC', 'HP'], 'Kind'),
    ...creatures.map(({ name, cr, ac, hp, size, type }) =>
      row(name, [formatCr(cr), ac, hp], `${size} ${type}`),
    ),
  ].join('\n');
}
