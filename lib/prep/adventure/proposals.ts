// Proposals are never stored. They are worked out from the imported text, less those dealt with.
import type { Rulebook } from '@/lib/engine/rule-set';
import { isSame } from '../change';
import { parsePage, placedIds, READ_SLOTS, sourceOf, textOfNode } from '../markdown';
import type { Block, Span, TextBlock } from '../markdown';
import { fingerprint } from '../readiness/fingerprint';
import type { PrepRecord } from '../records';
import type { Check } from '../records/check';
import type { RosterLine } from '../records/planned-fight';
import type { Prize } from '../records/reward';
import { placedOfKind } from '../session-edits';
import { namesIn, type SessionPrep } from '../session-prep';
import type { Bestiary } from './bestiary';
import { clipped, LONGEST_LINE, LONGEST_NAME, passagesOf, type Passage } from './passage';
import { checksIn } from './read-checks';
import { countedFoesIn, foesIn, type Foes } from './read-foes';
import { prizeIn } from './read-prize';
import { fightName, rosterOf } from './roster-of-foes';
import { isSpokenQuote } from './quotes';

export type Offer =
  | { kind: 'scene'; note: string }
  | { kind: 'readAloud' }
  | { kind: 'fight'; foes: Foes[]; roster: RosterLine[] }
  | { kind: 'check'; check: Omit<Check, 'id'> }
  | { kind: 'reward'; prize: Prize };

export type Proposal = Offer & {
  /** Kept in the session's `dismissed` once it is dealt with, so part of the stored format. */
  keys: string[];
  name: string;
  /** The scene or heading that it stands under. */
  place: string;
  /** The words that it comes from. */
  from: string;
  /** What it replaces, or else stands under. */
  span: Span;
};

export interface Reader {
  rules: Rulebook;
  bestiary: Bestiary;
}

/** An imported block, with the records that stand directly under it. */
interface Source {
  block: TextBlock;
  key: string;
  passages: Passage[];
  under: PrepRecord[];
}

/** From one scene or heading to the next. */
interface Part {
  slot: string;
  name: string;
  sources: Source[];
}

const PROPOSAL_KEY = 'proposal:';

const SCENE_DEPTH = 3;
const ASPECTS = /^(?:area )?aspects: */i;
const CAST = /^(?:monsters|creatures|foes|enemies):/i;
/** These sum an adventure up, and would give each of its fights a second time. */
const SLOTS_WITHOUT_PLAY: readonly string[] = [READ_SLOTS.purpose, READ_SLOTS.behind];

function isSceneHeading(block: Block): boolean {
  return block.type === 'text' && block.node.type === 'heading' && block.node.depth <= SCENE_DEPTH;
}

function partsOf({ prepRead: { markdown, imported }, records }: SessionPrep): Part[] {
  const [isImported, nameOf] = [new Set(imported), namesIn(records)];
  const seen = new Map<string, number>();
  const parts: Part[] = [];
  for (const { name: slot, blocks } of parsePage(markdown)) {
    parts.push({ slot, name: '', sources: [] });
    let above: Source | undefined;
    for (const block of blocks) {
      const record = block.type === 'placed' ? records.get(block.id) : undefined;
      if (record?.kind === 'scene') parts.push({ slot, name: record.name, sources: [] });
      else if (record) above?.under.push(record);
      if (block.type !== 'placed' || record?.kind === 'scene') above = undefined;
      if (block.type !== 'text') continue;
      if (isSceneHeading(block)) {
        const name = clipped(textOfNode(block.node, nameOf), LONGEST_NAME);
        parts.push({ slot, name, sources: [] });
      }
      const print = fingerprint(sourceOf(markdown, block));
      if (!isImported.has(print) || block.node.type === 'code') continue;
      seen.set(print, (seen.get(print) ?? 0) + 1);
      const key = `${PROPOSAL_KEY}${print}-${seen.get(print)}`;
      above = { block, key, passages: passagesOf(block.node, nameOf), under: [] };
      parts.at(-1)?.sources.push(above);
    }
  }
  return parts;
}

function textOf({ passages }: Source): string {
  return passages.map(({ text }) => text).join(' ');
}

function sceneOf({ slot, name, sources: [head, next] }: Part): Proposal[] {
  if (slot !== READ_SLOTS.scenes || !name || !head || !isSceneHeading(head.block)) return [];
  const line = next?.block.line === head.block.line + 2 ? textOf(next) : '';
  const hasNote = next && ASPECTS.test(line) && line.length <= LONGEST_LINE;
  const span = { ...head.block, end: (hasNote ? next : head).block.end };
  const note = hasNote ? line.replace(ASPECTS, '') : '';
  return [
    { kind: 'scene', keys: [`${head.key}:scene`], name, note, place: name, from: name, span },
  ];
}

function fightOf(part: Part, foesOf: (source: Source) => Foes[], { bestiary }: Reader): Proposal[] {
  const found = part.sources
    .map((source) => ({ source, foes: foesOf(source) }))
    .filter(({ foes }) => foes.length > 0);
  const foes = found.flatMap((each) => each.foes);
  const roster = rosterOf(foes, bestiary);
  const first = found[0]?.source;
  if (!first || roster.length === 0) return [];
  const keys = found.map(({ source }) => `${source.key}:fight`);
  const name = part.name || fightName(foes);
  const from = textOf(first);
  return [{ kind: 'fight', keys, name, foes, roster, place: part.name, from, span: first.block }];
}

function rollsOf({ passive, attempt, springs, save }: Omit<Check, 'id'>): unknown {
  return [passive, attempt, springs, save];
}

function inBlock(source: Source, place: string, { rules }: Reader): Proposal[] {
  const { block, key, passages, under } = source;
  const here = { place, span: block };
  if (isSpokenQuote(block.node)) {
    const from = textOf(source);
    return [{ ...here, kind: 'readAloud', keys: [`${key}:box`], name: clipped(from, 40), from }];
  }
  const checks = passages
    .flatMap(({ text }) => checksIn(text, clipped(place, 100), rules))
    .flatMap(({ check, sentence: from }, nth): Proposal[] => {
      const isMade = under.some((it) => it.kind === 'check' && isSame(rollsOf(it), rollsOf(check)));
      const keys = [`${key}:check${nth}`];
      return isMade ? [] : [{ ...here, kind: 'check', keys, name: check.name, check, from }];
    });
  const rewards = passages
    .flatMap(({ text }) => prizeIn(text, rules) ?? [])
    .flatMap(({ prize, words: from }, nth): Proposal[] => {
      const isMade = under.some(
        (it) => it.kind === 'reward' && it.coin === prize.coin && it.xp === prize.xp,
      );
      const name = clipped(place ? `${place}: reward` : 'Reward', LONGEST_NAME);
      const keys = [`${key}:reward${nth}`];
      return isMade ? [] : [{ ...here, kind: 'reward', keys, name, prize, from }];
    });
  return [...checks, ...rewards];
}

function headcount(roster: readonly RosterLine[]): string {
  const heads = roster.flatMap(({ creatureId, count }) =>
    /^\d+$/.test(count) ? Array<string>(Number(count)).fill(creatureId) : `${count} ${creatureId}`,
  );
  return heads.sort().join();
}

/** Each adventure marks its foes in one way, which the whole of it shows. */
function foeReaderFor(parts: readonly Part[], { bestiary }: Reader): (passage: Passage) => Foes[] {
  const passages = parts.flatMap(({ sources }) => sources.flatMap((source) => source.passages));
  // Its list of monsters tells them from other bold words, whatever the bestiary has.
  const lists = passages.flatMap(({ text }) => (CAST.test(text) ? text.toLowerCase() : []));
  const cast = lists.join();
  const isInBestiary = (name: string): boolean => bestiary.idOf(name) !== undefined;
  const isCreature = (name: string): boolean => isInBestiary(name) || cast.includes(` ${name}`);
  const inBold = (passage: Passage): Foes[] => foesIn(passage, { isCreature });
  if (passages.some((passage) => inBold(passage).length > 0)) return inBold;
  return (passage) => countedFoesIn(passage, { isCreature: isInBestiary });
}

/** What the prep read's imported text could become, in the order of the page. */
export function proposalsOf(prep: SessionPrep, reader: Reader): Proposal[] {
  if (prep.prepRead.imported.length === 0) return [];
  const dealtWith = new Set(prep.session.dismissed);
  const parts = partsOf(prep);
  const read = foeReaderFor(parts, reader);
  const foesOf = ({ block, key, passages: own, under }: Source): Foes[] => {
    const isMade = dealtWith.has(`${key}:fight`) || under.some(({ kind }) => kind === 'fight');
    if (isMade || isSpokenQuote(block.node)) return [];
    return own.flatMap(read);
  };
  const inRead = new Set(placedIds(prep.prepRead.markdown));
  const onlyOnSheet = new Set(
    placedOfKind(prep, 'fight').flatMap(({ id, roster }) =>
      inRead.has(id) ? [] : headcount(roster),
    ),
  );
  return parts
    .flatMap((part) => [
      ...sceneOf(part),
      ...(SLOTS_WITHOUT_PLAY.includes(part.slot) ? [] : fightOf(part, foesOf, reader)),
      ...part.sources.flatMap((source) => inBlock(source, part.name, reader)),
    ])
    .filter(({ keys }) => !keys.every((key) => dealtWith.has(key)))
    .filter((each) => each.kind !== 'fight' || !onlyOnSheet.has(headcount(each.roster)))
    .sort((a, b) => a.span.start - b.span.start);
}
