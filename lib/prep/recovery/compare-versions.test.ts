import { expect, it } from 'vitest';
import { recordSchema } from '../records';
import { compareVersions } from './compare-versions';

const make = (kind, fields) => recordSchema.parse({ kind, id: 'it', name: 'It', ...fields });
const compare = (earlier, present) =>
  compareVersions(
    earlier,
    present,
    (id) => (id === 'bram' ? 'Old Bram' : ''),
    (coin) => `${coin / 100} gp`,
  );

it('marks the words that changed, and skips the paragraphs that did not', () => {
  const earlier = make('canon', { markdown: 'One.\n\nTwo.\n\n[[bram]] keeps the *red* mill.' });
  const present = make('canon', {
    markdown: 'One.\n\nTwo.\n\n[[bram]] keeps the old mill.\n\nNew.',
  });
  expect(compare(earlier, present)).toEqual([
    {
      label: 'Text',
      paragraphs: [
        [{ text: '…', in: 'skipped' }],
        [
          { text: 'Old Bram keeps the ', in: 'both' },
          { text: 'red', in: 'earlier' },
          { text: 'old', in: 'present' },
          { text: ' mill.', in: 'both' },
        ],
        [{ text: 'New.', in: 'present' }],
      ],
    },
  ]);
});

it('speaks of coin, creatures and links as the GM does', () => {
  const text = (differences) =>
    differences
      .flatMap(({ paragraphs }) => paragraphs.flat())
      .map((part) => part.text)
      .join('');
  expect(text(compare(make('reward', { coin: 4500 }), make('reward')))).toBe('45 gp');
  expect(text(compare(make('npc', { creatureId: 'giant-rat' }), make('npc')))).toBe('giant rat');
  expect(text(compare(make('thread', { npcId: 'bram' }), make('thread')))).toBe('Old Bram');
});
