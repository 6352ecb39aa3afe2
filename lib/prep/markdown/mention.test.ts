import { describe, expect, it } from 'vitest';
import { couldBeName, namedAtStart } from './mention';
import { mentionBefore } from './picked-links';

describe('the words after an @', () => {
  it.each(['', 'Mr. Pike', 'St. Anne’s Well', 'J. Half-Ear', 'The Inn of Two Moons '])(
    'could be a name in %j',
    (typed) => expect(couldBeName(typed)).toBe(true),
  );

  it.each(['Orla Venn knows it all.', 'Orla,', 'Orla: no', 'the mist.', 'a b c d e f', ' 5 gp'])(
    'have become a sentence in %j',
    (typed) => {
      expect(couldBeName(typed)).toBe(false);
      expect(mentionBefore(`@${typed}`, typed.length + 1)).toBeNull();
    },
  );

  it('begin with the longest whole name', () => {
    const [orla, venn] = [{ name: 'Orla' }, { name: 'Órla Venn' }];
    const find = (typed) => namedAtStart([orla, venn], typed);
    expect(find('orla venn knows it')).toEqual({ thing: venn, rest: ' knows it' });
    expect(find('Orla’s boat')).toEqual({ thing: orla, rest: '’s boat' });
    expect([find('Orlando is'), find('Orla-May is'), find('Orla')]).toEqual([null, null, null]);
  });
});
