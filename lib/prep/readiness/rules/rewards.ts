import type { Reward } from '../../records/reward';
import type { Fault } from '../fault';
import type { Line } from '../lines';
import { anyOf, NUMBER_WORD } from '../prose/word-lists';

const UNIT = anyOf('[gscpe]p xp gold silver copper platinum coins? crowns? marks gems? potions?');
const WITH_UNIT = new RegExp(
  `(?:\\d ?|\\b(?:one|${NUMBER_WORD}|dozen|thousand)[ -](?:[a-z]+ )?)${UNIT}\\b`,
  'i',
);
/** Numbers that say where, when or which, and not how much: "scene 3", "B12", "within 2 days". */
const NO_AMOUNTS = new RegExp(
  [
    `\\b${anyOf('scene room area page p act chapter part night session day round wave level floor the all DC')}s?\\.? ?#?\\d+`,
    '\\b\\d+(?:st|nd|rd|th)\\b',
    `\\b\\d+ ${anyOf('round minute hour day night week mile')}s?\\b`,
    '\\b[a-ce-wyz]\\d+\\b',
  ].join('|'),
  'gi',
);

function hasAmount(text: string): boolean {
  return WITH_UNIT.test(text) || /\d/.test(text.replace(NO_AMOUNTS, ''));
}

const GOODS =
  '(?:valuables|treasures?|loot|gold|coins?|money|gems|jewels|riches|goods|stuff|xp|magic items?|items|trinkets|rewards?|payment)';
const VAGUE = new RegExp(
  `\\b(?:(?:some|various|assorted|a few|a little|a bit of|lots of|plenty of|random|appropriate|suitable) (?:[a-z]+ )?${GOODS}|` +
    `an? (?:[a-z]+ )?(?:reward|magic item)|something (?:nice|valuable|useful|shiny)|tbd)(?=\\s*(?:$|[.,;!?)]|(?:from|for|in|on|if|and|or|worth|of some)\\b))|^${GOODS}\\.?$`,
  'i',
);
/** The line goes on to name the thing: "a reward, paid with his horse". */
const NAMED_AFTER_ALL =
  /\b(?:pa(?:ys?|id) (?:with|in kind)|namely)\b|\breward\b[^:]{0,60}: *(?:the|an?|his|her) /i;
/** Experience puts no figure on the loot beside it: "100 XP and some valuables". */
const XP_BESIDES = /\b\d[\d,]{0,9} ?xp(?: each)?,? (?:and|plus|\+) /i;
const ON_PURPOSE = /\b(?:withheld|on purpose|deliberately)\b/i;

const NO_AMOUNT: Fault = {
  rule: 'reward-vague',
  why: 'It gives no amount, so you would have to make one up as they hold out their hands.',
  fix: 'Name the coin, XP or items (“about 80 gp of sundries” will do), or mark it as withheld.',
};

export function rewardFaults({ name, note, xp, coin, items, withheld }: Reward): Fault[] {
  const hasItem = items.some((item) => hasAmount(item.name) || !VAGUE.test(item.name));
  const isConcrete = xp > 0 || coin > 0 || hasItem || hasAmount(`${name} ${note}`);
  return isConcrete || withheld ? [] : [NO_AMOUNT];
}

/** A plain line may name a thing without a number, so only vague words count against it. */
export function rewardLineFaults({ text }: Line): Fault[] {
  if (!VAGUE.test(text) || ON_PURPOSE.test(text) || NAMED_AFTER_ALL.test(text)) return [];
  return hasAmount(text.replace(XP_BESIDES, '')) ? [] : [NO_AMOUNT];
}
