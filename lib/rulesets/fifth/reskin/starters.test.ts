import { describe, expect, test } from 'vitest';
import { ACTION_LISTS } from '../creature';
import { improvise } from '../improvise';
import { applyChanges } from './apply-changes';
import { startersFor } from './starters';

const plain = improvise({ name: 'Wickling', hp: 9, ac: 12, xp: 0 });
const figured = { ...plain, cr: 5, abilities: { ...plain.abilities, str: 16, con: 14 } };
const bases = { block: figured, original: figured };

const frightens = { save: { ability: 'wis', dc: 11, effect: expect.anything() } };
const fire = (dice) => ({
  save: { ability: 'dex', dc: 13, half: true },
  damage: [{ dice, type: 'fire' }],
});
const strikes = (count) => ({ routines: [{ attacks: [{ action: 'Strike', count }] }] });

const UNDERSTOOD = {
  'Melee weapon attack': { toHit: 6, range: 'melee', damage: [{ type: 'slashing' }] },
  'Ranged weapon attack': { toHit: 3, range: 'ranged', damage: [{ dice: '1d8' }] },
  'Area with a save': { ...fire('6d6'), recharge: 5 },
  'Save or a condition': frightens,
  Multiattack: strikes(2),
  'One of its attacks': strikes(1),
  'Area that costs two': { ...fire('1d6'), cost: 2 },
  Spellcasting: {
    spellcasting: {
      dc: 11,
      toHit: 3,
      ability: 'int',
      level: 3,
      slots: [4, 2],
      spells: expect.objectContaining({ length: 5 }),
    },
  },
  Regeneration: { regeneration: { hp: 5, stoppedBy: ['fire'] } },
  'Legendary resistance': { grants: 'legendaryResistance', uses: { count: 3, per: 'day' } },
  'Lair action that deals damage': fire('1d6'),
  'Lair action with a condition': { save: { ability: 'str', dc: 13, effect: expect.anything() } },
};

describe.each(['the Wickling', 'Grik the Lame'])('of %s', (mention) => {
  const [{ name, text }] = startersFor('actions', figured, mention);
  const armed = applyChanges(bases, { actions: [{ name, text }] });
  const cases = ACTION_LISTS.flatMap((list) =>
    startersFor(list, armed, mention).map(({ label, ...wording }) => [list, label, wording]),
  );

  test.each(cases)('the tracker understands %s: %s', (list, label, wording) => {
    const block = applyChanges({ block: armed, original: armed }, { [list]: [wording] });
    expect(block[list].at(-1)).toMatchObject(UNDERSTOOD[label]);
  });
});
