// Reads what a GM typed beside the Monsters tag: "goblins, giant spiders".
import type { Denizen } from '@/lib/engine/denizens';
import { singularOf } from '@/lib/engine/plurals';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** Singular, in lower case, and without an article or a bracket. Lizard men are lizardfolk. */
function plain(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/\(.*\)/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !['a', 'an', 'the', 'some'].includes(word))
    .map(singularOf)
    .join(' ')
    .replace(/(?<=\p{L}{3}) ?(?:man|men|person|folk)$/u, 'folk');
}

export function kindsIn(detail: string): string[] {
  const kinds = detail.split(/[,;&/]|\s(?:and|or)\s/i).map((kind) => kind.trim());
  return kinds.filter((kind) => plain(kind) !== '');
}

/**
 * The closest sense that finds any. So "giants" are a type and not giant rats, and "wolves" take
 * in dire wolves but not wolf spiders.
 */
export function creaturesOfKind(
  kind: string,
  creatures: readonly CreatureSummary[],
  denizens: readonly Denizen[],
): CreatureSummary[] {
  const wanted = ` ${plain(kind)}`;
  const called = denizens.filter(({ kinds }) => kinds.some((each) => ` ${plain(each)}` === wanted));
  const senses: ((creature: CreatureSummary) => boolean)[] = [
    ({ type }) => ` ${plain(type)}` === wanted,
    ({ id, name }) =>
      ` ${plain(name)}`.endsWith(wanted) || called.some(({ creatureId }) => creatureId === id),
    ({ name }) => ` ${plain(name)} `.includes(`${wanted} `),
  ];
  return senses.map((sense) => creatures.filter(sense)).find(({ length }) => length > 0) ?? [];
}
