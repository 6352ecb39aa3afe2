// White Box: a delve with a restock and a domain turn behind it, and a level not yet accepted.
import { seededDice } from '@/lib/dice';
import { untouchedSite } from '@/lib/engine/state/site';
import { findSite } from '@/lib/places/site';
import { rollingLevel } from '@/lib/places/stocking/preview/rolling-level';
import { starterDealer } from '@/lib/places/stocking/starters/dealer';
import { newId } from '../../../entropy';
import { UNDO } from '../../../testing/campaign';
import { deskOf } from '../made-keys';
import type { PlayingTab } from './playing-tab';

const siteId = 'undermine';

/** As one press of Roll in the browser does: starter tables, and a stocking to preview. */
async function rollALevelBelow(tab: PlayingTab) {
  const room = (key) => {
    return { kind: 'room', id: `deep-${key}`, siteId, sectionId: 'deeps', key, name: 'A gallery' };
  };
  await tab.prepare(
    { kind: 'level', id: 'below', siteId, name: 'Below', number: 2 },
    { kind: 'section', id: 'deeps', siteId, levelId: 'below', name: 'The deeps', number: 1 },
    ...['27', '28', '29', '30'].map(room),
  );
  const { prep, rules, settings, library } = await deskOf(tab);
  const creature = (wanted) => library.find(({ id }) => id === wanted);
  const kit = {
    ...{ site: findSite(prep, siteId), state: untouchedSite(siteId), prep, rules },
    ...{ ruleSettings: settings.rules, coins: settings.hoardCoins, dice: seededDice(1), newId },
    creatureName: (id) => creature(id)?.name,
    creatureXp: (id) => creature(id)?.xp ?? 0,
  };
  const { tablesFor } = starterDealer({
    ...kit,
    denizens: await rules.loadDenizens(),
    creatures: library,
    findTable: (id) => prep.get(id),
  });
  const { changes } = rollingLevel(kit, prep.get('below'), tablesFor);
  await tab.prepare(...changes.map(({ after }) => after));
}

async function firstWeek(tab: PlayingTab) {
  await tab.send({ type: 'session.start', sessionId: 'three-days-to-market' });
  await tab.order({ type: 'party.hire', trade: 'porter', name: 'Wat' });
  await tab.send(
    { type: 'room.enter', roomId: 'picket' },
    { type: 'room.fight', roomId: 'picket' },
  );
  await tab.send({ type: 'fight.pay', fightId: await tab.win() });
  await tab.send(
    { type: 'hoard.take', siteId, hoardId: 'takings' },
    { type: 'trap.mark', trapId: 'portcullis', as: 'disarmed' },
    { type: 'group.rout', groupId: 'sutlers' },
    { type: 'site.leave', siteId },
  );
  await tab.order({ type: 'haul.home' });
  await tab.saveAs('1', 'Home with the takings');
  const orders = [{ sectionId: 'sap', type: 'raise', name: 'A second shift', strength: 1 }];
  await tab.send(
    { type: 'clock.pass', span: 'week' },
    { type: 'section.restock', sectionId: 'sutlery' },
    { type: 'domain.turn', siteId, number: 1, orders },
    { type: 'portent.tick', siteId, sectionId: 'sap', portentId: 'sap-1', isTicked: true },
  );
}

async function stopInMidDelve(tab: PlayingTab) {
  await tab.send(
    { type: 'room.enter', roomId: 'spoil-heap' },
    { type: 'light.new', name: 'Torch' },
    { type: 'timer.new', name: 'The fuse', turns: 12 },
    { type: 'room.enter', roomId: 'warren' },
    { type: 'alarm.raise', roomId: 'warren' },
    { type: 'encounter.roll' },
    { type: 'room.fight', roomId: 'warren' },
  );
  const attack = { type: 'combat.attack', actorId: 'hawise', targetIds: [tab.foeIds[0]] };
  await tab.order(attack, { realDice: true });
}

export async function playSiegeGoesOn(tab: PlayingTab) {
  await tab.setUp({ rules: { acScale: 'descending', criticals: true } });
  await tab.edit('sapper', () => ({ changes: { ac: 14 } }));
  await tab.prepare({
    kind: 'fight',
    id: 'rearguard',
    name: 'The rearguard',
    terms: { surprise: 'foes' },
  });
  await rollALevelBelow(tab);
  await firstWeek(tab);
  await stopInMidDelve(tab);
  await tab.send({ type: 'reward.grant', rewardId: 'report-for-the-reeve' }, UNDO);
  await tab.screen({ type: 'show', subject: { kind: 'map', siteId, withParty: true } });
  return {
    search: { words: 'Ottery', finds: 'captain-ottery' },
    paidAlready: { type: 'hoard.take', siteId, hoardId: 'takings' },
    playOn: {
      first: [],
      afterwards: [
        { type: 'fight.next' },
        { type: 'fight.end' },
        { type: 'clock.pass', span: 'turn' },
        { type: 'room.enter', roomId: 'drawing-office' },
      ],
    },
  };
}
