// Tense is guessed from word lists. A sentence that shows neither tense counts for neither.
import { sentencesOf } from './sentences';

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

/** Never a participle or a common noun, so each is a past verb wherever it stands. */
const ONLY_PAST = anyOf(`
  was were had did wasn't weren't hadn't didn't couldn't came went began took gave grew knew drew
  threw flew blew spoke broke wore tore shook sang rang sank drank swam ran rode wrote ate became
  stood sat seemed fell arose awoke froze`);

/** A past verb when it follows its subject, and otherwise often a participle or a noun. */
const MAYBE_PAST = `(?:[a-z]{2,}[a-df-z]ed|${anyOf(`
  saw heard felt found hung lay led held made said told rose shone swept crept slept stuck struck
  swung clung kept left lit met brought caught thought smelt knelt slid spun`)})`;

const COMMON_VERBS = anyOf(`
  see hear smell feel taste notice find stand sit lie hang lean lead open run rise fall come go
  look seem wait watch hold fill cover say ask tell turn move step walk enter reach drip burn glow
  flicker creak stretch loom block swing drift blow pour climb stare wear carry echo begin keep
  remain appear grow know take make rest sway jut spill crawl shine`);

const PRESENT = new RegExp(
  `\\b(?:is|are|am|has|have|does|can|cannot|will|now|isn't|aren't|doesn't|don't|can't|it's|there's|` +
    `(?:you|they)'(?:re|ve)|(?:you|they|[a-z]+[^s\\W]s) ${COMMON_VERBS}|` +
    `(?<!\\b(?:the|of|your|his|her|its|their|stone) )${COMMON_VERBS}e?s|lies|carries)\\b`,
);

const SUBJECT = `^(?:(?:the|a|an|his|her|its|their|your) (?:[a-z'-]+ ){1,3}?|[a-z'-]+ )`;
const OBJECT_OR_END = `(?: ${anyOf('the a an his her its their your you open shut and [a-z]+ly')}\\b|[.!?]|$)`;
const PLACE = anyOf(
  'in on at to from over under across through above below into down up against along behind beside overhead around everywhere nearby ahead outside past',
);

const PLAINLY_PAST = [
  new RegExp(`\\b${ONLY_PAST}\\b`),
  new RegExp(
    `(?:^|, |\\b(?:and|then|as) )(?:you|he|she|it|they) (?:could|(?:[a-z]+ly )?${MAYBE_PAST})\\b`,
  ),
  new RegExp(`${SUBJECT}${MAYBE_PAST}${OBJECT_OR_END}`),
];

/** "Water dripped from the roof" reads just like "A rope tied to a ring". */
const PERHAPS_PAST = new RegExp(`${SUBJECT}${MAYBE_PAST} ${PLACE}\\b`);

/** What follows these may look back from the present: "the place where the altar stood". */
const SIDE_CLAUSE =
  /\b(?:that|which|who|whoever|where|what|whatever|as if|as though|once|since)\b.*/;

type Tense = 'present' | 'past' | 'perhaps past' | 'unclear';

function tenseOf(sentence: string): Tense {
  const words = sentence.toLowerCase().replaceAll('’', "'");
  if (PRESENT.test(words)) return 'present';
  const main = words.replace(SIDE_CLAUSE, '');
  if (PLAINLY_PAST.some((pattern) => pattern.test(main))) return 'past';
  return PERHAPS_PAST.test(main) ? 'perhaps past' : 'unclear';
}

/** The first past sentence of a narration that is mostly in the past. A look back is no fault. */
export function toldInThePast(narration: string): string | undefined {
  const sentences = sentencesOf(narration);
  const tenses = sentences.map(tenseOf);
  const count = (tense: Tense): number => tenses.filter((each) => each === tense).length;
  const present = count('present');
  const past = count('past') + (present === 0 ? count('perhaps past') : 0);
  const isMostlyPast = past >= 2 && past > present * 2 && past * 2 >= sentences.length;
  return isMostlyPast ? sentences[tenses.indexOf('past')] : undefined;
}
