import { expect, test } from 'vitest';
import { promptToType } from './prompt-to-type';

const requestFor = (id) => ({
  notation: id.startsWith('offer') ? '' : 'd20',
  dc: id.startsWith('save') ? 12 : undefined,
});
const listOf = (ids) => ids.map((id) => ({ id, request: requestFor(id) }));

test.each([
  ['a roll that has just been asked', [], ['save1'], 'save1'],
  ['even behind an older one', ['save1'], ['save1', 'attack'], 'attack'],
  ['one that has come to the front', ['offer', 'save1'], ['save1'], 'save1'],
  ['the damage of a hit', ['attack', 'save1'], ['save1', 'damage'], 'damage'],
  ['the next save of an area', ['save1', 'save2'], ['save2', 'save3'], 'save2'],
  ['no offer, which has no field', [], ['offer'], undefined],
  ['none that the GM has already left waiting', ['save1'], ['save1'], undefined],
])('the digits go to %s', (_, before, after, id) => {
  expect(promptToType(listOf(before), listOf(after))?.id).toBe(id);
});
