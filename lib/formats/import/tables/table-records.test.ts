import { expect, test } from 'vitest';
import { destination } from '../testing';
import { tableRecords } from './table-records';

const to = destination();
const made = (row, fields = {}) =>
  tableRecords({ name: 'Moor', dice: 'd4', rows: [{ min: 1, max: 4, ...row }], ...fields }, to);

test.each([
  [{ text: '2d4 goblins and an ogre' }, ['2d4 Goblin', '1 Ogre']],
  [{ text: 'Dire wolves (1d4+1), hungry' }, ['1d4+1 Dire Wolf']],
  [{ text: 'A hungry owlbear', creatures: ['Owlbear'] }, ['1 Owlbear']],
  [{ text: '3 ghouls', creatures: ['Ghoul'] }, ['3 Ghoul']],
  [{ text: 'Goblin graffiti' }, []],
])('%j has %j', (row, expected) => {
  const [{ creatures }] = made(row).records[0].rows;
  expect(creatures.map(({ count, creatureId }) => [count, creatureId])).toEqual(
    expected.map((line) => [line.split(' ')[0], to.creatureIdOf(line.replace(/^\S+ /, ''))]),
  );
});

test('a row rolls the record that the other table becomes', () => {
  const [gems] = made({ text: 'Jet' }, { name: 'Gems' }).records;
  expect(made({ text: '', tables: ['Gems'] }).records[0].rows[0].tableIds).toEqual([gems.id]);
});

test('whatever is cut or missing is reported', () => {
  const row = { text: 'x'.repeat(2001), creatures: ['Snark'], tables: Array(11).fill('Gems') };
  expect(made(row, { needs: ['Gems'] }).warnings.map(({ message }) => message)).toEqual([
    'The row for 1–4 is cut to 2,000 characters.',
    'The row for 1–4 keeps only its first 10 tables.',
    'No creature is called “Snark”, so it is only words.',
    'It rolls “Gems”, which is not in its file. Import that table too.',
  ]);
});
