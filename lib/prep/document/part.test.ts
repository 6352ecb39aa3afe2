import { describe, expect, it } from 'vitest';
import { partOf, withPart } from './part';

const FIGHT = '## At a glance\n\nOne __rule__.\n\n^stray\n\n## Ending\n\nThey flee.\n';

describe('one slot', () => {
  it('is all that stands under its heading', () => {
    const { text, offset } = partOf(FIGHT, { slot: 'At a glance' });
    expect(text).toBe('One __rule__.\n\n^stray');
    expect(FIGHT.startsWith(text, offset)).toBe(true);
    expect(withPart(FIGHT, { slot: 'At a glance' }, text)).toBe(FIGHT);
  });

  it('gets its heading, in its place, only once it has words', () => {
    expect(withPart(FIGHT, { slot: 'Environment' }, '')).toBe(FIGHT);
    expect(withPart(FIGHT, { slot: 'Environment' }, 'Mud.\n')).toBe(
      FIGHT.replace('## Ending', '## Environment\n\nMud.\n\n## Ending'),
    );
  });
});

describe('a page with fixed slots', () => {
  const slotNames = ['Purpose', 'Scenes'];

  it('is left alone when it has them in order', () => {
    const text = '## purpose\nA\n## Mine\n## Scenes';
    expect(partOf(text, { slotNames })).toEqual({ text, offset: 0 });
  });

  it('gains those that it lacks, and loses nothing', () => {
    expect(partOf('Top\n\n## Mine\n\nB\n\n## Scenes · late\n\nA', { slotNames })).toEqual({
      text: 'Top\n\n## Purpose\n\n## Scenes · late\n\nA\n\n## Mine\n\nB\n',
      offset: null,
    });
  });
});
