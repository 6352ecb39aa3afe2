import { groupsOf, hoardsOf, trapsOf } from '@/lib/places/contents';
import { assetKey as keyOf, assetsOf } from '@/lib/places/fronts/assets';
import { proposeOrders } from '@/lib/places/fronts/likely-orders';
import { orderProblem } from '@/lib/places/fronts/order-problem';
import { STEPS } from '@/lib/places/fronts/orders';
import { realmOf } from '@/lib/places/fronts/realm';
import { nextTurnNumber } from '@/lib/places/fronts/turns';
import { residentsOf } from '@/lib/places/roster';
import { creaturesIn } from '../../state/fight';
import { stateOfSite } from '../../state/table-state';
import { chooser } from '../../testing/chooser';

/** Going from room to room, raising the alarm, and fighting whoever is there. */
export function randomRaid({ state, fight }, site, dice) {
  const { pick, idFrom } = chooser(dice);
  const residents = residentsOf(site, state);
  const targetIds = [idFrom(fight && creaturesIn(fight))];
  const siteId = site.record.id;
  const room = () => idFrom(site.rooms);
  const group = () => pick(residents)?.group.id ?? 'none';
  return pick([
    { type: 'room.enter', roomId: room() },
    { type: 'room.fight', roomId: pick(residents)?.room?.id ?? 'none' },
    { type: 'group.move', groupId: group(), roomId: dice(9) === 1 ? null : room() },
    { type: 'clock.pass', span: pick(['turn', 'turn', 'hour', 'day']) },
    { type: 'alarm.raise', roomId: room() },
    { type: pick(['alarm.spread', 'alarm.end']), siteId },
    { type: 'site.roster', siteId, isSecond: dice(2) === 1 },
    { type: 'actor.damage', targetIds, amount: pick(['2', '99']) },
    { type: 'actor.set', targetIds, changes: { standing: pick(['fled', 'surrendered']) } },
    { type: 'fight.remove', targetIds },
    { type: 'fight.wave', waveId: idFrom(fight?.waves), action: pick(['bringIn', 'callOff']) },
    { type: pick(['fight.next', 'fight.pause', 'fight.end', 'fight.end']) },
    { type: 'fight.resume', fightId: idFrom(state.fights) },
  ]);
}

/** Doors, lights, searches, wanderers and treasure. */
export function randomDelving({ state }, site, dice) {
  const { pick, idFrom, maybe, oneIn } = chooser(dice);
  const siteId = site.record.id;
  const siteState = stateOfSite(state, siteId);
  const roomId = siteState.partyRoomId;
  if (roomId === null) return { type: 'room.enter', roomId: idFrom(site.rooms) };
  const { lights, timers, encounter } = state.delve;
  if (encounter && oneIn(2)) {
    const surprise = { isPartySurprised: oneIn(2), areTheySurprised: oneIn(2) };
    return pick([
      { type: 'encounter.set', ...surprise, reaction: dice(11) + 1 },
      { type: pick(['encounter.fight', 'encounter.end']) },
    ]);
  }

  const ways = site.waysOf(roomId);
  const way = pick(ways);
  const wayId = way?.id ?? 'none';
  const beyond = way?.from.id === roomId ? way.to : way?.from;
  const roll = maybe(dice(6));
  const hoardId = idFrom(hoardsOf(site, siteState));
  const trapId = idFrom(trapsOf(site, siteState));
  const secretWay = pick(site.ways.filter(({ exit }) => exit.isSecret));
  return pick([
    { type: 'room.enter', roomId: beyond?.id ?? 'none', wayId },
    { type: 'room.enter', roomId: idFrom(site.rooms) },
    { type: 'room.reveal', roomIds: [idFrom(site.rooms)], isRevealed: oneIn(2) },
    {
      type: 'exit.find',
      roomId: secretWay?.from.id ?? roomId,
      wayId: secretWay?.id ?? wayId,
      isFound: !oneIn(3),
    },
    { type: pick(['delve.search', 'delve.check', 'delve.rest']), roll },
    { type: 'delve.flee', isFleeing: oneIn(2) },
    { type: 'encounter.roll' },
    { type: 'light.new', name: pick(['Torch', 'Lantern']) },
    pick([
      { type: 'light.set', lightId: idFrom(lights), isLit: oneIn(2), turnsLeft: maybe(dice(6)) },
      { type: 'light.drop', lightId: idFrom(lights) },
    ]),
    pick([
      { type: 'timer.new', name: 'The flood', turns: dice(4) },
      { type: 'timer.drop', timerId: idFrom(timers) },
    ]),
    { type: pick(['door.listen', 'door.spike']), wayId, roll, isSpiked: !oneIn(3) },
    { type: 'door.force', wayId: ways.find(({ exit }) => exit.isStuck)?.id ?? wayId, roll },
    { type: 'hoard.take', siteId, hoardId, coinTo: maybe('split'), show: oneIn(2) },
    { type: 'trap.mark', trapId, as: pick(['sprung', 'disarmed', 'set']) },
    { type: pick(['site.leave', 'site.leave', 'site.reset', 'delve.search']), siteId },
  ]);
}

/** Anything legal, sensible or not. */
export function wildOrders(site, siteState, dice) {
  const { pick } = chooser(dice);
  const realm = realmOf(site, siteState);
  const keys = ['none', ...assetsOf(site, siteState).map(({ key }) => key)];
  const placeIds = [...site.sections, ...site.levels].map(({ id }) => id);
  return realm.sections.flatMap(({ id, levelId }) => {
    const tries = Array.from({ length: 12 }, () => ({
      ...{ type: pick(STEPS), sectionId: id, assetKey: pick(keys) },
      ...{ fromId: pick([id, levelId]), toId: pick([id, ...placeIds]) },
      ...{ amount: dice(6), strength: dice(5), name: 'Rats' },
    }));
    return tries.find((order) => orderProblem(realm, order) === null) ?? [];
  });
}

/** What a GM does to a site between visits: its roster, restocking, and domain turns. */
export function randomUpkeep({ state }, site, dice) {
  const { pick, idFrom, maybe, oneIn } = chooser(dice);
  const siteId = site.record.id;
  const siteState = stateOfSite(state, siteId);
  const group = pick(groupsOf(site, siteState));
  const groupId = group?.id ?? 'none';
  const section = pick(site.sections);
  const sectionId = section?.id ?? 'none';
  const cleared = pick(siteState.sections)?.id ?? sectionId;
  const roomId =
    pick(siteState.restocked.filter((each) => each.group ?? each.hoard))?.roomId ?? 'none';
  const raised = pick(siteState.domain.raised);
  const assetKey = pick(assetsOf(site, siteState))?.key ?? 'none';
  const orders = oneIn(2)
    ? proposeOrders(realmOf(site, siteState), dice)
    : wildOrders(site, siteState, dice);
  const portentId = idFrom(section?.danger.portents);
  const asset = maybe({ name: 'Moles', strength: dice(5) }) ?? null;
  return pick([
    { type: 'group.strength', groupId, lineId: idFrom(group?.members), left: dice(4) - 1 },
    { type: 'group.rout', groupId, isDrivenOff: !oneIn(4) },
    { type: 'section.clear', sectionId, isCleared: !oneIn(4) },
    { type: 'section.restock', sectionId: cleared, treasure: maybe(dice(2)) },
    { type: 'section.reroll', sectionId: cleared },
    { type: pick(['restock.reroll', 'restock.remove']), roomId },
    { type: 'clock.pass', span: pick(['day', 'week']), count: dice(2) },
    { type: 'clock.set', day: dice(30), hour: dice(24) - 1, minute: dice(60) - 1 },
    { type: 'domain.turn', siteId, number: nextTurnNumber(siteState), orders },
    { type: 'portent.tick', siteId, sectionId, portentId, isTicked: !oneIn(3) },
    { type: 'asset.adjust', siteId, assetKey, by: pick([-2, -1, 1]) },
    {
      type: 'asset.rewrite',
      siteId,
      assetKey: raised ? keyOf(raised.homeId, raised.id) : assetKey,
      asset,
    },
  ]);
}
