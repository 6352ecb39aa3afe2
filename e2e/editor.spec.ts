import type { Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  signUp,
  test,
  visit,
} from './support';

const editorOf = (page: Page) => page.getByRole('textbox', { name: 'The prep read' });

async function openPrepRead(page: Page) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  const prep = `/api/campaigns/${id}/prep`;
  const session = (await call(page, `${prep}?kind=session`)).versions[0].record;
  const check = { kind: 'check', id: 'paddles', name: 'Slick paddles', passive: 12 };
  const [sheet] = (await call(page, `${prep}?ids=${session.oneSheetId}`)).versions;
  const markdown = sheet.record.markdown.replace('## Numbers\n', '$&\n![[paddles]]\n');
  await call(page, prep, {
    saves: [
      { id: check.id, baseRevision: null, record: check },
      { id: sheet.id, baseRevision: sheet.revision, record: { ...sheet.record, markdown } },
    ],
  });
  await page.goto(`/campaigns/${id}/sessions/${session.id}/prep-read`);
  await expect(button(page, 'Edit the prep read')).toBeVisible();
  return async () =>
    (await call(page, `${prep}?ids=${session.prepReadId}`)).versions[0].record.markdown;
}

async function choose(page: Page, typed: string, option: string | RegExp) {
  await page.keyboard.type(typed);
  await expect(page.getByRole('option', { name: option, selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
}

/** Puts the caret in an empty slot of the open editor. */
async function enterSlot(page: Page, hint: string) {
  await page.locator(`[data-hint^="${hint}"]`).click();
  await expect
    .poll(() => page.evaluate(() => getSelection().anchorNode.dataset?.hint))
    .toContain(hint);
}

function paste(page: Page, data: Record<string, string>) {
  return editorOf(page).evaluate((editor, data) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text);
    editor.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, data);
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a prep read is written in an editor that loads only when wanted', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      scripts.push(response.text().catch(() => ''));
  });
  const hasEditorCode = async () =>
    (await Promise.all(scripts)).some((code) => code.includes('ProseMirror-trailingBreak'));
  const saved = await openPrepRead(page);
  await expectNoAxeFindings(page);
  expect(await hasEditorCode()).toBe(false);

  // "t" and "o" are hotkeys, and are typed before the editor has arrived.
  await page.keyboard.type('eto learn ');
  await expect(editorOf(page)).toBeFocused();
  expect(await hasEditorCode()).toBe(true);
  await press(page, 'Control+b', 'w', 'h', 'o', 'Control+b');
  await page.keyboard.type(' paid <b>#1</b> ');
  await choose(page, '@Hob Garrow', /New NPC/);
  await page.keyboard.type('\n## Leads\n- flour\nmud\n\n');
  await choose(page, '/table', 'Table');
  for (const cell of ['Roll', 'Weather', 'Odd', '1']) {
    await page.keyboard.type(cell);
    await press(page, 'Tab');
  }
  await page.keyboard.type('Rain | hail');
  await expect(editorOf(page).getByRole('columnheader')).toHaveText(['Roll', 'Weather', 'Odd']);
  await button(page, 'Table').click();
  await page.getByRole('menuitem', { name: 'Delete this column' }).click();
  await expect(editorOf(page).getByRole('columnheader')).toHaveText(['Roll', 'Odd']);
  await press(page, 'Control+z');
  await expect(editorOf(page).getByRole('columnheader')).toHaveText(['Roll', 'Weather', 'Odd']);

  await enterSlot(page, 'Type / to add a scene');
  await press(page, 'Backspace', 'Backspace', 'Delete', 'Delete');
  await choose(page, '/scene', 'Scene');
  await page.getByRole('textbox', { name: 'Scene', exact: true }).fill('The dry race');
  await press(page, 'Enter');
  await expect(editorOf(page)).toBeFocused();
  await choose(page, '/read', /Read-aloud/);
  await page.keyboard.type('The wheel turns. ');
  await choose(page, '/layer', 'Layer');
  await page.keyboard.type('If it rains\nThe paddles drip.');
  await button(page, 'Add a cue').click();
  await page.keyboard.type('for whoever climbs');
  await page.getByLabel('The cue’s check').selectOption({ label: 'Slick paddles' });
  await expectNoAxeFindings(page);

  await enterSlot(page, 'What moves');
  await press(page, 'Control+a', 'Delete');
  await expect(page.getByText('headings are fixed')).toBeVisible();
  await press(page, 'Control+k');
  await expect(editorOf(page)).not.toBeFocused();
  await press(page, 'Escape');
  await button(page, 'Done').click();
  await expectSaved(page);
  expect((await saved()).replace(/\b[a-z0-9]{12}\b(?=\]\]|\n\n## D)/g, 'ID')).toBe(`## Purpose

to learn **who** paid \\<b>#1\\</b> [[ID]]

### Leads

- flour
- mud

| Roll | Weather | Odd |
| - | - | - |
| 1 | Rain \\| hail | |
| | | |

## Atmosphere

## Scenes

![[ID]]

> [!read-aloud]
> The wheel turns.
>
> > [!layer] If it rains
> > The paddles drip.
>
> > [!cue] [[paddles]] for whoever climbs

^ID

## Developments

## Behind the screen
`);
  const box = page.getByRole('group', { name: 'read-aloud 1' });
  await expect(box.getByRole('switch', { name: 'If it rains' })).toBeVisible();
  await expect(box).toContainText('Slick paddles · passive 12');
  await expect(page.getByRole('link', { name: 'Hob Garrow' })).toBeVisible();
  await expectNoAxeFindings(page);
  await visit(page, 'One-sheet');
  await expect(region(page, 'Scenes')).toContainText('The dry race');
});

test('an empty scene invites words, and a paragraph or a quote becomes a read-aloud', async ({
  page,
}) => {
  const saved = await openPrepRead(page);
  await visit(page, 'One-sheet');
  await button(region(page, 'Scenes'), /^Add a scene/)
    .last()
    .click();
  await page.keyboard.type('The dry race');
  await press(page, 'Escape');
  await page.getByRole('link', { name: 'The dry race' }).click();
  await button(page, /^Write what happens/).click();
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.type('Mind the [[Slick paddles]], not [[this]].\nThe wheel turns.');
  await button(page, /^Read-aloud/).click();
  await page.keyboard.type(' Slowly.\n\n> It stops.');
  await button(page, 'Make it a read-aloud').click();
  await page.keyboard.type('\n\n');
  await choose(page, '/read', /Read-aloud/);
  await button(page, 'Done').click();
  await expectSaved(page);
  const scene = /## Scenes\n\n.*\n\n([^]*)\n\n## Developments/.exec(await saved())[1];
  expect(scene.replace(/\n\n\^.*/g, '').split('\n\n')).toEqual([
    'Mind the [[paddles]], not \\[\\[this]].',
    '> [!read-aloud]\n> The wheel turns. Slowly.',
    '> [!read-aloud]\n> It stops.',
  ]);
});

test('pasting keeps words and structure, and nothing that runs or fetches', async ({ page }) => {
  const saved = await openPrepRead(page);
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('far.png') && fetched.push(request.url()));
  await button(page, 'Edit the prep read').click();
  await expect(editorOf(page)).toBeFocused();
  const item = (level: number, words: string) =>
    `<p style="mso-list:l0 level${level} lfo1"><span style="mso-list:Ignore">·</span>${words}</p>`;
  await paste(page, {
    'text/html': `<b style="font-weight:normal"><style>p{color:red}</style><script>alert(1)</script>
      <p><span style="font-weight:700;color:red">Dry</span> <a href="javascript:alert(1)">race</a><img src="/far.png"></p>
      <h1>Rumours</h1>${item(1, 'Rats')}${item(2, 'Big ones')}${item(1, 'Debts')}</b>`,
  });
  await enterSlot(page, 'Type / to add a scene');
  const box = '> [!read-aloud] Gate\n> It *creaks*.';
  await paste(page, {
    'text/plain': `## Gate\n\n${box}\n\n^gate\n\n${box}\n\n^gate\n\n[go](javascript:x) <i>`,
  });
  await enterSlot(page, 'What moves');
  const create = { width: 40, height: 20, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Map.png', mimeType: 'image/png', buffer });
  await button(page.getByRole('figure', { name: 'Map' }), 'Show players').click();
  await expect(button(page, 'Players see this')).toBeVisible();
  await button(page, 'Done').click();
  await expectSaved(page);

  const markdown = await saved();
  expect(markdown).toContain(
    '**Dry** race\n\n### Rumours\n\n- Rats\n  - Big ones\n- Debts\n\n## Atm',
  );
  expect(markdown).toContain(`## Scenes\n\n### Gate\n\n${box}\n\n^`);
  expect(markdown).toMatch(/go \\<i>\n\n## Developments\n\n!\[\[[\w-]+\]\]/);
  expect(new Set(markdown.match(/^\^.+/gm)).size).toBe(2);
  expect(fetched).toEqual([]);

  await page.getByText('Debts').click();
  await expect(editorOf(page)).toBeFocused();
  await paste(page, {
    'text/html': `<p>a</p>${'<blockquote>'.repeat(70)}Too deep${'</blockquote>'.repeat(70)}<p>b</p>`,
  });
  await button(page, 'Done').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toContainText('nested');
  await expect(editorOf(page)).toContainText('Too deep');
  expect(await saved()).toBe(markdown);
});

test('two tabs, one of them offline, lose nobody’s words', async ({ page, context }) => {
  const saved = await openPrepRead(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByText('What moves').click();
  await other.keyboard.type('The dam');
  await page.getByText('What the night is for').click();
  await page.keyboard.type('They');
  await expect(editorOf(page)).toContainText('The dam');
  await expect(editorOf(other)).toContainText('They');

  await page.route('**/prep', (route) => route.abort());
  await page.keyboard.type(' learn');
  await other.keyboard.type(' gives way.');
  await expect(editorOf(page)).toContainText('The dam gives way.');
  await page.keyboard.type(' who did it.');
  // There has been no pause in which to save.
  await page.reload();
  await expect(page.getByText('They learn who did it.')).toBeVisible();
  await page.unroute('**/prep');
  await expect(editorOf(other)).toContainText('They learn who did it.');
  await other.keyboard.type(' Run!');
  await press(other, 'Escape');
  await expect
    .poll(saved)
    .toMatch(
      /Purpose\n\nThey learn who did it\.\n\n## Atm.*ments\n\nThe dam gives way\. Run!\n\n## B/s,
    );

  // One undo takes back that tab's whole spell of editing, and nothing of the other's.
  await press(other, 'Control+z');
  await expect.poll(saved).not.toContain('dam');
  expect(await saved()).toContain('They learn who did it.');
});

/** Selects from just after some words to just after others, or with one, puts the caret there. */
async function selectAfter(page: Page, first: string, last = first) {
  await editorOf(page).evaluate(
    async (editor, ends) => {
      const [from, to] = ends.map((words) => {
        const texts = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
        while (texts.nextNode() && !texts.currentNode.textContent.includes(words));
        const node = texts.currentNode;
        return [node, node.textContent.indexOf(words) + words.length] as const;
      });
      getSelection().setBaseAndExtent(...from, ...to);
      await new Promise((resolve) => setTimeout(resolve, 100));
    },
    [first, last],
  );
}

test('secrets stay out of the spoken words, and typing means what it says', async ({ page }) => {
  const saved = await openPrepRead(page);
  const editor = editorOf(page);
  const part = (name: string) => editor.locator(`[data-part=${name}]`);
  await button(page, 'Edit the prep read').click();
  await expect(editor).toBeFocused();
  const sums = '1986. Pay 2d6 * 10 gp and 1d4 * 5 sp, *or* 5*3*2 to ';
  await page.keyboard.type(sums);
  await choose(page, '@Orla Venn', /New NPC/);
  await choose(page, '. @Orla Venn knows it', 'Orla Venn NPC');
  await page.keyboard.type(' all. @Hob does not.');
  await expect(page.getByRole('listbox')).toBeHidden();
  await paste(page, { 'text/plain': ' 4*3*2' });
  await expect(editor.locator('p').first()).toHaveText(
    `${sums.replace('*or*', 'or')}Orla Venn. Orla Venn knows it all. @Hob does not. 4*3*2`,
  );
  await expect(editor.locator('em')).toHaveText('or');

  await enterSlot(page, 'Type / to add a scene');
  await paste(page, {
    'text/plain': `> [!read-aloud] Gate\n> It creaks.\n>\n> > [!layer] If wet\n> > It drips.\n>\n> > [!cue] for Bram\n\nHob lies.`,
  });
  await selectAfter(page, 'drips.');
  await press(page, 'Shift+ArrowRight');
  await page.waitForTimeout(100);
  await press(page, 'Backspace');
  await selectAfter(page, 'creaks', 'If ');
  await page.keyboard.type('!');
  await selectAfter(page, 'drips', 'for ');
  await press(page, 'Control+x');
  await selectAfter(page, 'wet');
  await paste(page, { 'text/plain': ' or\n\ndark' });
  await selectAfter(page, 'Gate');
  await paste(page, { 'text/html': '<p>, east</p><p>side</p>' });
  await expect
    .poll(saved)
    .toContain(
      '> [!read-aloud] Gate, east side\n> It creaks!\n>\n> > [!layer] wet or dark\n> > It drips\n>\n> > [!cue] Bram\n',
    );
  await selectAfter(page, 'It cr', 'Hob l');
  await paste(page, { 'text/plain': 'acks.' });
  await expect(part('spoken')).toHaveText('It cracks.');

  const numbers = () =>
    editor
      .locator('[data-box-number]')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one, '::before').content));
  await selectAfter(page, '1986');
  await press(page, 'Control+Alt+r');
  await expect.poll(numbers).toEqual(['"1"', '"2"']);
  await press(page, 'Control+z');
  await expect.poll(numbers).toEqual(['"1"']);

  await selectAfter(page, 'ies.');
  await press(page, 'Home');
  await page.waitForTimeout(100);
  await press(page, 'Backspace', 'Backspace');
  await expect(page.getByText('Took the read-aloud “Gate, east side” off')).toBeVisible();

  const sheet = await page.context().newPage();
  await sheet.goto(page.url());
  await visit(sheet, 'One-sheet');
  await page.bringToFront();
  await enterSlot(page, 'What moves');
  await choose(page, '/scene', 'Scene');
  await page.getByRole('textbox', { name: 'Scene', exact: true }).fill('The dry race');
  await press(page, 'Enter');
  await expect(region(sheet, 'Scenes')).toContainText('The dry race');
  await press(page, 'Control+z');
  await expect(region(sheet, 'Scenes')).not.toContainText('The dry race');
  await press(page, 'Control+Shift+z');
  await expect(region(sheet, 'Scenes')).toContainText('The dry race');
  await expect(editor).toContainText('The dry race');
});
