import { expect, it } from 'vitest';
import { putOnSheet } from './on-the-sheet';

const scene = (id) => ({ kind: 'scene', id, name: id, note: '' });
const markdown = '## Scenes\n\n![[mill]]\n\n![[dam]]\n\n## NPCs\n';
const prep = {
  oneSheet: { kind: 'page', id: 'sheet', role: 'one-sheet', markdown },
  records: new Map(['mill', 'dam'].map((id) => [id, scene(id)])),
};
const placedAfter = (record, idsBelow) =>
  putOnSheet(prep, record, idsBelow)[0]?.after.markdown.match(/(?<=\[\[)\w+/g);

it('puts a scene on the one-sheet once, in the order that the prep read has it', () => {
  expect(placedAfter(scene('new'), ['mill', 'dam'])).toEqual(['new', 'mill', 'dam']);
  expect(placedAfter(scene('new'), ['a-fight', 'dam'])).toEqual(['mill', 'new', 'dam']);
  expect(placedAfter(scene('new'), [])).toEqual(['mill', 'dam', 'new']);
  expect(placedAfter(scene('dam'), [])).toBeUndefined();
});
