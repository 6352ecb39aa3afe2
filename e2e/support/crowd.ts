import { expect, type Page } from '@playwright/test';
import { call } from './api';

const HEROES = { Isolde: 21, Brannoch: 17, Pim: 13, Yevane: 9, 'Old Marrow': 4 };
/** No foe here can make its save. */
const THUNDERCLAP = {
  name: 'Thunderclap',
  text: '',
  damage: [{ dice: '1d8', type: 'thunder' }],
  save: { ability: 'con', dc: 25, half: true },
};
const SHEET = {
  level: 9,
  ac: 16,
  maxHp: 68,
  initiative: 2,
  passivePerception: 12,
  actions: [THUNDERCLAP],
};

// Each line of foes is a name, HP, how many, and initiative.
export const TWELVE = [
  ['Ogre', 59, 1, 18],
  ['Goblin', 12, 6, 15],
];
export const LAIR_FIGHT = [
  ['Adult Red Dragon', 256, 1, 18],
  ['Kobold', 9, 12, 12],
];
export const SIXTY = [
  ['Vorrakhal the Unquenched, Tyrant of the Cinder Stair', 256, 1, 18],
  ['Hobgoblin Warlord of the Ninth Banner', 97, 1, 16],
  ['Mother Sallow, Speaker for the Drowned', 82, 1, 10],
  ['The Thing Beneath the Portcullis', 140, 1, 2],
  ['Goblin', 12, 25, 15],
  ['Skeleton', 13, 14, 11],
  ['Kobold', 9, 12, 6],
];
/** Sixty again, who rolled in pairs, so that no three of a kind stand together. */
export const SCATTERED = Array.from({ length: 28 }, (_, place) => [
  ['Goblin', 'Skeleton', 'Kobold'][place % 3],
  12,
  place === 0 ? 1 : 2,
  28 - place,
]);

/**
 * A new campaign, in a fight of five heroes and these foes that has already taken its toll. Its
 * secrets are a lair's row and a few hidden foes.
 */
export async function openCrowd(page: Page, foes = SIXTY, { hasSecrets = true } = {}) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Cinder Stair', ruleSet: 'fifth' });
  const table = `/api/campaigns/${id}/table`;
  let revision = 0;
  async function send(command: object) {
    const envelope = { id: `command${revision}`, revision, command };
    revision = (await call(page, `${table}/commands`, envelope)).update.revision;
  }
  async function read(key: string) {
    const { documents } = await call(page, table);
    return documents.find((document) => document.key.startsWith(key)).value;
  }
  const idsOf = (people) => people.map((each) => each.id);
  const give = (name: string, targetIds: string[], rest = {}) =>
    send({ type: 'condition.add', name, targetIds, ...rest });

  for (const name of Object.keys(HEROES)) await send({ type: 'hero.add', name, sheet: SHEET });
  for (const [name, hp, count, initiative] of foes) {
    await send({ type: 'fight.add', creature: { name, hp, ac: 13 }, count, initiative });
  }
  if (hasSecrets) await send({ type: 'fight.addMarker', name: 'Lair', initiative: 20 });
  const { heroes } = await read('party');
  const entrants = heroes.map((hero) => ({ id: hero.id, initiative: HEROES[hero.name] }));
  await send({ type: 'fight.start', entrants });

  const party = idsOf(heroes);
  const creatures = (await read('fight:')).combatants.filter(({ kind }) => kind === 'creature');
  const every = (step: number, first: number) =>
    idsOf(creatures.filter((_, index) => index % step === first));
  await send({ type: 'actor.damage', targetIds: every(3, 0), amount: '3' });
  await send({ type: 'actor.damage', targetIds: every(4, 1), amount: '7' });
  await send({ type: 'actor.damage', targetIds: [...every(7, 6), party[1]], amount: '40' });
  await send({ type: 'actor.damage', targetIds: [party[2]], amount: '68' });
  if (hasSecrets) {
    await send({ type: 'actor.set', targetIds: every(20, 11), changes: { visibility: 'hidden' } });
  }
  await give('Bless', [party[0], party[1], party[3]], { duration: { kind: 'rounds', rounds: 10 } });
  await give('Frightened', [party[0], party[1], ...every(8, 0)], { note: 'Wis DC 19 ends it' });
  await give('Concentrating', [party[0]]);
  await give('Prone', every(4, 0));
  await give('Poisoned', every(12, 4));

  await send({
    type: 'rules',
    command: { type: 'transform', targetIds: [party[3]], creatureId: 'brown-bear' },
  });
  await send({
    type: 'rules',
    command: { type: 'setDeathSaves', actorId: party[2], successes: 1, failures: 2 },
  });

  await page.goto(`/campaigns/${id}/screen`);
  const link = await page.getByLabel('Player link').inputValue();
  await page.goto(`/campaigns/${id}/tracker`);
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  return { id, link };
}
