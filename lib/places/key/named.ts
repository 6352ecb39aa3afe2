// "Light", "guard" and "help" are all in the rules, so a name counts only where it is marked as one.
import type { Nodes } from 'mdast';
import { groupBy } from '@/lib/engine/grouping';
import { sameName } from '@/lib/engine/words';
import { textOfNode } from '@/lib/prep/markdown';
import { folded } from '@/lib/prep/rank-by-name';
import { PARTS, type EntryPart } from './parts';

export const CREATURE = 'Creature';

/** A creature, or an entry of the rules. */
export interface Term {
  /** What "I know this" is stored under. */
  key: string;
  /** "Creature", "Spell", "Condition". */
  kind: string;
  name: string;
  creatureId?: string;
}

export interface Glossary {
  terms: Term[];
  byName: ReadonlyMap<string, Term[]>;
  byCreatureId: ReadonlyMap<string, Term>;
}

/** A stat block or a spell would push the rest of the key out of sight, so it goes at the foot. */
export function isLong({ kind }: Term): boolean {
  return kind === CREATURE || kind === 'Spell';
}

export function glossaryOf(
  creatures: readonly { id: string; name: string }[],
  entries: readonly { kind: string; name: string }[],
): Glossary {
  const beings = creatures.map(({ id, name }) => ({
    key: `creature:${id}`,
    kind: CREATURE,
    name,
    creatureId: id,
  }));
  const rules = entries.map(({ kind, name }) => ({ key: folded(`${kind}:${name}`), kind, name }));
  const terms: Term[] = [...beings, ...rules];
  const byName = groupBy(terms, ({ name }) => folded(name));
  return { terms, byName, byCreatureId: new Map(beings.map((term) => [term.creatureId, term])) };
}

const COUNT = /^(?:\d[\dd+-]*|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve) /;
const SINGULARS: [RegExp, string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/men$/, 'man'],
];

/** Where a creature and a rule share a name, bold means the creature and italics the rule. */
function termMarked(words: string, isBold: boolean, { byName }: Glossary): Term | undefined {
  const written = folded(words)
    .replace(/[.,:;!]+$/, '')
    .trim();
  const bare = written.replace(COUNT, '');
  const names = [written, bare, ...SINGULARS.map(([end, stem]) => bare.replace(end, stem))];
  const terms = names.flatMap((name) => byName.get(name) ?? []);
  return terms.find(({ kind }) => (kind === CREATURE) === isBold) ?? terms[0];
}

const SUFFERED = /\b(?:is|are|be|becomes?|falls?|lands?|knocked|left) (?=(\p{L}+))/giu;

/** "Is restrained" needs no marking. "A poisoned needle" is only a needle. */
function conditionsIn(text: string, { byName }: Glossary): Term[] {
  return [...text.matchAll(SUFFERED)]
    .flatMap(([, word = '']) => byName.get(folded(word)) ?? [])
    .filter(({ kind }) => kind === 'Condition');
}

function termsUnder(node: Nodes, glossary: Glossary, titles: ReadonlySet<Nodes>): Term[] {
  if (node.type === 'text') return conditionsIn(node.value, glossary);
  if (node.type === 'recordLink') return [glossary.byCreatureId.get(node.target) ?? []].flat();
  const isMarked = (node.type === 'strong' || node.type === 'emphasis') && !titles.has(node);
  const words = isMarked && textOfNode({ type: 'paragraph', children: node.children });
  const term = words && termMarked(words, node.type === 'strong', glossary);
  if (term) return [term];
  if (!('children' in node)) return [];
  return node.children.flatMap((child) => termsUnder(child, glossary, titles));
}

/** A feature called "Skeleton" is a heap of bones, and no monster. */
function featureNames({ name, blocks }: EntryPart): Set<Nodes> {
  if (!sameName(name, PARTS.features)) return new Set();
  const firstLines = blocks
    .flatMap((block) =>
      block.type === 'text' && block.node.type === 'list' ? block.node.children : [],
    )
    .map((item) => item.children[0]);
  return new Set(
    firstLines.flatMap((line) => (line?.type === 'paragraph' && line.children[0]) || []),
  );
}

function termsIn(part: EntryPart, glossary: Glossary): Term[] {
  const titles = featureNames(part);
  return part.blocks.flatMap((block) => {
    if (block.type === 'placed') return glossary.byCreatureId.get(block.id) ?? [];
    return block.type === 'text' ? termsUnder(block.node, glossary, titles) : [];
  });
}

/** What each part is the first to name. Words that are read aloud name nothing. */
export function termsByPart(parts: readonly EntryPart[], glossary: Glossary): Term[][] {
  const met = new Set<string>();
  return parts.map((part) =>
    termsIn(part, glossary).filter(({ key }) => !met.has(key) && met.add(key)),
  );
}
