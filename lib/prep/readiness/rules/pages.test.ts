import { describe, expect, test } from 'vitest';
import { box, findings, night, record } from '../testing/night';

const plank = record('check', 'plank', { attempt: { using: 'Dex', dc: 12 }, damage: '1d6' });
const loft = record('fight', 'loft');
const words = (count) => 'tide '.repeat(count).trim();

describe('cue-unknown', () => {
  const cued = (cue, sheet = '## Numbers\n\n![[plank]]', ...others) =>
    findings('cue-unknown', [
      plank,
      ...others,
      ...night({ sheet, read: box('Rain.', `[!cue] ${cue}`) }),
    ]);

  test.each(['[[gone]] if they run', '[[plank]] at DC 15', 'Dex DC 14', 'Stealth, if they creep'])(
    '%s',
    (cue) => expect(cued(cue)).toMatchObject([{ recordId: 'read1', span: { line: 4 } }]),
  );

  test.each(['[[plank]] if they run', '[[plank]] at DC 12', 'Dexterity DC 12', 'if they run'])(
    'not %s',
    (cue) => expect(cued(cue)).toEqual([]),
  );

  test('a check that exists but is not in Numbers', () => {
    expect(cued('[[plank]]', '## Numbers')[0].why).toContain('plank, which is not in Numbers');
  });

  test('Numbers may be plain lines, a rule set’s own records, or on a fight page', () => {
    expect(cued('Stealth DC 14', '## Numbers\n\n- Creep: Stealth DC 14')).toEqual([]);
    expect(
      cued('[[weir]]', '## Numbers\n\n![[weir]]', record('rules', 'weir', { body: {} })),
    ).toEqual([]);
    const fight = record('fight', 'loft', { markdown: '![[plank]]' });
    expect(cued('[[plank]]', '## Monsters\n\n![[loft]]', fight)).toEqual([]);
  });
});

describe('the one-sheet', () => {
  const onSheet = (rule, sheet, ...others) => findings(rule, [...others, ...night({ sheet })]);

  test('sheet-slot: each empty slot but Numbers, counting a deleted record as nothing', () => {
    const sheet = '## Where we are\n\nThe quay.\n\n## Scenes\n\n![[gone]]\n\n## Monsters\n\nNone.';
    const slots = onSheet('sheet-slot', sheet).map(({ slot }) => slot);
    expect(slots.sort()).toEqual(['NPCs', 'Opening', 'Rewards', 'Scenes']);
  });

  test('sheet-numbers: only with a fight', () => {
    expect(onSheet('sheet-numbers', '## Monsters\n\n![[loft]]', loft)).toHaveLength(1);
    expect(onSheet('sheet-numbers', '## Monsters\n\nSix bandits')).toHaveLength(1);
    expect(onSheet('sheet-numbers', '## Monsters\n\nNone tonight.')).toEqual([]);
    expect(onSheet('sheet-numbers', '## Monsters\n\nProbably none')).toEqual([]);
    expect(onSheet('sheet-numbers', '## Monsters\n\n![[gone]]')).toEqual([]);
    expect(
      onSheet('sheet-numbers', '## Monsters\n\n![[loft]]\n\n## Numbers\n\n![[plank]]', loft, plank),
    ).toEqual([]);
  });

  test('sheet-prose: a paragraph, however it is wrapped or placed', () => {
    expect(onSheet('sheet-prose', `## Scenes\n\n${words(50)}`)).toHaveLength(1);
    expect(onSheet('sheet-prose', `## Scenes\n\n${`${words(10)}\n`.repeat(5)}`)).toHaveLength(1);
    expect(onSheet('sheet-prose', `## NPCs\n\n${`Orla ${words(10)}. `.repeat(3)}`)).toHaveLength(1);
    const scene = record('scene', 'boat', { note: words(50) });
    expect(onSheet('sheet-prose', '## Scenes\n\n![[boat]]', scene)).toHaveLength(1);
  });

  test('sheet-prose: not the opening, short sentences, a list or a line to each entry', () => {
    expect(onSheet('sheet-prose', `## Opening\n\n${words(90)}`)).toEqual([]);
    expect(onSheet('sheet-prose', '## Where we are\n\nThe quay. Ebb tide. No light.')).toEqual([]);
    expect(onSheet('sheet-prose', `## Scenes\n\n${`- ${words(12)}\n`.repeat(6)}`)).toEqual([]);
    expect(onSheet('sheet-prose', `## NPCs\n\n${`Orla ${words(12)}\n`.repeat(6)}`)).toEqual([]);
    expect(findings('sheet-prose', night({ read: words(200) }))).toEqual([]);
  });

  test('sheet-length: the taller column decides', () => {
    const list = (count) => '- A short line\n'.repeat(count);
    expect(
      onSheet('sheet-length', `## Scenes\n\n${list(40)}\n## NPCs\n\n${list(30)}`),
    ).toMatchObject([{ slot: 'Scenes' }]);
    expect(onSheet('sheet-length', `## Scenes\n\n${list(35)}\n## Rewards\n\n${list(35)}`)).toEqual(
      [],
    );
  });
});

describe('flat-prose', () => {
  const LABELS = '- **Smell:** tar\n- **Sound**: gulls';
  const ASIDES = 'Orla — the clerk — has the key — or says so.';

  test.each([
    LABELS,
    '1. **Tar** — thick\n2. **Gulls** — loud',
    ASIDES,
    'Orla--the clerk--lies--often.',
  ])('%j', (read) => expect(findings('flat-prose', night({ read }))).toHaveLength(1));

  test.each([
    '- **Six bandits** wait here.\n- **Two guards** sleep.',
    '- **Smell:** tar\n- gulls',
    'Orla — the clerk — has the key.',
    'A well-worn, rust-red, half-shut gate: 1–2 rats, 3 - 4 bats, 5—6 gulls.',
    `She says, “${ASIDES}”`,
    box(ASIDES),
    `## Opening\n\n${ASIDES}`,
    `### 3. Guardroom\n\n${LABELS}`,
  ])('not %j', (read) => expect(findings('flat-prose', night({ read }))).toEqual([]));
});

describe('said-twice', () => {
  const PASSAGE =
    'The lighthouse went dark on the night that the town sold the keeper’s oil to a passing whaler.';
  const where = (...records) => findings('said-twice', records).map(({ recordId }) => recordId);

  test('of two pages, only the later is marked', () => {
    expect(where(...night({ sheet: PASSAGE, read: `Go slowly. ${PASSAGE}` }))).toEqual(['read1']);
    expect(where(...night({ read: PASSAGE }), ...night({ number: 2, sheet: PASSAGE }))).toEqual([
      'sheet2',
    ]);
  });

  test('canon restated, with a word changed and the lines wrapped', () => {
    const read = PASSAGE.replace('passing whaler', 'passing **trader**').replace(
      ' that ',
      '\nthat ',
    );
    const [finding] = findings('said-twice', [
      record('canon', 'Light', { markdown: PASSAGE }),
      ...night({ read }),
    ]);
    expect(finding).toMatchObject({
      recordId: 'read1',
      why: expect.stringContaining('restates “Light”'),
    });
  });

  test('a recap restated later, but not prep that its own recap echoes', () => {
    const recap = record('recap', 'recap1', { sessionId: 'night1', markdown: PASSAGE });
    expect(where(recap, ...night({}), ...night({ number: 2, read: PASSAGE }))).toEqual(['read2']);
    expect(where(recap, ...night({ read: PASSAGE }))).toEqual([]);
  });

  test.each([
    ['a short line', 'The lighthouse is dark, and the tide is out.', undefined],
    ['placed records', '![[a]]\n![[b]]\n![[c]]\n'.repeat(8), undefined],
    [
      'a turn of phrase',
      PASSAGE,
      'Nobody will say what Maud did on the night that the town sold its bell for scrap.',
    ],
  ])('not %s', (_, sheet, read = sheet) => expect(where(...night({ sheet, read }))).toEqual([]));
});

describe('link-broken', () => {
  test('in text, at the link’s own line', () => {
    const read = 'See [[plank]],\nand [[Old Bram]].\n\n![[k3j4h5g6f7d8]]';
    expect(findings('link-broken', [plank, ...night({ read })])).toMatchObject([
      { where: '“Old Bram”', span: { line: 2 } },
      { where: 'A deleted line', isAtHeading: true },
    ]);
  });

  test('in a field, where a library creature is no fault', () => {
    const roster = [
      { id: 'a', creatureId: 'goblin' },
      { id: 'b', creatureId: 'gone' },
    ];
    expect(findings('link-broken', [record('fight', 'loft', { roster })])).toMatchObject([
      { field: ['roster', 1, 'creatureId'] },
    ]);
  });

  test('not code, escaped brackets, a cue, or what has not been read yet', () => {
    const read = `\`[[a]]\` and \\[\\[b]]\n\n${box('Rain.', '[!cue] [[gone]]')}`;
    expect(findings('link-broken', night({ read }))).toEqual([]);
    expect(findings('link-broken', night({ read: '[[far]]' }), { isMissing: () => false })).toEqual(
      [],
    );
  });
});
