import { describe, expect, it } from 'vitest';
import { readPastedMarkdown } from './pasted';
import { schema } from './testing/pages';
import { typedBetween } from './typed-marks';

const paste = (text) => readPastedMarkdown(text, schema, () => undefined)?.content.firstChild;

describe('stars', () => {
  it.each([
    '2d6 * 10 gp and 1d4 * 5 sp',
    '5*3*2',
    '2**3**4',
    '2d6*10, 1d4*5, 3*2*1',
    'a_b_c _ d _',
  ])('stay in a pasted %j', (sum) => {
    expect(paste(sum)).toBeUndefined();
    expect(paste(`**Loot** ${sum}`).textContent).toBe(`Loot ${sum}`);
  });

  it('are emphasis round pasted words', () => {
    expect(paste('“*Run*,” he ***said***.').textContent).toBe('“Run,” he said.');
  });

  it.each([
    ['*', 'a *b c*', 'b c'],
    ['**', '**b**', 'b'],
    ['*', '**b*', undefined],
    ['*', '2d6 * 10 gp and 1d4 *', undefined],
    ['*', '2d6 *10 gp and 1d4 *', undefined],
    ['*', '5*3*', undefined],
    ['_', 'a _ b _', undefined],
  ])('typed as %s in %j mark %j', (sign, typed, words) => {
    expect(typedBetween(sign).exec(typed)?.[2]).toBe(words);
  });
});
