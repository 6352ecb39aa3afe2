// Reads what a GM typed beside the Monsters tag: "goblins, giant spiders".
import { singularOf } from '@/lib/engine/plurals';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** Singular, in lower case, and without an article or a bracket. */
function plain(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/\(.*\)/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !['a', 'an', 'the', 'some'].includes(word))
    .map(singularOf)
    .join(' ');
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
): CreatureSummary[] {
  const wanted = ` ${plain(kind)}`;
  const senses: ((creature: CreatureSummary) => boolean)[] = [
    ({ type }) => ` ${plain(type)}` === wanted,
    ({ name }) => ` ${plain(name)}`.endsWith(wanted),
    ({ name }) => ` ${plain(name)} `.includes(`${wanted} `),
  ];
  return senses.map((sense) => creatures.filter(sense)).find(({ length }) => length > 0) ?? [];
}
