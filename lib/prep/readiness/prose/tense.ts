// Tense is guessed from word lists. A sentence that shows neither tense counts for neither.
import { sentencesOf } from './sentences';
import { anyOf } from './word-lists';

/** Never a participle or a common noun, so each is a past verb wherever it stands. */
const ONLY_PAST = anyOf(`
  was were had did wasn't weren't hadn't didn't couldn't came went began took gave grew knew drew
  threw flew blew spoke broke wore tore shook sang rang sank drank swam ran rode wrote ate became
  stood sat seemed arose awoke woke froze (?<!\\b(?:a|the)\\s)fell
  appeared arrived barked creaked crawled drifted dripped echoed flickered gleamed glowed groaned
  howled loomed looked lurked scurried screamed smiled stared tolled trembled waited walked`);

/** A past verb when it follows its subject, and otherwise often a participle or a noun. */
const MAYBE_PAST = `(?:[a-z]{2,}[a-df-z]ed|${anyOf(`
  saw heard felt found hung lay led held made said told rose shone swept crept slept stuck struck
  swung clung kept left lit met brought caught thought smelt knelt slid spun fled sought`)})`;

const COMMON_VERBS = anyOf(`
  see hear smell feel taste notice find stand sit lie hang lean lead open run rise fall come go
  look seem wait watch hold fill cover say ask tell turn move step walk enter reach drip burn glow
  flicker creak stretch loom block swing drift blow pour climb stare wear carry echo begin keep
  remain appear grow know take make rest sway jut spill crawl shine`);

/** Never anything but a verb in the present. */
const ONLY_PRESENT = new RegExp(
  `\\b${anyOf(`
    is are am has have does can cannot will isn't aren't doesn't don't can't it's there's
    you're you've they're they've`)}\\b`,
);

/** In a past clause these are something else: "you heard steps", "the streets were empty now". */
const MAYBE_PRESENT = new RegExp(
  `\\b(?:now|(?:you|they|[a-z]+[^s\\W]s) ${COMMON_VERBS}|lies|carries|` +
    `(?<!\\b(?:the|of|your|his|her|its|their|stone) )${COMMON_VERBS}e?s)\\b(?! (?:${ONLY_PAST}|lay|led|hung)\\b)`,
);

const DETERMINER = anyOf('the a an his her its their your');
const SUBJECT = `^(?:${DETERMINER} (?:[a-z'-]+ ){1,3}?|(?!${DETERMINER} )[a-z'-]+ )`;
const PLACE = anyOf(
  'in on at to from over under across through above below into down up against along behind beside overhead around everywhere nearby ahead outside past',
);

const PAST_VERB = `\\b(?:${ONLY_PAST}|(?<=(?:^|, |\\b(?:and|then|as) )(?:you|he|she|it|they) )(?:could|(?:[a-z]+ly )?${MAYBE_PAST}))\\b`;
const PAST_CLAUSE = new RegExp(`${PAST_VERB}.*?(?=[,;:]| (?:and|but|yet|while) |$)`, 'g');

const PLAINLY_PAST = [
  new RegExp(PAST_VERB),
  new RegExp(
    `${SUBJECT}(?!named|called|titled|marked|labell?ed)${MAYBE_PAST} (?:${DETERMINER}|you)\\b`,
  ),
];

/** "Water poured from the roof" reads just like "A rope tied to a ring", or "Doors barred". */
const PERHAPS_PAST = new RegExp(
  `${SUBJECT}${MAYBE_PAST}(?: (?:${PLACE}|open|shut|and|[a-z]+ly)\\b|[.!?]|$)`,
);

/** The shape of the present, whatever the verb: "The door gapes", "Crows circle", "You wake". */
const PERHAPS_PRESENT = new RegExp(
  `${SUBJECT}(?<!ed )[a-z]+[^s\\W]s(?: (?:${PLACE}|${DETERMINER}|you|open|shut|[a-z]+ly)\\b|[.!?,]|$)|` +
    `^(?:the )?[a-z]+[^s\\W]s (?!${PLACE} |of |and |${MAYBE_PAST}\\b)[a-z]+|^you [a-z]+`,
);

/** What follows these may look back from the present: "the place where the altar stood". */
const SIDE_CLAUSE =
  /\b(?:that|which|who|whoever|where|what|whatever|as if|as though|once|since)\b.*/;

type Tense = 'present' | 'past' | 'perhaps past' | 'unclear';

function tenseOf(sentence: string): Tense {
  const words = sentence.toLowerCase().replaceAll('’', "'");
  if (ONLY_PRESENT.test(words)) return 'present';
  const main = words.replace(SIDE_CLAUSE, '');
  if (MAYBE_PRESENT.test(main.replace(PAST_CLAUSE, ''))) return 'present';
  if (PLAINLY_PAST.some((pattern) => pattern.test(main))) return 'past';
  if (PERHAPS_PAST.test(main)) return 'perhaps past';
  return MAYBE_PRESENT.test(words) || PERHAPS_PRESENT.test(main) ? 'present' : 'unclear';
}

const BACK_TO_TODAY = /^(?:but |and )?(?:now|today|tonight)\b/i;

/** A box that opens in the present, or comes back to it, tells the rest as a look back. */
function standsInThePresent(sentences: string[], tenses: Tense[]): boolean {
  return (
    tenses.find((tense) => tense === 'present' || tense === 'past') === 'present' ||
    sentences.some((sentence, at) => tenses[at] === 'present' && BACK_TO_TODAY.test(sentence))
  );
}

/** The first past sentence of a narration that is mostly in the past. */
export function toldInThePast(narration: string): string | undefined {
  const sentences = sentencesOf(narration);
  const tenses = sentences.map(tenseOf);
  if (standsInThePresent(sentences, tenses)) return undefined;
  const count = (tense: Tense): number => tenses.filter((each) => each === tense).length;
  const present = count('present');
  const past = count('past') + (present === 0 ? count('perhaps past') : 0);
  const isMostlyPast = past >= 2 && past > present * 2 && past * 2 >= sentences.length;
  return isMostlyPast ? sentences[tenses.indexOf('past')] : undefined;
}
