import { expect, test } from 'vitest';
import { glossaryOf, termsByPart } from './named';
import { partsOf } from './parts';

const glossary = glossaryOf(
  ['Wolf', 'Guard', 'Skeleton', 'Harpy'].map((name) => ({ id: name.toLowerCase(), name })),
  [
    { kind: 'Spell', name: 'Light' },
    { kind: 'Condition', name: 'Prone' },
    { kind: 'Condition', name: 'Poisoned' },
    { kind: 'Status', name: 'Locked' },
    { kind: 'Status', name: 'Guard' },
  ],
);

const named = (markdown) =>
  termsByPart(partsOf({ markdown }), glossary).map((terms) => terms.map(({ key }) => key));

test.each([
  ['Three **wolves** and **2 harpies**.', ['creature:wolf', 'creature:harpy']],
  ['[[wolf|The beast]] waits.', ['creature:wolf']],
  ['![[wolf]]', ['creature:wolf']],
  ['A scroll of *light*.', ['spell:light']],
  ['The **guard** uses *Guard*.', ['creature:guard', 'status:guard']],
  ['Whoever slips is knocked prone.', ['condition:prone']],
  ['## Features\n\n- **Pew.** Under it, a **skeleton**.', ['creature:skeleton']],
])('%j names %j', (markdown, keys) => {
  expect(named(markdown)).toEqual([keys]);
});

test.each([
  'A guard left a light by the wolf pelt.',
  'A poisoned needle. The door is locked.',
  '**Wolf pelt** and *light rain*.',
  '## Features\n\n- **Skeleton.** Long dead.',
  '> [!read-aloud]\n> A **wolf** howls.',
  '[[someone]] and **constructor**.',
])('%j names nothing', (markdown) => {
  expect(named(markdown)).toEqual([[]]);
});

test('a name belongs to the first part that has it', () => {
  expect(named('*Light*, *light*.\n\n## Traps\n\n*Light*')).toEqual([['spell:light'], []]);
});
