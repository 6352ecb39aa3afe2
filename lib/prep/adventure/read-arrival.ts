// "On round 3, two more bandits arrive by boat."
import { FIGHTING } from './read-foes';
import { clipped, countOfWord, withoutStop } from './passage';

export interface Arrival {
  /** Null waits for the GM. */
  round: number | null;
  note: string;
  /** Whoever the sentence names before this place is there from the start. */
  start: number;
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const IN_ROUND = new RegExp(
  String.raw`\bround (\w+)|\b(${ORDINALS.join('|')}|\d{1,2}(?:nd|rd|th)) round\b`,
  'gi',
);
const AFTER_ROUNDS = /\b(?:after|in) (\w+) rounds?\b|\b(\w+) rounds? later\b/i;
const COMES =
  /\b(?:arrive|join|appear|emerge|enter|come|burst|rush|climb|drop|rise|follow|show)(?:e?s)?\b(?: (?:up|the (?:fight|fray|battle)))?/i;
const LATER = /\b(?:more|another|additional|reinforcements?|if|when|once|later)\b/i;
const IS_THERE = /\b(?:wait|hide|stand|sit|sleep|crouch)s?\b/i;
const NEXT_CLAUSE = /[;,] | (?:and|but|then|while) /;
const LONGEST_NOTE = 160;
const LAST_ROUND = 999;

interface Timing {
  round: number | null;
  index: number;
}

function timingOf(sentence: string): Timing | undefined {
  const after = AFTER_ROUNDS.exec(sentence);
  if (after) {
    const rounds = countOfWord(after[1] ?? after[2] ?? '');
    return { round: rounds ? Math.min(rounds + 1, LAST_ROUND) : null, index: after.index };
  }
  for (const { 1: number, 2: nth = '', index } of sentence.matchAll(IN_ROUND)) {
    // "They come round a corner" names no round.
    if (/^an?$/i.test(number ?? '')) continue;
    const place = ORDINALS.indexOf(nth.toLowerCase()) + 1 || Number.parseInt(nth, 10);
    const round = number ? countOfWord(number) : place;
    if (round) return { round, index };
  }
  return undefined;
}

/** "Three bandits attack, and on round 3…" has a clause about those who are there already. */
function clauseStart(sentence: string, cue: number): number {
  const lead = sentence.slice(0, cue);
  const verb = (FIGHTING.exec(lead) ?? IS_THERE.exec(lead))?.index;
  const gap = verb === undefined ? -1 : lead.slice(verb).search(NEXT_CLAUSE);
  return gap < 0 ? 0 : (verb ?? 0) + gap;
}

/** When a sentence's creatures come, if that is after the fight has begun. */
export function arrivalIn(sentence: string): Arrival | undefined {
  const timing = timingOf(sentence);
  const comes = COMES.exec(sentence);
  const isLater = timing ? comes || FIGHTING.test(sentence) : comes && LATER.test(sentence);
  if (!isLater || timing?.round === 1) return undefined;
  const round = timing?.round ?? null;
  const start = clauseStart(sentence, timing?.index ?? sentence.search(LATER));
  const how = comes ? sentence.slice(comes.index + comes[0].length) : '';
  const isPlain = round !== null && !/\bround\b/i.test(how) && !/\bif\b/i.test(sentence);
  const note = isPlain ? how : sentence.slice(start).replace(/^[;,]? (?:and |but )?/, '');
  return { round, start, note: clipped(withoutStop(note), LONGEST_NOTE) };
}
