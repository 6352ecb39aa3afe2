import { counted } from '@/lib/engine/words';
import { plainText, type Box } from '../../markdown';
import { quoted, type Fault } from '../fault';
import { bearingsIn } from '../prose/floor-plan';
import { mechanicsIn } from '../prose/mechanics';
import { talkOfListeners } from '../prose/person';
import { evenText, sentencesOf, withoutSpeech, withSpeechesAsOne } from '../prose/sentences';
import { toldInThePast } from '../prose/tense';
import { byText } from '../remember';
import { ANY_NAME } from '../written-blocks';

const FEWEST_SENTENCES = 3;
const MOST_SENTENCES = 5;
const FLOOR_PLAN = 3;

/** A quotation counts once towards too many, and in full towards enough: a box may be one speech. */
function sentenceCount(text: string): number {
  const count = sentencesOf(text).length;
  if (count <= MOST_SENTENCES) return count;
  return Math.max(FEWEST_SENTENCES, sentencesOf(withSpeechesAsOne(text)).length);
}

function lengthFault(text: string): Fault | undefined {
  const count = sentenceCount(text);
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

function personFault(narration: string): Fault | undefined {
  const words = talkOfListeners(narration);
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

function geometryFault(narration: string): Fault | undefined {
  const count = bearingsIn(narration);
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
