// Proposals are never stored. They are worked out from the imported text, less those dealt with.
import type { Rulebook } from '@/lib/engine/rule-set';
import { isSame } from '../change';
import { placedIds, READ_SLOTS, type Span } from '../markdown';
import type { Check } from '../records/check';
import type { RosterLine } from '../records/planned-fight';
import type { RewardPrize } from '../records/reward';
import { placedOfKind } from '../session-edits';
import type { SessionPrep } from '../session-prep';
import type { Bestiary } from './bestiary';
import { isSceneHeading, partsOf, textOf, type Part, type Source } from './imported-parts';
import { clipped, LONGEST_LINE } from './passage';
import { checksIn } from './read-checks';
import { fightOfSentences, fightReader, type FightSigns, type ReadFight } from './read-fight';
import type { FightSentence, ReadWave } from './read-fight';
import { foesIn } from './read-foes';
import { prizesIn } from './read-prize';
import { fightName, rosterOf } from './roster-of-foes';
import { isSpokenQuote } from './quotes';

type Wave = ReadWave & { roster: RosterLine[] };

export type Offer =
  | { kind: 'scene'; note: string }
  | { kind: 'readAloud' }
  | ({ kind: 'fight'; roster: RosterLine[]; waves: Wave[] } & Omit<ReadFight, 'waves'>)
  | { kind: 'check'; check: Omit<Check, 'id'> }
  | { kind: 'reward'; prize: RewardPrize; note: string };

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

const LONGEST_PLACE = 100;
const ASPECTS = /^(?:area )?aspects: */i;
const NUMBERING =
  /^(?:scene|area|room|part|act|encounter|chapter)(?: [\dIVX]+)?(?:[.:)]| [-–—]) +(?=\S)/i;
const CAST = /^(?:monsters|creatures|foes|enemies):/i;
/** These sum an adventure up, and would give each of its fights a second time. */
const SLOTS_WITHOUT_PLAY: readonly string[] = [READ_SLOTS.purpose, READ_SLOTS.behind];

/** "Scene 2: The Toll House" is "The Toll House" on the lines of what happens there. */
function shortName(place: string): string {
  return clipped(place.replace(NUMBERING, ''), LONGEST_PLACE);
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

function fightOf(
  part: Part,
  isOpen: (source: Source) => boolean,
  signs: FightSigns,
  { bestiary }: Reader,
): Proposal[] {
  const read = fightReader(signs);
  const open = part.sources
    .filter(({ block }) => !isSpokenQuote(block.node))
    .map((source) => ({ source, sentences: source.passages.flatMap(read) }))
    .filter(({ source }) => isOpen(source));
  const hasFoes = ({ foes, wave }: FightSentence): boolean => foes.length > 0 || !!wave;
  const found = open.filter(({ sentences }) => sentences.some(hasFoes)).map(({ source }) => source);
  const sentences = open.flatMap((each) => each.sentences);
  const { foes, waves, others } = fightOfSentences(sentences);
  const roster = rosterOf(foes, bestiary);
  const [first] = found;
  if (!first || roster.length === 0) return [];
  const telling = sentences.filter(hasFoes).map(({ words }) => words);
  return [
    {
      kind: 'fight',
      keys: found.map(({ key }) => `${key}:fight`),
      name: shortName(part.name) || fightName(foes),
      foes,
      roster,
      waves: waves.map((wave, index) => ({
        ...wave,
        roster: rosterOf(wave.foes, bestiary, `wave-${index + 1}-line`),
      })),
      others,
      place: part.name,
      from: telling.join(' '),
      span: first.block,
    },
  ];
}

function rollsOf({ passive, attempt, springs, save }: Omit<Check, 'id'>): unknown {
  return [passive, attempt, springs, save];
}

/** Its roll stands beside it on the one-sheet, so its name need only tell it from the others. */
function checkName({ name }: Omit<Check, 'id'>, place: string, isAlone: boolean): string {
  const where = shortName(place);
  if (!where) return name;
  return isAlone ? where : `${where} (${name.replace(/ check$/, '')})`;
}

function inBlock(source: Source, place: string, hasOneCheck: boolean, rules: Rulebook): Proposal[] {
  const { block, key, passages, under } = source;
  const here = { place, span: block };
  if (isSpokenQuote(block.node)) {
    const from = textOf(source);
    return [{ ...here, kind: 'readAloud', keys: [`${key}:box`], name: clipped(from, 40), from }];
  }
  const checks = passages
    .flatMap(({ text }) => checksIn(text, '', rules))
    .flatMap(({ check, sentence: from }, nth): Proposal[] => {
      const isMade = under.some((it) => it.kind === 'check' && isSame(rollsOf(it), rollsOf(check)));
      const keys = [`${key}:check${nth}`];
      const name = checkName(check, place, hasOneCheck);
      const named = { name, check: { ...check, name } };
      return isMade ? [] : [{ ...here, ...named, kind: 'check', keys, from }];
    });
  const rewards = passages
    .flatMap(({ text }) => prizesIn(text, rules))
    .flatMap(({ prize, words: from, condition }, nth): Proposal[] => {
      const isMade = under.some(
        (it) => it.kind === 'reward' && it.coin === prize.coin && it.xp === prize.xp,
      );
      const name = clipped(condition, LONGEST_PLACE) || shortName(place) || 'Reward';
      const note = name === condition ? '' : clipped(condition, LONGEST_LINE);
      const keys = [`${key}:reward${nth}`];
      return isMade ? [] : [{ ...here, kind: 'reward', keys, name, prize, note, from }];
    });
  return [...checks, ...rewards];
}

function inBlocks({ name, sources }: Part, rules: Rulebook): Proposal[] {
  const checks = sources.flatMap((source) => checksIn(textOf(source), '', rules));
  return sources.flatMap((source) => inBlock(source, name, checks.length === 1, rules));
}

function headcount(roster: readonly RosterLine[]): string {
  const heads = roster.flatMap(({ creatureId, count }) =>
    /^\d+$/.test(count) ? Array<string>(Number(count)).fill(creatureId) : `${count} ${creatureId}`,
  );
  return heads.sort().join();
}

/** Each adventure marks its foes in one way, which the whole of it shows. */
function signsOf(parts: readonly Part[], { bestiary }: Reader): FightSigns {
  const passages = parts.flatMap(({ sources }) => sources.flatMap((source) => source.passages));
  // Its list of monsters tells them from other bold words, whatever the bestiary has.
  const lists = passages.flatMap(({ text }) => (CAST.test(text) ? text.toLowerCase() : []));
  const cast = lists.join();
  const isInBestiary = (name: string): boolean => bestiary.idOf(name) !== undefined;
  const isCreature = (name: string): boolean => isInBestiary(name) || cast.includes(` ${name}`);
  const isAllPlain = passages.every((passage) => foesIn(passage, { isCreature }).length === 0);
  return { isCreature: isInBestiary, isInCast: isCreature, isAllPlain };
}

/** What the prep read's imported text could become, in the order of the page. */
export function proposalsOf(prep: SessionPrep, reader: Reader): Proposal[] {
  if (prep.prepRead.imported.length === 0) return [];
  const dealtWith = new Set(prep.session.dismissed);
  const parts = partsOf(prep);
  const signs = signsOf(parts, reader);
  const isOpen = ({ key, under }: Source): boolean =>
    !dealtWith.has(`${key}:fight`) && !under.some(({ kind }) => kind === 'fight');
  const inRead = new Set(placedIds(prep.prepRead.markdown));
  const onlyOnSheet = new Set(
    placedOfKind(prep, 'fight').flatMap(({ id, roster }) =>
      inRead.has(id) ? [] : headcount(roster),
    ),
  );
  return parts
    .flatMap((part) => [
      ...sceneOf(part),
      ...(SLOTS_WITHOUT_PLAY.includes(part.slot) ? [] : fightOf(part, isOpen, signs, reader)),
      ...inBlocks(part, reader.rules),
    ])
    .filter(({ keys }) => !keys.every((key) => dealtWith.has(key)))
    .filter((each) => each.kind !== 'fight' || !onlyOnSheet.has(headcount(each.roster)))
    .sort((a, b) => a.span.start - b.span.start);
}
