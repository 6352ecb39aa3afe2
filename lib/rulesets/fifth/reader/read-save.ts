import type { Move, Save } from '../creature';
import { ABILITY, abilityNamed } from './abilities';
import { readOutcome } from './read-failure';
import { isAimedAtOne, isConditional, isMagical, namesTargets, whenOf } from './subjects';
import { sentencesOf } from './tidy';

const MENTION = /\bDC ?\d+ [a-z ]{1,40}?saving throw\b/i;
const DEMAND = new RegExp(
  String.raw`\b(?:(?:must|has to|have to) (?:then |also |each |immediately )?(?:make|succeed|pass|roll)(?: on| at)?|makes?|(?:can )?force [a-z ]{2,20} to make|(that fails)) an? DC ?(\d{1,2}) ` +
    String.raw`(${ABILITY}) saving throw(?: against [a-z ]+?(?=[,.]| or ))?`,
  'i',
);
const LATER = /^ (?:at the (?:start|end)|every|each time)\b/i;
const OPTIONAL = /\b(?:can|may|to|not|n't) $/i;
const ABOUT_THE_TARGET =
  /^(if (?:the target|the creature|it) (?:is|isn't|has|can|can't) .+), (?:it|the target|the creature) $/i;
/** Things that happen at the table, upon which the GM uses the entry. */
const TRIGGERS = [
  /^when [^,]+ (?:dies|is (?:killed|destroyed)|(?:drops|is reduced) to 0 hit points),/i,
  /^if [^,]+ and then hits [^,]+, (?:that|the) (?:target|creature) $/i,
  /^(?:if|when|whenever) a creature [^,]*\b(?:starts|ends) its turn\b[^,]*, [^,]+$/i,
  /^whenever [^,]+ enters a creature's space, the creature $/i,
];
const SEVERAL_EFFECTS = /\bone of the following\b/i;

interface Demand extends Pick<Save, 'ability' | 'dc'> {
  /** Which sentence makes it, counted from 0. */
  sentence: number;
  /** The words that lead up to it, in its own clause and in all. */
  clause: string;
  before: string;
  /** The text after it, up to any other save. */
  rest: string;
}

export function mentionsSave(text: string): boolean {
  return MENTION.test(text);
}

/** The save that follows a hit at once, with whatever depends on it. */
export function readSaveAfterHit(hit: string, title: string): Save | undefined {
  const demand = firstDemand(hit);
  if (!demand || demand.sentence > 1) return undefined;
  const proviso = provisoOf(demand);
  return proviso && { ...withOutcome(demand, title), ...proviso };
}

/** An entry that is a saving throw from the start, such as a breath. */
export function readSaveAction(
  text: string,
  title: string,
): Pick<Move, 'save' | 'damage' | 'aim' | 'magical'> | undefined {
  const demand = firstDemand(text);
  if (!demand || SEVERAL_EFFECTS.test(text)) return undefined;
  const isTriggered = TRIGGERS.some((trigger) => trigger.test(demand.clause));
  const proviso = isTriggered ? {} : provisoOf(demand);
  // "The ogre must succeed" is a save of the creature's own.
  const isOwnSave = /^(?:the|it|he|she)\b/i.test(demand.clause) && !namesTargets(demand.before);
  if (!proviso || isOwnSave) return undefined;

  const { damage, ...save } = withOutcome(demand, title);
  const [outcome = ''] = sentencesOf(demand.rest).filter((each) => /^on a fail/i.test(each));
  const opening = [...sentencesOf(text).slice(0, demand.sentence + 1), outcome].join(' ');
  return {
    ...(isMagical(opening) && { magical: true }),
    ...(isAimedAtOne(demand.before) && { aim: 'one' }),
    ...(damage && { damage }),
    save: { ...save, ...proviso },
  };
}

/** Undefined when the save turns on something that is not about its target. */
function provisoOf({ clause }: Demand): Pick<Save, 'when'> | undefined {
  if (!isConditional(clause)) return {};
  const condition = ABOUT_THE_TARGET.exec(clause)?.[1];
  return condition ? whenOf(condition) : undefined;
}

/** The first save mentioned, if it is plainly one that the target must make now. */
function firstDemand(text: string): Demand | undefined {
  const sentences = sentencesOf(text);
  const sentence = sentences.findIndex(mentionsSave);
  const words = sentences[sentence] ?? '';
  const match = DEMAND.exec(words);
  const ability = abilityNamed(match?.[3]);
  if (!match || !ability) return undefined;

  const lead = words.slice(0, match.index);
  const after = words.slice(match.index + match[0].length);
  if (LATER.test(after) || OPTIONAL.test(lead)) return undefined;
  const later = sentences.slice(sentence + 1);
  // A save that is only an aside, after an "if", does not close the account of this one.
  const next = later.findIndex((each) => mentionsSave(each) && !/^if /i.test(each));
  const own = later.slice(0, next < 0 ? undefined : next).filter((each) => !mentionsSave(each));
  return {
    ability,
    dc: Number(match[2]),
    sentence,
    clause: lead.split(/,? and (?=if )/i).at(-1) ?? '',
    before: [...sentences.slice(0, sentence), lead].join(' '),
    rest: [match[1] ? ` or${after}` : after, ...own].join(' '),
  };
}

function withOutcome({ ability, dc, rest }: Demand, title: string): Save {
  return { ability, dc, ...readOutcome(rest, { title, save: { ability, dc } }) };
}
