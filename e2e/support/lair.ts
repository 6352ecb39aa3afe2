import type { Page } from '@playwright/test';
import { call, command } from './api';

const LAIR_ACTIONS = [
  {
    name: 'Slag Burst',
    text: 'Slag boils up through the floor. Each creature within 10 feet of it must make a DC 15 Dexterity saving throw, taking 10 (3d6) fire damage on a failed save, or half as much damage on a successful one.',
  },
  {
    name: 'The Stair Heaves',
    text: 'Each creature on the stair must succeed on a DC 15 Dexterity saving throw or be knocked prone.',
  },
];

const ONE_SHEET = `> [!read-aloud] The last step
> The stair ends in a hall of cooling slag.

![[lair]]
`;

const weapon = (name: string, toHit: number, dice: string, type: string, range = 'melee') => ({
  name,
  text: '',
  toHit,
  range,
  damage: [{ dice, type }],
});

const HEROES = {
  Isolde: {
    calling: 'Cleric',
    ac: 18,
    maxHp: 93,
    saves: { con: 3, wis: 9 },
    spellDc: 17,
    spells: ['Bless', 'Healing Word'],
  },
  Yevane: {
    calling: 'Druid',
    ac: 14,
    maxHp: 87,
    saves: { con: 2, wis: 8 },
    spellDc: 16,
  },
  Marrow: {
    calling: 'Wizard',
    ac: 15,
    maxHp: 62,
    saves: { dex: 2, wis: 5 },
    spellDc: 17,
    spells: ['Fireball', 'Hold Monster', 'Shield'],
    slots: [4, 3, 3, 3, 2, 1],
  },
  Brannoch: {
    calling: 'Fighter',
    ac: 19,
    maxHp: 112,
    saves: { str: 9, con: 7 },
    actions: [weapon('Greataxe', 9, '1d12+5', 'slashing')],
  },
  Pim: {
    calling: 'Rogue',
    ac: 17,
    maxHp: 75,
    saves: { dex: 9 },
    resistances: ['fire'],
    actions: [weapon('Shortbow', 9, '1d6+5', 'piercing', 'ranged')],
  },
};

/** A new campaign of five heroes, with a dragon and its kobolds planned on the one-sheet. */
export async function openLair(page: Page, foes: object = { vorrakhal: 1, kobold: 12 }) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Cinder Stair', ruleSet: 'fifth' });
  for (const [name, sheet] of Object.entries(HEROES)) {
    const usual = { level: 12, initiative: 2, passivePerception: 14 };
    await command(page, id, { type: 'hero.add', name, sheet: { ...usual, ...sheet } });
  }

  const prep = `/api/campaigns/${id}/prep`;
  const [{ record: session }] = (await call(page, `${prep}?kind=session`)).versions;
  const { versions: pages } = await call(page, `${prep}?kind=page`);
  const sheet = pages.find(({ record }) => record.id === session.oneSheetId);
  const dragon = {
    kind: 'creature',
    id: 'vorrakhal',
    name: 'Vorrakhal',
    isProperName: true,
    baseId: 'adult-red-dragon',
    changes: { lairActions: LAIR_ACTIONS },
  };
  const roster = Object.entries(foes).map(([creatureId, count]) => ({
    id: creatureId,
    creatureId,
    count: String(count),
  }));
  const fight = { kind: 'fight', id: 'lair', name: 'The lair', roster };
  const saves = [
    ...[dragon, fight].map((record) => ({ id: record.id, baseRevision: null, record })),
    {
      id: sheet.record.id,
      baseRevision: sheet.revision,
      record: { ...sheet.record, markdown: ONE_SHEET },
    },
  ];
  await call(page, prep, { saves });
  await page.goto(`/campaigns/${id}`);
  return id;
}
