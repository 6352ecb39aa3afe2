import { expect, test } from 'vitest';
import { plightOf } from '@/lib/engine/actors';
import { readAction } from '../reader';
import { BESTIARY, party, use } from '../testing';

const CLAUSE = 'If this poison reduces a creature to 0 HP, it is stable and dreams of moths.';
const NIP = readAction(
  'Nip',
  'Melee Weapon Attack: +4 to hit. Hit: 5 piercing damage, and the target must make a DC 11 ' +
    `Constitution save or take 5 poison damage. ${CLAUSE}`,
);

test.each([
  ['the poison', 8, 'Stable', true],
  ['the bite before it', 5, 'Dying', false],
  ['neither', 11, null, false],
])('what an attack says of 0 HP, when %s fells a hero', (_, hp, plight, isTold) => {
  const table = party();
  table.bestiary = { moth: { ...BESTIARY.bear, name: 'Moth', actions: [NIP] } };
  table.start({ Pim: 20, Isolde: 10 });
  table.add('moth', 15);
  table.set('Pim', { hp });
  use(table.rolling(15), 'Moth', 'Nip', ['Pim']);
  table.answer(1);
  expect(plightOf(table.actor('Pim'), table.rules)).toBe(plight);
  expect(table.told.includes('Remember what Nip does to Pim at 0 HP')).toBe(isTold);
  expect(table.working.includes(CLAUSE)).toBe(isTold);
});
