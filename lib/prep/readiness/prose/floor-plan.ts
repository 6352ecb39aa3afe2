import { sentencesOf } from './sentences';
import { anyOf, mentionOf, NUMBER_WORD } from './word-lists';

const NUMBER = `(?:\\d{1,4}|${NUMBER_WORD})`;
const UNIT = `(?:[ -]?(?:feet|foot|ft|yards?|yds?|met(?:re|er)s?|m|paces|squares)\\b|['’′](?![\\p{L}]))`;
const EXTENT = anyOf('wide long high deep tall across square thick');
const DISTANCE = anyOf('of by away apart ahead up down above below from to north south east west');
/** Unless it says how wide or how far, this is somebody's pair. */
const A_PAIR_OF_FEET = `two feet\\b(?! (?:${EXTENT}|${DISTANCE})\\b)`;

const MEASURE = new RegExp(
  [
    `\\b(?!${A_PAIR_OF_FEET})${NUMBER}${UNIT}`,
    `\\b${NUMBER}(?=[ -]?(?:by|x|×)[ -]?${NUMBER})`,
    `(?<=\\d ?[x×] ?)\\d{1,4}`,
    // The unit is often said only once: "thirty feet long and ten wide".
    `(?<=${EXTENT}(?:,|,? and| by) )${NUMBER} ${EXTENT}(?=[,.;]| and\\b|$)`,
  ].join('|'),
  'giu',
);

const COMPASS_POINT =
  /\b(?:(?:north|south)(?:[ -]?(?:east|west))?|east|west)(?:ern|wards?)?\b(?! (?:wind|star|accent))/gi;

const THE_SKY = mentionOf(`
  sky skies horizon dawn dusk sun sunrise sunset moon star cloud storm thunder lightning wind breeze
  smoke bird geese gull crow`);
const A_BUILDING = mentionOf(`
  room hall chamber door doorway wall exit arch archway passage corridor tunnel stair window alcove corner`);

/** "The East Road" and "the men of the North" are names. "Doors lead North" is a direction. */
function isName(sentence: string, { 0: point, index }: RegExpExecArray): boolean {
  if (!/^\p{Lu}\p{Ll}/u.test(point)) return false;
  const before = sentence.slice(Math.max(0, index - 10), index);
  const after = sentence.slice(index + point.length, index + point.length + 2);
  return /^ \p{Lu}/u.test(after) || /\b(?:of|in|from) the $/.test(before);
}

/** Where the sun rises or the geese fly is a view, and nobody has to draw it. */
function compassPointsIn(sentence: string): number {
  if (THE_SKY.test(sentence) && !A_BUILDING.test(sentence)) return 0;
  return [...sentence.matchAll(COMPASS_POINT)].filter((each) => !isName(sentence, each)).length;
}

/** How many measures and compass points a listener would have to keep in mind. */
export function bearingsIn(narration: string): number {
  const measures = narration.match(MEASURE)?.length ?? 0;
  return sentencesOf(narration).reduce((sum, each) => sum + compassPointsIn(each), measures);
}
