import { DAMAGE_TYPES } from '../creature';
import { ABILITY } from './abilities';
import { AMOUNT } from './read-damage';
import { OPENING_LIMIT } from './read-limits';
import { tidy } from './tidy';

type Rewording = [other: string, plain: string];

const TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
const DAMAGE = `${AMOUNT} ${TYPE} damage`;
const SAVE = String.raw`DC \d{1,2} ${ABILITY} saving throw`;

const SPELLINGS: Rewording[] = [
  [String.raw`^(?:> |#+ |- )+`, ''],
  [OPENING_LIMIT.source, ''],
  [String.raw`\bcan ?not\b`, "can't"],
  [String.raw`\bHP\b`, 'hit points'],
  [String.raw`\btemp\.? (?=hit points)`, 'temporary '],
  [String.raw`\bdmg\b`, 'damage'],
  [String.raw`(?<=\d )mins?\b`, 'minutes'],
  [String.raw`\bDC:? ?(?=\d)`, 'DC '],
  [String.raw`\bsave\b(?<!spell save)`, 'saving throw'],
  [String.raw`(?<=\badvantage on (?:all |(?:\w+,? ){0,5}${ABILITY} )?)saves\b`, 'saving throws'],
  [String.raw`(?<=[\d)] )points of `, ''],
  [String.raw`(?<=[\d)] ${TYPE})(?=$|[.,;]| \(| (?:plus|and|on|at|\+) )`, ' damage'],
  [String.raw`(?<= damage) \+ (?=\d)`, ' plus '],
  [String.raw`\b(?:ignites|catches fire|catch fire)(?=$|[.,]| and )`, 'is burning'],
  [String.raw`\bcontracts? a disease\b`, 'is diseased'],
];

/** The 2024 books' layout, which GMs paste whichever rules they play by. */
const NEWER_LAYOUT: Rewording[] = [
  [String.raw`(?<=\. )(?:First|Second) (?=Failure:)`, ''],
  [
    String.raw` is subjected to the following effect[.:] (${ABILITY}) saving throw: (DC \d{1,2})\.`,
    ' must make a $2 $1 saving throw.',
  ],
  [String.raw`(?<=: DC \d{1,2}, )the triggering creature\b`, 'that creature'],
  // "Then" keeps it a sentence of its own, clear of any "if" in the one before.
  [
    String.raw`\b(${ABILITY}) saving throw: (DC \d{1,2}), ([^:]{1,200}?)\. (?:If [^:.]{1,200}\. )?(?=Failure:)`,
    'Then $3 must make a $2 $1 saving throw. ',
  ],
  [String.raw`(?<=\. )Fail(?:ure)?: (?=\d)`, 'On a failure, the target takes '],
  [String.raw`(?<=\. )Fail(?:ure)?: `, 'On a failure, '],
  [String.raw`\b(?:has|have|gains?) the (\w+(?: and \w+)?) conditions?\b`, 'is $1'],
  [String.raw`(?<=\(escape DC \d{1,2}\)) from (?:one of|both|all|the) [\w ]{1,30}(?=[.,])`, ''],
  [String.raw`, and it (?=is \w+ until the grapple ends)`, ', and the target '],
  [String.raw`(?<= is destroyed) \(AC \d[^()]{0,200}\)`, ''],
  [String.raw`(?<= damage) - (or \d[^.]{1,120}?) - (?=plus |and )`, ', $1, '],
];

/** Notes as a GM jots them: "+5 to hit, 2d6+3 slashing", "DC 15 Dex save, 4d6 fire". */
const JOTTINGS: Rewording[] = [
  [String.raw`^(melee |ranged )?(?=[+-]\d{1,2} to hit\b)`, '$1Attack: '],
  [String.raw`^(melee|ranged)[:,] (?=[+-]\d)`, '$1 Attack: '],
  [String.raw`(?<=^[a-z ]{0,25}attack)[,.]? (?=[+-]\d)`, ': '],
  [
    String.raw`^((?:(?!hit:).){0,40} to hit\b(?:(?!hit:).){0,80}?)(?:[.,;]| for) (?=${DAMAGE})`,
    '$1. Hit: ',
  ],
  [String.raw`\b(${ABILITY} saving throw)[,:]? (?:\((DC \d{1,2})\)|(DC \d{1,2})\b)`, '$2$3 $1'],
  [
    String.raw`^(?!.* to hit\b)(.{0,300}?)(?:(?:takes?|deals?) )?(${DAMAGE})[.,;]? (?:\(?(${SAVE}) for half(?: damage)?\)?|or half(?: as much)?(?: damage)? (?:on|with) a successful (${SAVE}))`,
    '$1must make a $3$4 or take $2, half on a success',
  ],
  [String.raw`(?<=^|\. )(?=${SAVE})`, 'Must make a '],
  [String.raw`(?<=[,;:] | and )(?=${SAVE})`, 'must make a '],
  [String.raw`(?<=${SAVE})(?:[.,;:]| or) (?=${DAMAGE})`, ' or take '],
];

const REWORDINGS = [...SPELLINGS, ...NEWER_LAYOUT, ...JOTTINGS].map(
  ([other, plain]) => [new RegExp(other, 'gi'), plain] as const,
);

/** The text in the one wording that the patterns know. The GM never sees it. */
export function plainWording(text: string): string {
  return REWORDINGS.reduce((prose, [other, plain]) => prose.replace(other, plain), tidy(text));
}
