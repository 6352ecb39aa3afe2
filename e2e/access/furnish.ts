// A campaign with one of everything that an address, a query or a body can name.
import { markedRecords, paint, SECRET_WORDS } from '../support/marked-site';
import type { Visitor } from './visitor';

const SECRET = 'Qwghlm';

const SHEET = { level: 1, ac: 14, maxHp: 20, initiative: 2, passivePerception: 13 };

const RECORD_IDS = {
  sessionId: 'zznight',
  pageId: 'zzsheet',
  recordId: 'zzbounty',
  plannedId: 'zzambush',
  creatureId: 'zzbeast',
  npcId: 'zzstranger',
  canonId: 'zzlore',
  tableId: 'zzrumours',
  binnedId: 'zzbinned',
};

function records() {
  const ids = RECORD_IDS;
  const [name, markdown] = [`${SECRET} the Unseen`, `${SECRET} is the traitor.`];
  const pages = { oneSheetId: ids.pageId, prepReadId: 'zzread' };
  const roster = [{ id: 'beasts', creatureId: ids.creatureId, count: '2' }];
  const sheet = `${markdown}\n\n![[${ids.recordId}]]\n\n[[zzroom-vault]]`;
  return [
    { kind: 'session', id: ids.sessionId, name, number: 1, ...pages },
    { kind: 'page', id: ids.pageId, role: 'one-sheet', sessionId: ids.sessionId, markdown: sheet },
    { kind: 'page', id: 'zzread', role: 'prep-read', sessionId: ids.sessionId, markdown },
    { kind: 'reward', id: ids.recordId, name, xp: 50, coin: 1000 },
    { kind: 'fight', id: ids.plannedId, name, roster },
    { kind: 'creature', id: ids.creatureId, name, baseId: 'goblin' },
    { kind: 'npc', id: ids.npcId, name },
    { kind: 'npc', id: ids.binnedId, name },
    { kind: 'canon', id: ids.canonId, name, markdown },
    { kind: 'randomTable', id: ids.tableId, name, dice: 'd6', note: markdown },
  ];
}

/** One GM's campaign, and the ways in which the walk changes it. */
export class Campaign {
  readonly api: string;

  private constructor(
    readonly gm: Visitor,
    readonly id: string,
  ) {
    this.api = `/api/campaigns/${id}`;
  }

  static async create(gm: Visitor, name: string) {
    const { id } = await gm.json('/api/campaigns', { name, ruleSet: 'fifth' });
    return new Campaign(gm, id);
  }

  async envelope(command: object) {
    const { revision } = await this.gm.json(`${this.api}/table`);
    return { id: `command${revision}`, revision, command };
  }

  async command(command: object) {
    return this.gm.json(`${this.api}/table/commands`, await this.envelope(command));
  }

  /** Gives the prep's new revision. */
  async save(saves: object[]): Promise<number> {
    return (await this.gm.json(`${this.api}/prep`, { saves })).revision;
  }

  async upload(whose: 'gm' | 'players'): Promise<string> {
    return (await this.gm.json(`${this.api}/images`, await paint(whose))).image.id;
  }

  /** Gives the scene that players now see. */
  async show(subject: object) {
    return (await this.gm.json(`${this.api}/screen`, { type: 'show', subject })).view.scene;
  }

  /** Gives the ids of the cut-outs on the screen. */
  async showMap(): Promise<string[]> {
    const { map } = await this.show({ kind: 'map', siteId: 'zzsite' });
    return map.cutOuts.map(({ id }) => id);
  }

  async token(): Promise<string> {
    return (await this.gm.json(`${this.api}/screen/link`)).path.split('/').at(-1);
  }
}

export async function furnish(gm: Visitor) {
  const campaign = await Campaign.create(gm, 'Low Tide');
  const mapId = await campaign.upload('gm');
  const playersMapId = await campaign.upload('players');
  const imageId = await campaign.upload('players');
  const all = [...records(), ...markedRecords(mapId, playersMapId)];
  const written = await campaign.save(
    all.map((record) => ({ id: record.id, baseRevision: null, record })),
  );
  const { sessionId, recordId, plannedId, npcId, binnedId } = RECORD_IDS;
  const renamed = { kind: 'npc', id: npcId, name: `${SECRET} Unmasked` };
  await campaign.save([{ id: npcId, baseRevision: written, record: renamed }]);
  const binned = await campaign.save([{ id: binnedId, baseRevision: written, record: null }]);

  await campaign.command({ type: 'hero.add', name: 'Pim', sheet: SHEET });
  await campaign.command({ type: 'session.start', sessionId });
  await campaign.command({ type: 'reward.grant', rewardId: recordId });
  await campaign.command({ type: 'fight.start', plannedId });
  await campaign.command({ type: 'fight.end' });
  await campaign.command({ type: 'room.enter', roomId: 'zzroom-porch' });
  await gm.json(`${campaign.api}/saves`, { id: 'zzsave', slot: '1', name: SECRET });
  const { rows } = await gm.json(`${campaign.api}/history?topics=reward:${recordId}`);
  const [cutId] = await campaign.showMap();

  const ids = {
    ...RECORD_IDS,
    campaignId: campaign.id,
    token: await campaign.token(),
    siteId: 'zzsite',
    saveId: 'zzsave',
    fightId: plannedId,
    receiptId: rows[0].id as string,
    rulePage: 'town',
    nextauth: 'session',
    mapId,
    playersMapId,
    imageId,
    cutId,
  };
  return {
    campaign,
    ids,
    revisions: { written, binned },
    /** Not even players may learn these. */
    secrets: [SECRET, ...SECRET_WORDS, ...Object.values(RECORD_IDS), campaign.id, mapId],
    /** Players may learn these, and nobody else. */
    shared: ['Low Tide', ids.token],
  };
}

export type Furnished = Awaited<ReturnType<typeof furnish>>;
