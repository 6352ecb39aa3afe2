import { expect, test } from 'vitest';
import {
  blankRecap,
  linesStillIn,
  mergeDraft,
  supersededEdits,
  withDraft,
  withNote,
} from './edit-recap';

const page = (text) => `${text.replaceAll('|', '\n\n')}\n`;

test.each([
  ['an untouched draft becomes the new one', 'A|B|C', 'A|B|C', 'A2|B|X|C|D', 'A2|B|X|C|D'],
  ['new lines go round the GM’s own', 'A|C', 'A|Mine|C|End', 'A|B|C', 'A|Mine|B|C|End'],
  ['a rewritten line is not drafted again', 'A|B', 'A|Better', 'A|B|C', 'A|Better|C'],
  ['a deleted line stays deleted', 'A|B', 'A', 'A|B|C', 'A|C'],
  ['a line that no longer holds goes', 'A|B|C', 'A|B|C|Mine', 'A|C', 'A|C|Mine'],
  ['unless the GM has touched it', 'A|B', 'A|**B**', 'A', 'A|**B**'],
  ['lines that were moved stay moved', 'A|B|C', 'C|A|B', 'A|B|C|D', 'C|A|B|D'],
  ['a second fight like the first is added', 'A|Won', 'A|Won', 'A|Won|Won', 'A|Won|Won'],
])('%s', (_name, drafted, edited, fresh, merged) => {
  expect(mergeDraft(page(drafted), page(edited), page(fresh))).toBe(page(merged));
});

test('a draft with nothing new leaves every byte alone', () => {
  const edited = 'A\n\n\n\n* mine\n* too';
  expect(mergeDraft(page('A|B'), edited, page('A|B'))).toBe(edited);
});

test('a draft follows what was written by hand, and refills a page that was emptied', () => {
  const recap = blankRecap('one');
  expect(withDraft({ ...recap, markdown: 'Mine' }, page('A')).markdown).toBe(page('Mine|A'));
  expect(withDraft({ ...recap, drafted: page('A') }, page('A')).markdown).toBe(page('A'));
});

test('a note goes in above the rewards, and outlasts the next draft', () => {
  const drafted = withDraft(blankRecap('one'), page('A|## Rewards|Gold'));
  const recap = withNote(drafted, { id: 'jot', markdown: '[[orla]] lied' });
  expect(recap.notesTaken).toEqual(['jot']);
  expect(withDraft(recap, page('A|B|## Rewards|Gold')).markdown).toBe(
    page('A|[[orla]] lied|B|## Rewards|Gold'),
  );
});

const [ANN, BO, SCAR] = ['Ann earned 50 XP.', 'Bo earned 20 XP.', 'Ann earned 50 XP, and a scar.'];

test.each([
  ['an edited line whose figure has changed', `${SCAR}|${BO}`, `Ann earned 80 XP.|${BO}`, [SCAR]],
  ['an edited line whose reward was taken back', `${SCAR}|${BO}`, BO, [SCAR]],
  ['a line made bold', `**${ANN}**|${BO}`, BO, [`**${ANN}**`]],
  ['not an edited line that still holds', SCAR, `${ANN}|Bo earned 30 XP.`, []],
  ['not a line of the GM’s own', `${ANN}|Ann sang.|${BO}`, BO, []],
  ['not a deleted line', `It rained.|${BO}`, `Ann earned 80 XP.|${BO}`, []],
])('superseded: %s', (_name, edited, fresh, lines) => {
  expect(supersededEdits(page(`${ANN}|${BO}`), page(edited), page(fresh))).toEqual(lines);
});

test('a superseded line is forgotten once it is changed', () => {
  expect(linesStillIn(page(`${SCAR}|${BO} Twice.`), [SCAR, BO])).toEqual([SCAR]);
});
