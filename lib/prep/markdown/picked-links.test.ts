import { describe, expect, it } from 'vitest';
import { mentionBefore, withLinks } from './picked-links';
import { linkedIds, placedIds } from './links';
import { escapeText } from './write-text';

const ann = { id: 'ann', name: 'Ann' };

describe('a mention', () => {
  it('runs from the @ to the caret, spaces and all', () => {
    expect(mentionBefore('Ask @Old Bram today', 13)).toEqual({ start: 4, query: 'Old Bram' });
    expect(mentionBefore('Ask [[Old Bram', 14)).toEqual({ start: 4, query: 'Old Bram' });
    expect(mentionBefore('Ask [[Old Bram]', 15)).toEqual({ start: 4, query: 'Old Bram' });
    expect(mentionBefore('Ask [[Old Bram]]', 16)).toBeNull();
    expect(mentionBefore('@', 1)).toEqual({ start: 0, query: '' });
  });

  it.each(['ada@example', '3 casks @ 5 gp', '@Bram\nand then'])('is not in %j', (text) => {
    expect(mentionBefore(text, text.length)).toBeNull();
  });
});

describe('picked names', () => {
  it('from the library are set in bold or italics, once, and not linked', () => {
    const goblin = { id: 'creature:goblin', name: 'Goblin', mark: 'strong' };
    const sleep = { id: 'spell:sleep', name: 'Sleep', mark: 'emphasis' };
    expect(withLinks('Two Goblins cast Sleep', [goblin, goblin, sleep])).toMatch(
      /^Two \*\*Goblins\*\* cast ([*_])Sleep\1$/,
    );
  });

  it('become links where they stand as whole words', () => {
    expect(withLinks('Anne met *Ann* there.', [ann])).toBe('Anne met *[[ann]]* there.');
  });

  it('leave a longer name whole', () => {
    const picked = [ann, { id: 'vane', name: 'Ann Vane' }];
    expect(withLinks('Ann Vane owes Ann.', picked)).toBe('[[vane]] owes [[ann]].');
  });

  it('are dropped when the name has been typed over', () => {
    expect(withLinks('Nobody came.', [ann])).toBe('Nobody came.');
  });

  it('are found when the name needs escaping', () => {
    const markdown = withLinks(escapeText('See *Star* #1.'), [{ id: 'star', name: '*Star* #1' }]);
    expect(markdown).toBe('See [[star]].');
  });

  it('stay links, and place nothing, after an exclamation mark', () => {
    const markdown = withLinks(escapeText('!Ann'), [ann]);
    expect([linkedIds(markdown), placedIds(markdown)]).toEqual([['ann'], []]);
  });
});
