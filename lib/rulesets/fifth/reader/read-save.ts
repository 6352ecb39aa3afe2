import type { Move, Save } from '../creature';
import { findDemand, type Demand } from './find-demand';
import { readOutcome } from './read-failure';
import {
  isAimedAtOne,
  isConditional,
  isMagical,
  namesTargets,
  THE_TARGET,
  whenOf,
} from './subjects';
import { sentencesOf } from './tidy';

const ABOUT_THE_TARGET = new RegExp(
  String.raw`^(?:,? and )?(if (?:the target|the creature|it) (?:is|isn't|has|can|can't) [^.]+), (?:it|the target|the creature) $`,
  'i',
);
const OF_A_SIZE = /^(?:,? and )?an? (\w+ or (?:smaller|larger)) (?:target|creature) $/i;
/** The one who was hit: named, understood, or carried on from "the target is grappled and". */
const THE_ONE_HIT = new RegExp(
  `^(?:[,;] |,? and )?(?:${THE_TARGET} (?:is [^.]+ and (?:it )?)?)?$`,
  'i',
);
/** Things that happen at the table, upon which the GM uses the entry. */
const TRIGGERS = [
  /^when [^,]+ (?:dies|is (?:killed|destroyed)|(?:drops|is reduced) to 0 hit points),/i,
  /^if [^,]+ and then hits [^,]+, (?:that|the) (?:target|creature) $/i,
  /^(?:if|when|whenever) a creature [^,]*\b(?:starts|ends) its turn\b[^,]*, [^,]+$/i,
  /^whenever [^,]+ enters a creature's space, the creature $/i,
];
const SEVERAL_EFFECTS = /\bone of (?:the following|these)\b/i;

/** The save that follows a hit at once, from the text after the hit's damage. */
export function readSaveAfterHit(text: string, title: string): Save | undefined {
  const demand = findDemand(text);
  if (!demand || demand.sentence > 1) return undefined;
  const size = OF_A_SIZE.exec(demand.lead)?.[1];
  const condition = size ? `if the target is ${size}` : ABOUT_THE_TARGET.exec(demand.lead)?.[1];
  return condition || THE_ONE_HIT.test(demand.lead) ? saveOf(demand, title, condition) : undefined;
}

/** An entry that is a saving throw from the start, such as a breath. */
export function readSaveAction(
  text: string,
  title: string,
): Pick<Move, 'save' | 'damage' | 'aim' | 'magical'> | undefined {
  const demand = findDemand(text);
  if (!demand || SEVERAL_EFFECTS.test(text)) return undefined;
  const sentences = sentencesOf(text);
  const before = [...sentences.slice(0, demand.sentence), demand.lead].join(' ');
  const condition = ABOUT_THE_TARGET.exec(demand.lead)?.[1];
  const isTriggered = TRIGGERS.some((trigger) => trigger.test(demand.lead));
  if (!condition && !isTriggered && !fallsOnOthers(demand.lead, before)) return undefined;

  const { damage, ...save } = saveOf(demand, title, condition);
  const failure = sentencesOf(demand.rest).find((each) => /^on a fail/i.test(each));
  const opening = [...sentences.slice(0, demand.sentence + 1), failure].join(' ');
  return {
    ...(isMagical(opening) && { magical: true }),
    ...(isAimedAtOne(before) && { aim: 'one' }),
    ...(damage && { damage }),
    save,
  };
}

/** False for a save that is only sometimes made, or is the creature's own: "The ogre must". */
function fallsOnOthers(lead: string, before: string): boolean {
  if (isConditional(lead) || /\b(?:if|unless)\b/i.test(lead)) return false;
  if (/^(?:it|they) $/i.test(lead)) return namesTargets(before);
  const hasNoSubject = /(?:^|[,;:] )$/.test(lead);
  return hasNoSubject || namesTargets(lead) || /^(?!the )\w+ (?:within|in) /i.test(lead);
}

function saveOf({ ability, dc, proviso, rest }: Demand, title: string, condition?: string): Save {
  // A creature that is incapacitated is not acting, so that needs no asking.
  const asked = /\bincapacitated\b/i.test(proviso ?? '') ? undefined : proviso;
  return {
    ability,
    dc,
    ...readOutcome(rest, { title, save: { ability, dc } }),
    ...whenOf(condition, asked),
  };
}
