// Prints how long a key takes to reach the screen in a long prep read. It sets no limit.
import { call, expect, signUp, test } from '../support';
import { percentilesOf } from './percentiles';

const SCENES = 40;
const SENTENCE = 'The miller counts his sacks again, and the total is never the same as before. ';
const WORDS = 'mill race dam weir sluice flour stone rat lantern rope barge reed toll ford'.split(
  ' ',
);

/** Varied, so that the readiness report does not find every passage said twice. */
function prose(seed: number, count: number) {
  let state = seed + 1;
  const next = () => WORDS[(state = (state * 48271) % 2147483647) % WORDS.length];
  return `${Array.from({ length: count }, next).join(' ')}.`;
}

function sceneText(index: number) {
  const paragraphs = [1, 2, 3, 4, 5].map(
    (part) => `[[miller]] **says** ${prose(index * 9 + part, 88)}`,
  );
  const box = `> [!read-aloud] Box ${index}\n> ${prose(index * 9, 50)}\n\n^box-${index}`;
  return [`![[scene-${index}]]`, ...paragraphs, box].join('\n\n');
}

test('typing in a page of 20,000 words', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Long', ruleSet: 'fifth' });
  const prep = `/api/campaigns/${id}/prep`;
  const session = (await call(page, `${prep}?kind=session`)).versions[0].record;
  const [read] = (await call(page, `${prep}?ids=${session.prepReadId}`)).versions;
  const indexes = [...Array(SCENES).keys()];
  const markdown = read.record.markdown.replace(
    '## Scenes\n',
    `$&\n${indexes.map(sceneText).join('\n\n')}\n`,
  );
  const records = [
    { kind: 'npc', id: 'miller', name: 'Hob' },
    ...indexes.map((index) => ({ kind: 'scene', id: `scene-${index}`, name: `Scene ${index}` })),
  ];
  await call(page, prep, {
    saves: [
      ...records.map((record) => ({ id: record.id, baseRevision: null, record })),
      { id: read.id, baseRevision: read.revision, record: { ...read.record, markdown } },
    ],
  });
  await page.goto(`/campaigns/${id}/sessions/${session.id}/prep-read`);
  await page.getByText(prose(20 * 9 + 1, 88)).click();
  await expect(page.getByRole('textbox', { name: 'The prep read' })).toBeFocused();

  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    // A timer set inside a frame's callback runs once that frame has been drawn.
    const timeFrom = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    document.addEventListener('keydown', timeFrom, true);
    return times;
  });
  await page.keyboard.type(SENTENCE.repeat(4), { delay: 80 });

  const taken = await times.jsonValue();
  console.log(`${taken.length} keys, saves included: ${percentilesOf(taken)}`);
});
