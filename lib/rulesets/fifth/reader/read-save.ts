import { ABILITIES, ABILITY_NAMES, type Action, type DamagePart } from '../creature';
import { endsClause, plainParts, readSum } from './read-damage';
import { sentencesOf } from './tidy';

type Save = NonNullable<Action['save']>;

const MENTION = /\bDC ?\d+ [a-z ]{1,40}?(?:saving throw|save)\b/i;
const DEMAND = new RegExp(
  String.raw`\b(?:must (?:then )?(?:make|succeed)(?: on)?|makes) an? DC ?(\d{1,2}) ` +
    String.raw`(${Object.values(ABILITY_NAMES).join('|')}) (?:saving throw|save)(?: against [a-z ]+?(?=[,.]| or ))?`,
  'i',
);
const CONDITIONAL = /^(?:if|when|whenever|while|until|unless|every \d+|at the (?:start|end))\b/i;
const LATER = /^ (?:at the (?:start|end)|every|each time)\b/i;
/** Conditions that any target of an action all but always meets. */
const TRIVIAL = /^if the target (?:is a creature|can see [a-z ]+),/i;
const ABOUT_THE_TARGET = /^if the target is\b/i;
const SEVERAL_EFFECTS = /\bone of the following\b/i;

const TAKING = /^,? taking /i;
const ON_A_FAILURE = /^ on a (?:failed save|failure)(?=$|[.,]| or | and )/i;
const OR_TAKE = /^(?:,? or take|\. on a (?:failed save|failure), (?:it|(?:a|the) \w+) takes) /i;
const HALF = /\bhalf (?:as much|(?:the |that )?(?:\w+ )?damage)/i;

/** The save that follows a hit at once, with any damage that depends on it. */
export function readSaveAfterHit(hit: string): Save | undefined {
  const demand = firstDemand(hit);
  if (!demand || demand.sentence > 1) return undefined;
  if (!demand.condition) return withOutcome(demand);
  // Only the GM can tell whether the target is undead, say, so no damage hangs on it.
  const save = withOutcome(demand);
  return ABOUT_THE_TARGET.test(demand.condition) && !save.damage ? save : undefined;
}

/** An action that is a saving throw from the start, such as a breath. */
export function readSaveAction(text: string): Pick<Action, 'save' | 'damage'> {
  const demand = firstDemand(text);
  if (!demand || demand.condition || SEVERAL_EFFECTS.test(text)) return {};
  const { damage, ...save } = withOutcome(demand);
  return damage ? { damage, save } : { save };
}

interface Demand extends Pick<Save, 'ability' | 'dc'> {
  /** Which sentence makes it, counted from 0. */
  sentence: number;
  /** That sentence, if it opens with an "if" that matters. */
  condition?: string;
  /** All the text after it. */
  rest: string;
}

/** The first save mentioned, if it is plainly one that the target must make now. */
function firstDemand(text: string): Demand | undefined {
  const sentences = sentencesOf(text);
  const sentence = sentences.findIndex((each) => MENTION.test(each));
  const words = sentences[sentence] ?? '';
  const match = DEMAND.exec(words);
  const ability = ABILITIES.find((each) => match?.[2]?.toLowerCase().startsWith(each));
  if (!match || !ability) return undefined;

  const after = words.slice(match.index + match[0].length);
  if (LATER.test(after)) return undefined;
  const clause =
    words
      .slice(0, match.index)
      .split(/, and (?=if )/i)
      .at(-1) ?? '';
  const isConditional = CONDITIONAL.test(clause) && !TRIVIAL.test(clause);
  return {
    ability,
    dc: Number(match[1]),
    sentence,
    ...(isConditional && { condition: clause }),
    rest: [after, ...sentences.slice(sentence + 1)].join(' '),
  };
}

function withOutcome({ ability, dc, rest }: Demand): Save {
  const damage = failureDamage(rest);
  return damage ? { ability, dc, half: HALF.test(rest), damage } : { ability, dc, half: false };
}

function failureDamage(text: string): DamagePart[] | undefined {
  const lead = [TAKING, OR_TAKE].find((pattern) => pattern.test(text));
  if (!lead) return undefined;
  const { parts, rest } = readSum(text.replace(lead, ''));
  const isWhole = lead === TAKING ? ON_A_FAILURE.test(rest) : endsClause(rest);
  const isSure = isWhole && parts.length > 0 && parts.every((part) => !part.orType);
  return isSure ? plainParts(parts) : undefined;
}
