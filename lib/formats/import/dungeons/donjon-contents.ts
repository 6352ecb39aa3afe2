// What donjon writes of a room, which is prose in a few fixed patterns.
import type { HoardLine } from '@/lib/prep/records/hoard';
import { wholeNumberOf } from '../figures';
import type { PrintedBand, RoomContents } from './printed-site';

/** Its lines are wrapped, and its lists divided by "--". */
export function linesOf(value: unknown): string[] {
  return [value]
    .flat()
    .filter((line) => typeof line === 'string')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '' && line !== '--');
}

/** Splits at each mark that stands outside brackets. A comma within "1,200" is no mark. */
function splitOutside(text: string, mark: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const piece of text.split(/([()]|[,;] | and )/)) {
    if (piece === '(') depth += 1;
    if (piece === ')') depth = Math.max(0, depth - 1);
    if (depth === 0 && mark.test(piece)) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

const COUNTED = /^(\d{1,3}(?:d\d{1,3})?) x (.+)/;

/** "Bugbear (cr 1, mm 33) and 2 x Goblin (cr 1/4, mm 166); medium, 250 xp, asleep". */
export function bandOf(text: string): PrintedBand {
  const [who = ''] = splitOutside(text, /^[,;] $/);
  const members = splitOutside(who, /^ and $/).map((part) => {
    const [, count = '1', name = part] = COUNTED.exec(part) ?? [];
    return { name: name.split(' (')[0] ?? name, count };
  });
  return { text, members };
}

const COINS: Record<string, [name: string, copper: number]> = {
  cp: ['copper pieces', 1],
  sp: ['silver pieces', 10],
  ep: ['electrum pieces', 50],
  gp: ['gold pieces', 100],
  pp: ['platinum pieces', 1000],
};

const GEM =
  /agate|alexandrite|amber|amethyst|aquamarine|azurite|bloodstone|carnelian|chalcedony|chryso|citrine|coral|diamond|emerald|garnet|hematite|jacinth|jade|jasper|^jet|lapis|malachite|moonstone|obsidian|onyx|opal|pearl|peridot|quartz|rhodochrosite|ruby|sapphire|spinel|tiger eye|topaz|tourmaline|turquoise|zircon/i;

function goodsOf(text: string): HoardLine {
  const [, counted = '1', thing = text] = /^(\d{1,4}) x (.+)/.exec(text) ?? [];
  const price = / \(([\d,]{1,9}) gp\)$/.exec(thing);
  const count = Math.max(1, Number(counted));
  const name = price ? thing.slice(0, price.index) : thing;
  const isGem = price !== null && name.split(' ').length <= 3 && GEM.test(name);
  return {
    type: isGem ? 'gems' : 'gear',
    name,
    count,
    worth: count * (wholeNumberOf(price?.[1]) ?? 0),
  };
}

/** "2200 cp, 40 gp, 2 x moss agate (10 gp), Potion of Healing (common, dmg 187)". */
function hoardLinesOf(text: string, notes: string[]): HoardLine[] {
  const coins = new Map<string, number>();
  const goods: HoardLine[] = [];
  for (const part of splitOutside(text, /^[,;] $/)) {
    const [, figure, code = ''] = /^([\d,]{1,9}) ([cspeg]p)$/.exec(part) ?? [];
    const count = wholeNumberOf(figure);
    if (count !== undefined) coins.set(code, (coins.get(code) ?? 0) + count);
    // Some editions end with the sum, which is no further treasure.
    else if (!/^hoard total\b/i.test(part)) goods.push(goodsOf(part));
  }
  const money = [...coins].flatMap(([code, count]): HoardLine[] => {
    const [name = code, copper = 0] = COINS[code] ?? [];
    if ((count * copper) % 100 !== 0)
      notes.push('Small coins are valued down to a whole gold piece.');
    return count > 0
      ? [{ type: 'coins', name, count, worth: Math.floor((count * copper) / 100) }]
      : [];
  });
  return [...money, ...goods];
}

function trapOf(text: string): { name: string; text: string } {
  const colon = text.indexOf(': ');
  if (colon < 1 || colon > 80) return { name: 'Trap', text };
  return { name: text.slice(0, colon), text: text.slice(colon + 2) };
}

const TREASURE = /^Treasure: /;
const KNOWN = ['monster', 'trap', 'hidden_treasure'];

export function contentsOf(detail: Record<string, unknown>, notes: string[]): RoomContents {
  const [who, ...more] = linesOf(detail.monster).filter((line) => !TREASURE.test(line));
  const guarded = linesOf(detail.monster).filter((line) => TREASURE.test(line));
  // The goods come last, after whatever holds and protects them.
  const hidden = linesOf(detail.hidden_treasure);
  const [trap, ...trapDetails] = linesOf(detail.trap);
  const hoards = [
    ...guarded.map((line) => ({ keeping: 'guarded' as const, note: '', goods: line })),
    ...hidden.slice(-1).map((goods) => {
      return { keeping: 'hidden' as const, note: hidden.slice(0, -1).join('. '), goods };
    }),
  ];
  return {
    features: Object.entries(detail).flatMap(([name, text]) =>
      KNOWN.includes(name) ? [] : linesOf(text),
    ),
    // Some editions follow the creatures with their stat lines.
    bands: who ? [{ ...bandOf(who), text: [who, ...more].join(' ') }] : [],
    traps: trap ? [trapOf([trap, ...trapDetails].join(' '))] : [],
    hoards: hoards.map(({ goods, ...hoard }) => ({
      ...hoard,
      lines: hoardLinesOf(goods.replace(TREASURE, ''), notes),
    })),
  };
}
