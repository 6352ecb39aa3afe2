import { counted } from '@/lib/engine/words';
import { plainText, type Box } from '../markdown';
import { quoted, type Fault } from './fault';
import { mechanicsIn } from './mechanics';
import { byText } from './remember';
import { evenText, sentencesOf, withoutSpeech } from './sentences';
import { toldInThePast } from './tense';
import { ANY_NAME } from './written-blocks';

const FEWEST_SENTENCES = 3;
const MOST_SENTENCES = 5;
const FLOOR_PLAN = 3;

function lengthFault(text: string): Fault | undefined {
  const count = sentencesOf(text).length;
  if (count >= FEWEST_SENTENCES && count <= MOST_SENTENCES) return undefined;
  return {
    rule: 'box-length',
    why: `It has ${counted(count, 'sentence')}. Three to five set a scene and hold a table.`,
    fix:
      count < FEWEST_SENTENCES
        ? 'Add what they hear or smell, or say it in your own words without a box.'
        : 'Stop where the party can act, and keep the rest for when they ask.',
  };
}

function mechanicsFault(text: string): Fault | undefined {
  const words = mechanicsIn(text);
  if (!words) return undefined;
  return {
    rule: 'box-mechanics',
    why: `${quoted(words)} is rules talk, and would be read out and shown to the players.`,
    fix: 'Say what they perceive. Put the roll in Numbers, with a cue under the box.',
  };
}

const THE_PLAYERS = /\bthe (?:PCs|player characters)\b/i;
const THEY_ACT =
  /\bthe (?:party|characters|players|heroes|adventurers) (?:can )?(?:see|hear|smell|feel|notice|spot|find|enter|arrive|approach|reach|step|walk)(?:e?s|e?d)?\b/i;
/** Not a feast, someone else's party, or characters of an alphabet. */
const THEY_ARE_NAMED =
  /\bthe (?:party|characters)\b(?! (?:of|on|in|next|upstairs|downstairs|guests?|hats?|goes on|spell|glow|(?:is|was) (?:in full|over|loud)|(?:are |were )?(?:carved|etched|written|painted|scratched|inscribed))\b)/i;

function personFault(narration: string): Fault | undefined {
  const saysYou = /\byour?\b/i.test(narration);
  const patterns = [THE_PLAYERS, THEY_ACT, ...(saysYou ? [] : [THEY_ARE_NAMED])];
  const words = patterns.map((pattern) => pattern.exec(narration)?.[0]).find(Boolean);
  if (!words) return undefined;
  return {
    rule: 'box-voice',
    part: 'person',
    why: `${quoted(words)} talks about the people who are listening.`,
    fix: 'Say “you”.',
  };
}

function tenseFault(narration: string): Fault | undefined {
  const sentence = toldInThePast(narration);
  if (!sentence) return undefined;
  return {
    rule: 'box-voice',
    part: 'tense',
    why: `It is told in the past tense, as if it were over: ${quoted(sentence)}`,
    fix: 'Tell it in the present, as it happens.',
  };
}

const NUMBER =
  '(?:\\d{1,4}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)';
const UNIT = `(?:[ -]?(?:feet|foot|ft|yards?|yds?|met(?:re|er)s?|m|paces|squares)\\b|['’′](?![\\p{L}]))`;
const MEASURE = new RegExp(
  `\\b${NUMBER}${UNIT}|\\b${NUMBER}(?=[ -]?(?:by|x|×)[ -]?(?:${NUMBER}))|(?<=\\d ?[x×] ?)\\d{1,4}`,
  'giu',
);
/** A capital in mid-sentence makes it a name, as in "the North Road". */
const COMPASS_POINT =
  /(?:\b(?:(?:north|south)(?:[ -]?(?:east|west))?|east|west)|(?<=^|[.!?]\s{1,2})(?:(?:North|South)(?:[ -]?(?:east|west))?|East|West))(?:ern|wards?)?\b(?! (?:wind|star|accent))/g;

function geometryFault(narration: string): Fault | undefined {
  const count = [MEASURE, COMPASS_POINT].flatMap((each) => narration.match(each) ?? []).length;
  if (count < FLOOR_PLAN) return undefined;
  return {
    rule: 'box-geometry',
    why: `It gives ${count} measures or compass points, and nobody can keep a floor plan by ear.`,
    fix: 'Show a map, and keep the box for what a map cannot show.',
  };
}

const faultsOfSpoken = byText((spoken): Fault[] => {
  const text = evenText(plainText(spoken, ANY_NAME));
  const narration = withoutSpeech(text);
  return [
    lengthFault(text),
    mechanicsFault(text),
    personFault(narration),
    tenseFault(narration),
    geometryFault(narration),
  ].filter((fault) => fault !== undefined);
});

/** Layers and the opening monologue may be of any length. Each fault is told once for a box. */
export function boxFaults(box: Box, isOpening: boolean): Fault[] {
  const faults = [box, ...box.layers].flatMap(({ spoken }, index) =>
    faultsOfSpoken(spoken).filter(
      ({ rule }) => rule !== 'box-length' || (index === 0 && !isOpening),
    ),
  );
  return faults.filter(
    (fault, index) =>
      index === faults.findIndex(({ rule, part }) => rule === fault.rule && part === fault.part),
  );
}
