import { diceProblem } from '@/lib/dice';
import { sumOf } from '@/lib/engine/numbers';
import type { PrintedAttack } from '@/lib/engine/printed';
import { quoted } from '@/lib/engine/words';
import { given, type Note } from '../notes';
import { splitOutsideBrackets } from '../unwrap';

const DICE = /(?<![a-z\d])\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2}(?![\dd])| ?[x×] ?\d{1,3})?/i;
const RANGE = /^(\d{1,2})-(\d{1,3})\b/;
const COUNTED = /^(\d{1,2})(?![\dd])(?: ?[x×](?![a-z]))? ?(.*)$|^(.*?) ?\(?[x×] ?(\d{1,2})\)?$/i;
const BONUS = /(?:^| |\()([+-]\d{1,2})(?: to hit)?(?:[,;)]|(?= |$))/;
const BETWEEN = /[,;/&]| (?:and|or|plus) |(?<=\)) \+ | \+ (?=(?:\d )?[a-z])/gi;
/** The dice that books mean come first. */
const SIDES = [[4, 6, 8, 10, 12, 20, 100], [3], [2]];
const RANGE_OF_COUNTS = /^(\d{1,2})(?: to |-)\d{1,2}(?= ?×| [a-z])/i;

/** "2-8" is 2d4, "2-7" is 1d6+1, and "5-8" is 1d4+4. */
function diceOfRange(low: number, high: number): string | undefined {
  for (const usual of SIDES) {
    for (let count = Math.max(low, 1); count >= 1; count -= 1) {
      const sides = (high - low) / count + 1;
      const plus = low - count;
      if (usual.includes(sides)) return `${count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`;
    }
  }
  return undefined;
}

/** The dice in a text, written as dice or as a range, and the words round them. */
export function diceIn(text: string): { dice?: string; rest: string } {
  const [written] = DICE.exec(text) ?? [];
  const [range, low, high] = RANGE.exec(text) ?? [];
  const [flat] = /^\d{1,2}(?: ?(?:points?|hp))?(?=$| ?[+,])/i.exec(text) ?? [];
  const dice =
    written?.toLowerCase().replace(/ /g, '').replace(/^d/, '1d').replace(/[x×]/, '*') ??
    (range ? diceOfRange(Number(low), Number(high)) : flat?.replace(/\D/g, ''));
  if (!dice || diceProblem(dice) !== null) return { rest: text };
  return { dice, rest: text.replace(written ?? range ?? flat ?? '', '').trim() };
}

function strike(words: string, name: string): Pick<PrintedAttack, 'damage' | 'onHit'> {
  const { dice, rest } = diceIn(words);
  const stem = name.toLowerCase().replace(/s$/, '');
  const onHit = rest
    .split(' ')
    .filter((word, at) => at > 0 || !(stem && word.toLowerCase().startsWith(stem)))
    .join(' ')
    .replace(/^(?:(?:each|all|damage|dmg)\b|[+,;&]|plus\b|and\b| )+/i, '')
    .replace(/^(?:or )?(?:by|as|per) weapon(?: type)?$/i, '');
  return { damage: dice, onHit: onHit.replace(/^\((.*)\)$/, '$1') };
}

function attackOf(part: string): PrintedAttack {
  const bracket = part.search(/\((?![x×]\d)/i);
  const outside = (bracket < 0 ? part : part.slice(0, bracket)).trim();
  const inside =
    bracket < 0 ? '' : part.slice(bracket).replace(/[()]/g, ' ').replace(/ +/g, ' ').trim();
  const loose = outside.search(DICE);
  const label = (loose < 0 ? outside : outside.slice(0, loose)).replace(/ ?[:-]? ?$/, '');
  const [, before, after = '', lead, times] = COUNTED.exec(label) ?? [];
  const words = (before ? after : (lead ?? label)).trim();
  const name = words ? words.charAt(0).toUpperCase() + words.slice(1).toLowerCase() : 'Attack';
  const damage = [loose < 0 ? '' : outside.slice(loose), inside].filter(Boolean).join(' ');
  return { name, count: Number(before ?? times ?? 1), ...strike(damage, name) };
}

/** Where damage has a label of its own: "1d4/1d4/1d8", or "1d4 claw, 1d8 bite". */
function withDamage(attacks: PrintedAttack[], damage: string, note: Note): PrintedAttack[] {
  const blows = sumOf(attacks, ({ count }) => count);
  const listed = splitOutsideBrackets(damage, /[/;]|, | or (?=\d)/g);
  // "1 bite + 1 hug" does "1d8 + 2d8".
  const unsummed = listed.flatMap((part) => splitOutsideBrackets(part, / \+ (?=\d{1,2}d\d)/g));
  const parts = attacks.length > 1 && unsummed.length === blows ? unsummed : listed;
  const [only] = attacks;
  if (only && attacks.length === 1 && parts.length > 1 && parts.length === blows) {
    return [...new Set(parts)].map((part, at, kinds) => ({
      name: kinds.length > 1 ? `${only.name} ${at + 1}` : only.name,
      count: parts.filter((each) => each === part).length,
      ...strike(part, only.name),
    }));
  }
  if (attacks.length === 1 && only) return [{ ...only, ...strike(damage, only.name) }];

  let blow = 0;
  return attacks.map((attack, at) => {
    const stem = attack.name.toLowerCase().replace(/s$/, '');
    const named = parts.find((part) => part.toLowerCase().includes(stem));
    const placed = parts.length === blows ? parts[blow] : parts[parts.length === 1 ? 0 : at];
    blow += attack.count;
    if (!named && ![1, blows, attacks.length].includes(parts.length)) {
      note(`Its damage, ${quoted(damage)}, does not match its attacks. Check ${attack.name}.`);
    }
    return attack.damage ? attack : { ...attack, ...strike(named ?? placed ?? '', attack.name) };
  });
}

/** In "+1 lance (2d4+1)" the bonus is the weapon's, and the creature's own comes on top of it. */
function isMagicWeapon(part: string): boolean {
  return /^(?:\d )?\+[1-5] (?!to hit)[a-z][^()]{1,40}\(\d{0,2}d\d{1,2} ?\+ ?\d/i.test(part);
}

function withOneCount(part: string, note: Note): string {
  if (RANGE_OF_COUNTS.test(part)) note(`It attacks with ${quoted(part)}. The fewest were taken.`);
  return part.replace(RANGE_OF_COUNTS, '$1');
}

export interface Attacks {
  attacks: PrintedAttack[];
  toHit?: number;
  /** Whether it makes attacks of several kinds in one round. */
  isRoutine: boolean;
}

export function readAttacks(
  written: string | undefined,
  damage: string | undefined,
  note: Note,
): Attacks {
  const text = (written ?? (damage ? '1' : '')).replace(/[[\]]/g, '');
  if (/^(?:-*|0|none|nil)$/i.test(text)) return { attacks: [], isRoutine: false };
  const parts = splitOutsideBrackets(text, BETWEEN).map((part) =>
    withOneCount(part.replace(/^(?:and|or) /i, ''), note),
  );
  const bonusOf = (part: string): RegExpExecArray | null =>
    isMagicWeapon(part) ? null : BONUS.exec(part.split(DICE)[0] ?? '');
  const bonuses = parts.flatMap((part) => bonusOf(part)?.[1] ?? []);
  if (new Set(bonuses).size > 1)
    note(`Its attacks have different bonuses. All are at ${bonuses[0]}.`);
  const named = parts.map((part) => {
    const [found = ''] = bonusOf(part) ?? [];
    return attackOf(
      part.replace(found, found.startsWith('(') && !found.endsWith(')') ? '(' : '').trim(),
    );
  });
  return {
    attacks: (damage ? withDamage(named, damage, note) : named).map(given),
    toHit: bonuses[0] === undefined ? undefined : Number(bonuses[0]),
    isRoutine: parts.length > splitOutsideBrackets(text, / or /gi).length,
  };
}
