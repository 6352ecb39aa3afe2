import { button, call, expect, expectSaved, signUp, test } from './support';

test('text past 1 MB stays in the editor, says why, and holds up no later save', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  const prep = `/api/campaigns/${id}/prep`;
  const session = (await call(page, `${prep}?kind=session`)).versions[0].record;
  const stored = async () =>
    (await call(page, `${prep}?ids=${session.prepReadId}`)).versions[0].record.markdown;
  await page.goto(`/campaigns/${id}/sessions/${session.id}/prep-read`);
  await button(page, 'Edit the prep read').click();
  const editor = page.getByRole('textbox', { name: 'The prep read' });
  await editor.locator('[data-hint]').first().click();
  const before = await stored();

  await editor.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `${'millstone '.repeat(500)}ends.\n\n`.repeat(200));
    editor.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  const refusal = page.getByText('Not saved. A page can hold 1 MB of text at most.');
  await expect(refusal).toBeInViewport({ timeout: 60_000 });
  expect((await editor.textContent()).length).toBeGreaterThan(1_000_000);
  expect(await stored()).toBe(before);

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.type('The wheel turns.');
  await expect(refusal).toBeHidden();
  await expect.poll(stored).toContain('The wheel turns.');
  await expectSaved(page);
});

// The queue and the outbox try again for ever after a broken connection, and give up on a refusal.
test('a browser that is still sending is told the limit, and not cut off', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  const send = (route: string, bytes: number) =>
    page.evaluate(
      async ({ path, bytes }) => {
        const response = await fetch(path, {
          method: 'POST',
          body: new Blob([new Uint8Array(bytes)]),
        });
        return [response.status, (await response.json()).error];
      },
      { path: `/api/campaigns/${id}/${route}`, bytes },
    );

  const tooLarge = (words: string) => [413, expect.stringContaining(words)];
  expect(await send('table/commands', 20_000_000)).toEqual(tooLarge('256 kB'));
  expect(await send('prep', 50 * 1024 * 1024 + 1)).toEqual(tooLarge('50 MB'));
  expect(await send('imports', 100 * 1024 * 1024 + 1)).toEqual(tooLarge('100 MB'));
});
