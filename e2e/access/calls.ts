// How to call each route so that it succeeds, and who may. Pages within a campaign need no entry.
import { FIRST_GM } from '../support';
import { paint, PAINTED_SIZE } from '../support/marked-site';
import { Campaign, type Furnished } from './furnish';
import type { Ask } from './visitor';

export type Audience = 'anyone' | 'invited' | 'players' | 'any GM' | 'first GM' | 'owner';

export interface Call extends Pick<Ask, 'query' | 'body'> {
  /** Stand in for the furnished campaign's ids in the address. */
  ids?: Record<string, string>;
  /** What another GM gets for it in a campaign of their own, if not the owner's own status. */
  elsewhere?: number;
}

export interface Entry {
  audience: Audience;
  /** It may first ready the campaign, as its owner. */
  calls(furnished: Furnished): Call[] | Promise<Call[]>;
  /** Once it has succeeded, the walk needs a fresh login and campaign. */
  spoils?: boolean;
}

function entryFor(audience: Audience) {
  return (calls: Entry['calls'] = () => [{}]): Entry => ({ audience, calls });
}

const anyone = entryFor('anyone');
const invited = entryFor('invited');
const players = entryFor('players');
const anyGm = entryFor('any GM');
const firstGm = entryFor('first GM');
export const owner = entryFor('owner');

const spoiling = (entry: Entry): Entry => ({ ...entry, spoils: true });
const byId = owner(() => [{ elsewhere: 404 }]);
const bySession = owner(({ ids: { sessionId } }) => [{}, { query: { sessionId } }]);

async function invitation({ campaign }: Furnished): Promise<string> {
  return (await campaign.gm.json('/api/invites', {})).link.split('/').at(-1);
}

async function backup({ campaign }: Furnished): Promise<string> {
  return (await campaign.gm.json('/api/backups', {})).name;
}

const byBackup = firstGm(async (mine) => [{ ids: { name: await backup(mine) } }]);

/** All that answers without a login. */
const PUBLIC: Record<string, Entry> = {
  'GET /api/health': anyone(),
  'GET /api/auth/[...nextauth]': anyone(),
  'POST /api/auth/[...nextauth]': anyone(() => [
    { ids: { nextauth: 'signout' }, body: new URLSearchParams({ json: 'true' }) },
  ]),
  'GET /sign-in': anyone(),
  'GET /screen': anyone(() => [{}, { query: { code: 'AAAAAA' } }]),

  'GET /join/[token]': invited(async (mine) => [{ ids: { token: await invitation(mine) } }]),
  'POST /api/accounts': invited(async (mine) => [
    { body: { token: await invitation(mine), name: 'Cy', password: 'ten foot pole' } },
  ]),

  'GET /screen/[token]': players(),
  'GET /screen/[token]/recaps': players(),
  'GET /api/screen/[token]/stream': players(),
  'GET /api/screen/[token]/images/[imageId]': players(async ({ campaign, ids }) => {
    await campaign.show({ kind: 'image', imageId: ids.imageId });
    return [{ elsewhere: 404 }];
  }),
  'GET /api/screen/[token]/cut-outs/[cutId]': players(async ({ campaign }) => {
    await campaign.showMap();
    return [{ elsewhere: 404 }];
  }),
};

const SIGNED_IN: Record<string, Entry> = {
  'GET /': anyGm(),
  'GET /account': anyGm(),
  'GET /api/campaigns': anyGm(),
  'POST /api/campaigns': anyGm(() => [{ body: { name: 'High Tide', ruleSet: 'fifth' } }]),
  'POST /api/campaigns/import': anyGm(async ({ campaign: { gm } }) => {
    const { api } = await Campaign.create(gm, 'Slack Water');
    return [{ body: (await gm.ask({ path: `${api}/export` })).bytes }];
  }),
  'PUT /api/account/password': spoiling(
    anyGm(() => [{ body: { current: FIRST_GM.password, password: FIRST_GM.password } }]),
  ),
  'POST /api/invites': firstGm(),
  // It tells any other GM that backups are not theirs.
  'GET /backups': anyGm(),
  'GET /api/backups': firstGm(),
  'POST /api/backups': firstGm(),
  'GET /api/backups/[name]': byBackup,
  'DELETE /api/backups/[name]': byBackup,
  'POST /api/backups/[name]/restore': spoiling(byBackup),
  'POST /api/backups/restore': spoiling(
    firstGm(async (mine) => {
      const file = await mine.campaign.gm.ask({ path: `/api/backups/${await backup(mine)}` });
      return [{ body: file.bytes }];
    }),
  ),
};

/** Under `/api/campaigns/[campaignId]`. */
const IN_A_CAMPAIGN: Record<string, Entry> = {
  'GET ': owner(),
  'PATCH ': spoiling(owner(() => [{ body: { name: 'Ebb' } }])),
  'DELETE ': spoiling(owner()),
  'GET /creatures': owner(),
  'GET /creatures/[creatureId]': byId,
  'GET /cut-outs/[cutId]': byId,
  'GET /export': owner(),
  'GET /history': owner(({ ids }) => [{ query: { topics: `reward:${ids.recordId}` } }]),
  'POST /images': owner(async () => [{ body: await paint('players') }]),
  'GET /images/[imageId]': byId,
  'POST /imports': spoiling(
    owner(({ ids, revisions }) => [
      { body: { id: 'animport', revision: revisions.binned, deletedIds: [ids.canonId] } },
    ]),
  ),
  'GET /ledger': bySession,
  'GET /ledger/csv': bySession,
  'GET /ledger/fights': bySession,
  'GET /ledger/tally': bySession,
  'GET /ledger/totals': bySession,
  'GET /ledger/trend': bySession,
  'GET /ledger/ungranted': owner(({ ids }) => [{ query: { before: ids.sessionId } }]),
  'GET /prep': owner(({ ids }) =>
    [
      { session: ids.sessionId },
      { site: ids.siteId },
      { roomsOf: ids.pageId },
      { linksTo: ids.recordId },
      { ids: `${ids.npcId},${ids.binnedId}` },
      { kind: 'npc' },
      { since: 0 },
    ].map((query) => ({ query })),
  ),
  'POST /prep': spoiling(
    owner(({ ids, revisions: { written } }) => {
      const saving = (id: string, fields: object | null, baseRevision = written) => ({
        saves: [{ id, baseRevision, record: fields && { id, ...fields } }],
      });
      const picture = { kind: 'image', name: 'Borrowed', ...PAINTED_SIZE };
      return [
        { body: saving(ids.canonId, { kind: 'canon', name: 'Rewritten' }) },
        { body: saving(ids.tableId, null) },
        { body: saving(ids.imageId, picture, written - 1), elsewhere: 400 },
      ];
    }),
  ),
  'GET /prep/bin': owner(({ revisions }) => [
    {},
    { query: { revision: revisions.binned }, elsewhere: 404 },
  ]),
  'DELETE /prep/bin': spoiling(
    owner(({ revisions }) => [{ query: { revision: revisions.binned } }]),
  ),
  'GET /prep/rooms': owner(),
  'GET /prep/versions': owner(({ ids, revisions }) => [
    { query: { id: ids.npcId } },
    { query: { id: ids.npcId, revision: revisions.written }, elsewhere: 404 },
  ]),
  'GET /prep/whole': owner(),
  'GET /recap-draft': owner(({ ids: { sessionId } }) => [{ query: { sessionId }, elsewhere: 404 }]),
  'GET /reference': owner(() => [{ query: { kind: 'spell', name: 'Fireball' } }]),
  'GET /reference/names': owner(),
  'GET /saves': owner(),
  'POST /saves': owner(() => [{ body: { id: 'another', slot: '2', name: 'Another' } }]),
  'PATCH /saves/[saveId]': owner(() => [{ body: { name: 'Renamed' }, elsewhere: 404 }]),
  'DELETE /saves/[saveId]': byId,
  'POST /saves/[saveId]/put-back': byId,
  'POST /screen': owner(({ ids: { imageId, receiptId } }) =>
    [
      { kind: 'reward', receiptId },
      { kind: 'image', imageId },
    ].map((subject) => ({ body: { type: 'show', subject }, elsewhere: 404 })),
  ),
  'GET /screen/link': owner(),
  'DELETE /screen/link': spoiling(owner()),
  'POST /screen/link/code': owner(),
  'GET /search': owner(() => [{ query: { q: 'traitor' } }]),
  'PATCH /settings': owner(() => [{ body: { rollHitPoints: true } }]),
  'GET /stream': owner(),
  'GET /table': owner(),
  'POST /table/commands': owner(async ({ campaign, ids: { saveId } }) => [
    // Their own table is at another revision, which is looked at before the command.
    { body: await campaign.envelope({ type: 'save.load', saveId }), elsewhere: 409 },
  ]),
  'GET /table/log': bySession,
  'POST /table/preview': owner(({ ids: { plannedId } }) => [
    { body: { command: { type: 'fight.start', plannedId } } },
  ]),
};

export const ENTRIES: Record<string, Entry> = {
  ...PUBLIC,
  ...SIGNED_IN,
  ...Object.fromEntries(
    Object.entries(IN_A_CAMPAIGN).map(([key, entry]) => [
      key.replace(' ', ' /api/campaigns/[campaignId]'),
      entry,
    ]),
  ),
};
