import { PRINTED_ABILITIES, type PrintedHero } from '@/lib/engine/printed';
import { given } from '../creature-text/notes';
import type { Found, Lines, Source } from '../reading';
import type { Entry } from './entry';
import { readRosters } from './rosters';

/** "Fighter 3 / Rogue 2" is level 5. */
function levelsIn(classes = ''): number | undefined {
  const levels = classes.match(/\b\d\d?\b/g)?.map(Number);
  return levels?.reduce((sum, level) => sum + level);
}

function heroOf(entry: Entry): PrintedHero {
  const classes = entry.text('class');
  const stated = entry.number('level');
  const isOneClass = classes?.match(/\d+/g)?.length === 1;
  const calling = [
    entry.text('race'),
    isOneClass ? classes.replace(/ (?:level )?\d+$/i, '') : classes,
    entry.text('subclass')?.replace(/.+/, '($&)'),
  ];
  return given({
    name: entry.name,
    player: entry.text('player'),
    calling: calling.filter(Boolean).join(' ') || undefined,
    level: stated ?? levelsIn(classes),
    ac: entry.ac(),
    maxHp: entry.hp(),
    initiative: entry.number('initiative'),
    passivePerception: entry.number('passivePerception'),
    spellDc: entry.number('spellDc'),
    saves: entry.numbers(PRINTED_ABILITIES, (ability) => `${ability}Save`),
    toHit: entry.number('toHit'),
    save: entry.number('save'),
    xpBonus: entry.number('xpBonus'),
    xp: entry.number('xp'),
  });
}

export function readParty(source: Source, taken: readonly Lines[]): Found {
  const { printed, ...rest } = readRosters(source, taken, 'heroes', heroOf);
  return { heroes: printed, ...rest };
}
