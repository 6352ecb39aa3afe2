// 5e. It carries most of the prep: imports, dismissals, the bin, earlier versions and a recap.
import { expect } from 'vitest';
import * as importsRoute from '@/app/api/campaigns/[campaignId]/imports/route';
import * as binRoute from '@/app/api/campaigns/[campaignId]/prep/bin/route';
import * as wholePrepRoute from '@/app/api/campaigns/[campaignId]/prep/whole/route';
import { RULE_TITLES } from '@/lib/prep/readiness';
import { snapshotOf } from '@/lib/prep/recap/publish-recap';
import { UNDO } from '../../../testing/campaign';
import { answerOf } from '../facts';
import { deskOf, keysOfFindings, keysOfProposals, recordsImported } from '../made-keys';
import { writeFaultyPrep } from './faulty-prep';
import { IMPORTED_FILES } from './imported-files';
import type { PlayingTab } from './playing-tab';

const TONIGHT = 'telling-the-bees';

async function importFiles(tab: PlayingTab) {
  const records = await recordsImported(await deskOf(tab), IMPORTED_FILES);
  const { revision } = await answerOf(tab, wholePrepRoute.GET);
  await answerOf(tab, importsRoute.POST, { body: { id: 'storedImport', revision, records } });
}

async function fillTheBin(tab: PlayingTab) {
  const page = await tab.record('bees-one-sheet');
  await tab.prepare(
    { kind: 'reward', id: 'spare-jar', name: 'A spare jar', coin: 30 },
    { ...page, markdown: `${page.markdown}\n![[spare-jar]]\n` },
  );
  await tab.bin('spare-jar', page);
  await tab.bin(await tab.upload('A smudge', '#80604080'));
  const revision = await tab.bin('note-pipe');
  await answerOf(tab, binRoute.DELETE, { method: 'DELETE', query: { revision } });
}

async function prepare(tab: PlayingTab) {
  await tab.setUp({ foeHealth: 'exact', levelCap: 6, rules: { groupInitiative: false } });
  await importFiles(tab);
  await tab.upload('A swatch of wax', '#e0b040');
  await writeFaultyPrep(tab);
  await tab.edit('paper-clerk', () => ({ changes: { speed: '20 ft.', languages: 'Legalese' } }));
  await fillTheBin(tab);
  const desk = await deskOf(tab);
  const dismissed = [...keysOfFindings(desk), ...keysOfProposals(desk)];
  const unbroken = Object.keys(RULE_TITLES).filter(
    (rule) => !dismissed.some((key) => key.startsWith(`${rule}:`)),
  );
  expect(unbroken, 'Break these rules in faulty-prep.ts, so that their keys are kept.').toEqual([]);
  await tab.edit(TONIGHT, () => ({ dismissed }));
  await tab.edit('recap-ninety-pounds-of-wax', (recap) => {
    const snapshot = snapshotOf(recap, desk.prep.get(recap.sessionId), desk.prep);
    return { published: { ...snapshot, at: Date.now() } };
  });
}

/** Fennick falls and is raised. Then a blow kills him, and a reaction takes it back. */
async function fellAndSpare(tab: PlayingTab) {
  const targetIds = ['fennick'];
  await tab.send(
    { type: 'hero.edit', heroId: 'fennick', changes: { fallen: true } },
    { type: 'hero.edit', heroId: 'fennick', changes: { fallen: false } },
    { type: 'actor.set', targetIds, changes: { hp: 0, ac: 5 } },
  );
  await tab.order({ type: 'setDeathSaves', actorId: 'fennick', successes: 0, failures: 2 });
  await tab.order({ type: 'act', actorId: tab.foeIds[0], action: 0, targetIds, overrule: true });
  const deedId = tab.fight.rewind.rules.deed.id;
  await tab.order({ type: 'react', kind: 'miss', deedId, reactorId: 'dagny' });
  await tab.send({ type: 'actor.heal', targetIds, amount: '9' });
}

async function playTheStory(tab: PlayingTab) {
  await tab.send(
    { type: 'session.start', sessionId: TONIGHT },
    { type: 'scene.tick', sceneId: 'bees-decline', ticked: true },
    { type: 'npc.meet', npcId: 'obadiah-gudgeon' },
    { type: 'fact.learn', factId: 'hester-is-alive' },
    { type: 'reward.grant', rewardId: 'finders-fee' },
  );
  await tab.saveAs('1', 'Before the bailiffs');
  await tab.send({ type: 'reward.grant', rewardId: 'dowagers-thanks' });
  await tab.saveAs('2', 'Thanked too soon');
  await tab.send(UNDO, { type: 'fight.start', plannedId: 'bailiffs-at-the-gate' });
  await fellAndSpare(tab);
  await tab.send({ type: 'fight.pay', fightId: await tab.win() });
  await tab.saveAs('1', 'After the bailiffs');
  const { entry } = await tab.send({ type: 'dice.roll', notation: '4d6kh3', label: 'For luck' });
  await tab.screen({ type: 'roll', revision: entry.revision });
}

/** Mabry's Bless is up, and an attack that has landed on her waits for her saves. */
async function stopInMidFight(tab: PlayingTab) {
  await tab.send({ type: 'fight.start', plannedId: 'distraint' });
  const pausedId = tab.fight.id;
  await tab.send({ type: 'fight.pause' }, { type: 'fight.start', plannedId: 'the-press-house' });
  await tab.rollEverything();
  const wasp = tab.fight.combatants.find(({ name }) => name === 'Outrider').id;
  const targetIds = ['mabry', 'dagny'];
  await tab.order({ type: 'cast', actorId: 'mabry', spell: 'Bless', targetIds, overrule: true });
  await tab.order({ type: 'transform', targetIds: ['ione'], creatureId: 'wolf' });
  const sting = { type: 'act', actorId: wasp, action: 0, targetIds: ['mabry'], overrule: true };
  await tab.send({ type: 'actor.set', targetIds: ['mabry'], changes: { ac: 5 } });
  await tab.order({ ...sting, edge: 'advantage' });
  await tab.saveAs('quick', 'Stung');
  return pausedId;
}

export async function playHoneyDebt(tab: PlayingTab) {
  await prepare(tab);
  await playTheStory(tab);
  const pausedId = await stopInMidFight(tab);
  const deedId = tab.fight.rewind.rules.deed.id;
  await tab.send({ type: 'reward.grant', rewardId: 'petty-cash' }, UNDO);
  return {
    importedFiles: IMPORTED_FILES,
    search: { words: 'Gudgeon', finds: 'obadiah-gudgeon' },
    paidAlready: { type: 'reward.grant', rewardId: 'finders-fee' },
    playOn: {
      first: [{ type: 'rules', command: { type: 'react', kind: 'halve', deedId } }],
      afterwards: [
        { type: 'fight.next' },
        { type: 'fight.end' },
        { type: 'fight.resume', fightId: pausedId },
        { type: 'reward.grant', rewardId: 'dowagers-thanks' },
      ],
    },
  };
}
