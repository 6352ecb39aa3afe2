// One scene's fight: who is there, who comes later, and who is named but was not taken for a foe.
import { singularOf } from '@/lib/engine/plurals';
import { evenText, sentencesOf } from '../readiness/prose/sentences';
import { boldMentions, countBefore, overlaps, plainMentions, type Mention } from './foe-mentions';
import type { Passage } from './passage';
import { arrivalIn, type Arrival } from './read-arrival';
import { foesAt, type Foes, type FoeSigns } from './read-foes';

/** What one sentence adds to the fight. */
export interface FightSentence {
  words: string;
  foes: Foes[];
  wave?: ReadWave;
  /** Creatures that it names, and that are in neither. */
  others: string[];
}

export interface ReadWave extends Omit<Arrival, 'start'> {
  foes: Foes[];
}

export interface FightSigns extends Pick<FoeSigns, 'isCreature'> {
  /** In the bestiary, or in the adventure's own list of monsters. */
  isInCast(name: string): boolean;
  /** Where no foe of an adventure is in bold, a number is what shows that they are to be met. */
  isAllPlain: boolean;
}

interface Sentence {
  text: string;
  bold: Mention[];
}

/** A creature of the bestiary in plain type. */
interface Plain extends Mention {
  /** The words since the creature before it. */
  lead: string;
  after: string;
  kind: string;
  foes: Foes[];
}

const ATTACKS =
  /^\)?,? (?:\w+ly )?(?:attack|ambush|lurk|guard|fight|charge|patrol|leap|pounce|prowl|defend|stalk)(?:e?s)?\b/i;
/** After any other word it may be only half of a name: "a guard post". */
const NAME_ENDS =
  /^(?:$|[,;.:!?)]| [(–—]| (?:and|or|with|who|that|which|named|called|in|on|at|from|by|to|is|\w+s)\b)/i;
const JOINS = /(?:,|\b(?:and|with|plus|alongside|beside|by|riding|rides?|leads?)) (?:\S+ ){1,4}$/i;
const ONLY_JOINS = /^\)?,? (?:(?:and|with|plus) )?(?:[\w+-]+ ){1,3}$/;
const NAMED_ALREADY = /\b(?:the|these|those|all|of) (?:\d\S*|(?!dozen)\w+) $/i;
const A_NOUN = /(?:\b(?:the|his|her|its|their|some|several|many|more)|['’]s) (?:\S+ )?$/i;
const MORE = /\b(?:more|another|other|additional|second) /i;
/** "Two more arrive", of whatever was named last. */
const JUST_MORE = /\b([\w+]+) more(?: of them)? (?=arrive|join|appear|emerge|enter|come|follow)/i;

function plainIn(text: string, bold: Mention[], signs: FoeSigns): Plain[] {
  const mentions = plainMentions(text, signs.isCreature);
  return mentions.flatMap((at, index) => {
    if (bold.some((each) => overlaps(each, at))) return [];
    const lead = text.slice(Math.max(mentions[index - 1]?.end ?? 0, at.start - 80), at.start);
    const written = text.slice(at.start, at.end).toLowerCase();
    const [kind, after] = [singularOf(written), text.slice(at.end, at.end + 80)];
    const isWhole = kind !== written || NAME_ENDS.test(after);
    const isCounted = countBefore(lead) !== undefined && !NAMED_ALREADY.test(lead);
    const foes = isWhole && isCounted ? foesAt(text, at, signs) : [];
    return { ...at, lead, after, kind, foes };
  });
}

function isNumbered({ lead }: Plain): boolean {
  const last = /\S+ $/.exec(lead)?.[0] ?? '';
  return countBefore(last) !== undefined && !/^\(?an?(?:other)? $/i.test(last);
}

/** Whoever is listed with a foe is one too: "a **spy** fights with two wolves and a bear". */
function withCompany(text: string, met: Mention[], plain: Plain[]): Mention[] {
  const all = [...met];
  const counted = plain.filter((each) => each.foes.length > 0 && !met.includes(each));
  for (const each of counted) {
    if (all.some(({ end }) => end <= each.start) && JOINS.test(each.lead)) all.push(each);
  }
  for (const each of counted.toReversed()) {
    const leadsOn = ({ start }: Mention): boolean =>
      start > each.end && ONLY_JOINS.test(text.slice(each.end, start));
    if (!all.includes(each) && all.some(leadsOn)) all.push(each);
  }
  return all.sort((a, b) => a.start - b.start);
}

function readSentence(
  sentence: Sentence,
  earlier: readonly Foes[],
  signs: FightSigns,
): FightSentence {
  const { text } = sentence;
  const read = (mentions: Mention[]): Foes[] =>
    mentions.flatMap((at) => foesAt(text, at, { isCreature: signs.isInCast }));
  const bold = sentence.bold.filter((at) => read([at]).length > 0);
  const plain = plainIn(text, bold, signs);
  const arrival = arrivalIn(text);
  const isLate = ({ start }: Mention): boolean => !!arrival && start >= arrival.start;
  const isHere = (kind: string): boolean => earlier.some((foes) => foes.kind === kind);

  function isMet(each: Plain): boolean {
    const [foes] = each.foes;
    if (!foes) return false;
    if (isHere(each.kind) && MORE.test(each.lead)) return true;
    // "One bandit attacks from the roof" is one of those who have been counted.
    if (isHere(each.kind) && foes.count === '1') return false;
    if (signs.isAllPlain && isNumbered(each)) return true;
    return (isLate(each) && earlier.length > 0) || ATTACKS.test(each.after);
  }

  const met = withCompany(text, [...bold, ...plain.filter(isMet)], plain);
  const [foes, late] = [read(met.filter((each) => !isLate(each))), read(met.filter(isLate))];
  const last = foes.at(-1) ?? earlier.at(-1);
  const more = countBefore(JUST_MORE.exec(text)?.[1] ?? '');
  if (last && more) late.push({ kind: last.kind, count: more, names: [] });
  const others = plain
    .filter((each) => !met.includes(each))
    .flatMap(({ foes: [counted], kind, lead, start, end }) => {
      const written = text.slice(start, end).toLowerCase();
      if (counted && counted.count !== '1') return `${counted.count} ${written}`;
      // With a capital it is part of a name: "Ib the Wolf".
      const isNoun = A_NOUN.test(lead) && text.startsWith(written, start);
      return !isHere(kind) && (counted || isNoun) ? written : [];
    });
  const wave = arrival &&
    late.length > 0 && { round: arrival.round, note: arrival.note, foes: late };
  return { words: text, foes, others, ...(wave && { wave }) };
}

/** Each sentence, with the places in it of what is in bold. */
function sentencesIn(passage: Passage): Sentence[] {
  const even = (words: string): string => evenText(words).replace(/\s+/g, ' ');
  const text = even(passage.text);
  const bold = boldMentions({ text, bold: passage.bold.map(even) });
  let reached = 0;
  return sentencesOf(text).map((words) => {
    const from = text.indexOf(words, reached);
    reached = from + words.length;
    const own = bold.filter(({ start }) => start >= from && start < reached);
    return {
      text: words,
      bold: own.map(({ start, end }) => ({ start: start - from, end: end - from })),
    };
  });
}

/** Reads a scene's paragraphs in their order, since each is understood by those before it. */
export function fightReader(signs: FightSigns): (passage: Passage) => FightSentence[] {
  const earlier: Foes[] = [];
  return (passage) =>
    sentencesIn(passage).map((sentence) => {
      const read = readSentence(sentence, earlier, signs);
      earlier.push(...read.foes, ...(read.wave?.foes ?? []));
      return read;
    });
}

export interface ReadFight {
  foes: Foes[];
  waves: ReadWave[];
  others: string[];
}

const MOST_WAVES = 20;

/** With nobody there before it, the first wave is the fight. */
export function fightOfSentences(sentences: readonly FightSentence[]): ReadFight {
  const waves = sentences.flatMap(({ wave }) => wave ?? []);
  const atFirst = sentences.flatMap(({ foes }) => foes);
  const foes = atFirst.length > 0 ? atFirst : (waves.shift()?.foes ?? []);
  const kinds = new Set([foes, ...waves.map((wave) => wave.foes)].flat().map(({ kind }) => kind));
  const others = sentences
    .flatMap((each) => each.others)
    .filter((it) => !kinds.has(singularOf(it)));
  const beyond = waves.splice(MOST_WAVES).flatMap((wave) => wave.foes.map(({ kind }) => kind));
  return { foes, waves, others: [...new Set([...others, ...beyond])] };
}
