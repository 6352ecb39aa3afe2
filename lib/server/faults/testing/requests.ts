import * as importsRoute from '@/app/api/campaigns/[campaignId]/imports/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as savesRoute from '@/app/api/campaigns/[campaignId]/saves/route';
import { session } from '@/lib/engine/testing';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { BOUNTY, GRANT, REDO, UNDO, type Tab } from '../../testing/campaign';

interface Trial {
  name: string;
  /** Tables that it must write to, or it is not the trial that its name says. */
  writesTo: string[];
  /** Sets the scene, and gives a function that sends the very same request each time. */
  prepare(tab: Tab): Promise<() => Promise<Response>>;
}

const LOOT = { type: 'ledger.gain', name: 'Loot', prize: { coin: 5 } };

function sending(tab: Tab, command) {
  const envelope = tab.envelope(command);
  return () => tab.post(envelope);
}

/** Between them, these write to every table that play or prep writes to. */
export const REQUESTS: Trial[] = [
  {
    name: 'a grant',
    writesTo: ['HistoryRow', 'UndoStep', 'TableDocument', 'LogEntry', 'Screen'],
    prepare: async (tab) => sending(tab, { ...GRANT, show: true }),
  },
  {
    name: "a fight's start",
    writesTo: ['FrozenValue', 'Screen'],
    prepare: async (tab) => sending(tab, { type: 'fight.start', plannedId: 'ambush' }),
  },
  {
    name: 'an attack',
    writesTo: ['TableDocument'],
    async prepare(tab) {
      await tab.startAmbush();
      const act = { type: 'act', actorId: tab.foeIds[0], action: 0, targetIds: [tab.heroIds[0]] };
      return sending(tab, { type: 'rules', command: act });
    },
  },
  {
    name: 'an undo',
    writesTo: ['UndoStep', 'HistoryRow'],
    async prepare(tab) {
      await tab.send(GRANT);
      return sending(tab, UNDO);
    },
  },
  {
    name: 'a redo',
    writesTo: ['UndoStep', 'HistoryRow'],
    async prepare(tab) {
      await tab.send(GRANT, UNDO);
      return sending(tab, REDO);
    },
  },
  {
    name: "a session's start",
    writesTo: ['Save', 'SaveSlot'],
    async prepare(tab) {
      await tab.prepare(session(1));
      return sending(tab, { type: 'session.start', sessionId: 'night-1' });
    },
  },
  {
    name: 'a load',
    writesTo: ['HistoryRow', 'TableDocument', 'Screen'],
    async prepare(tab) {
      const load = await tab.save();
      await tab.send(GRANT);
      await tab.startAmbush();
      return sending(tab, load);
    },
  },
  {
    name: "a prompt's answer",
    writesTo: ['UndoStep', 'TableDocument'],
    async prepare(tab) {
      const targetIds = [tab.heroIds[0]];
      await tab.send(
        { type: 'condition.add', targetIds, name: 'Concentrating' },
        { type: 'actor.damage', targetIds, amount: '4' },
      );
      const promptId = tab.state.now.prompts[0].id;
      return sending(tab, { type: 'prompt.answer', promptId, answer: 3 });
    },
  },
  {
    name: 'a prep save',
    writesTo: ['Campaign', 'PrepRecord'],
    async prepare(tab) {
      const saves = [
        { id: 'bounty', baseRevision: 2, record: { ...BOUNTY, coin: 7 } },
        { id: 'ambush', baseRevision: 2, record: null },
        { id: 'tansy', baseRevision: null, record: { kind: 'npc', id: 'tansy', name: 'Tansy' } },
      ];
      return () => tab.call(prepRoute.POST, { body: { saves } });
    },
  },
  {
    name: 'a save over a full slot',
    writesTo: ['Save', 'SaveSlot', 'SaveRequest'],
    async prepare(tab) {
      for (let saves = 0; saves < 2; saves++) {
        await tab.save('1');
        await tab.send(LOOT);
      }
      return () => tab.call(savesRoute.POST, { body: { id: 'thirdsave', slot: '1' } });
    },
  },
  {
    name: 'an import',
    writesTo: ['PrepRecord', 'LogEntry', 'HistoryRow'],
    async prepare(tab) {
      const body = {
        id: 'import001',
        revision: 0,
        records: [{ kind: 'npc', id: 'tansy', name: 'Tansy' }],
        heroes: [{ name: 'Ada', sheet: SHEET, xp: 950 }],
      };
      return () => tab.call(importsRoute.POST, { body });
    },
  },
];
