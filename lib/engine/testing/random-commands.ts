import type { DiceSource } from '@/lib/dice';
import type { Command } from '../commands';
import type { HistoryRow } from '../history';
import { activeFight, type TableState } from '../state/table-state';
import { session } from './index';

/** What a rule set must supply for its tables to be played at random. */
export interface Props {
  creatureIds: string[];
  sheet: unknown;
  blow(actorId: string, targetId: string): unknown;
}

export function randomPrep({ creatureIds: [first, second] }: Props) {
  const roster = [
    { id: 'many', creatureId: first, count: '1d2 + PCs / 2' },
    { id: 'lurker', creatureId: second, visibility: 'untilActs' },
  ];
  const waves = [{ id: 'more', round: 2, roster: [{ id: 'late', creatureId: first }] }];
  const save = { using: 'Con', dc: 5 };
  return [
    session(1),
    { kind: 'fight', id: 'planned', name: 'Planned', roster, waves },
    { kind: 'reward', id: 'prize', name: 'Prize', xp: 25, coin: 101 },
    { kind: 'check', id: 'trap', name: 'Trap', save, damage: '1d4 fire', condition: 'Burning' },
    { kind: 'scene', id: 'scene', name: 'Scene' },
    { kind: 'fact', id: 'clue', name: 'Clue', critical: true, routes: [{ id: 'way' }] },
    { kind: 'thread', id: 'owed', name: 'Owed', type: 'debt', amount: 9, owedBy: 'them' },
  ];
}

/** A command that a GM might give next. It is well formed, though it may well be refused. */
export function randomCommand(
  state: TableState,
  history: readonly HistoryRow[],
  props: Props,
  dice: DiceSource,
): Command {
  const pick = (list) => (list.length > 0 ? list[dice(list.length) - 1] : undefined);
  const idFrom = (list) => pick(list)?.id ?? 'nobody';
  const { heroes } = state.party;
  const fight = activeFight(state);
  const hero = () => idFrom(heroes);
  const holder = () => pick([hero(), 'purse']);
  const anyone = () =>
    idFrom([...heroes, ...(pick([fight, fight, ...state.fights])?.combatants ?? [])]);
  const some = () => pick([[anyone()], [anyone(), anyone()]]);
  const row = () => pick([anyone(), idFrom(fight?.order ?? [])]);
  const items = () => [{ name: pick(['Rope', 'rope', 'Lamp']), count: dice(2) }];
  const duration = () =>
    pick([
      { kind: 'untilRemoved' },
      { kind: 'thisTurn' },
      { kind: 'gameTime', span: 'turn', count: 2 },
      { kind: 'rounds', rounds: dice(2) },
      { kind: 'nextTurn', edge: pick(['start', 'end']), whoseId: anyone() },
    ]);
  const condition = () => pick(['Burning', 'Bleeding', 'Concentrating', 'Stunned']);
  const changes = () =>
    pick([
      { hp: dice(3) - 1 },
      { maxHp: dice(9) },
      { ac: dice(20) },
      { initiative: dice(20) },
      { alias: pick(['', 'Shape']) },
      { side: pick(['party', 'foes']) },
      { visibility: pick(['shown', 'hidden', 'untilActs']) },
      { standing: pick(['fighting', 'fled', 'surrendered']) },
    ]);
  const receipt = pick(history.filter(({ body }) => body.kind === 'receipt'));
  const fightId = pick([fight?.id, state.now.lastFightId]) ?? 'none';
  const creature = pick([...props.creatureIds, { name: 'Thug', hp: 3, ac: 5, xp: 7 }]);

  const often = [
    { type: 'fight.next' },
    { type: 'actor.damage', targetIds: some(), amount: pick(['3', '2d6 fire', '30']) },
    { type: 'actor.set', targetIds: some(), changes: changes() },
    { type: 'condition.add', targetIds: some(), name: condition(), duration: duration() },
    { type: 'rules', command: props.blow(anyone(), anyone()) },
    {
      type: 'prompt.answer',
      promptId: idFrom(state.now.prompts),
      answer: pick(['roll', 'skip', 5]),
    },
    { type: 'fight.remove', targetIds: pick([some(), [row()]]) },
  ];
  const seldom = [
    { type: 'hero.add', name: `Hero ${dice(99)}`, sheet: props.sheet },
    { type: 'hero.edit', heroId: hero(), changes: { [pick(['fallen', 'absent'])]: dice(3) === 1 } },
    { type: 'hero.remove', heroId: hero() },
    { type: 'fight.start', plannedId: 'planned' },
    { type: 'fight.start' },
    { type: 'fight.pause' },
    { type: 'fight.resume', fightId: idFrom(state.fights) },
    { type: 'fight.end' },
    { type: 'fight.add', creature, count: dice(2), wave: pick([undefined, { round: dice(3) }]) },
    { type: 'fight.addMarker', name: 'Tide', initiative: dice(20) },
    { type: 'fight.join', heroId: hero() },
    {
      type: 'fight.wave',
      waveId: idFrom(fight?.waves ?? []),
      action: pick(['bringIn', 'callOff']),
    },
    { type: 'fight.move', id: row(), beforeId: pick([row(), null]) },
    { type: 'fight.set', turnId: row(), round: dice(4) },
    { type: 'fight.pay', fightId, show: true },
    { type: 'actor.heal', targetIds: some(), amount: '1d8', temporary: dice(2) === 1 },
    { type: 'condition.remove', targetIds: some(), name: condition() },
    { type: 'reward.grant', rewardId: 'prize', coinTo: pick(['split', holder()]) },
    { type: 'ledger.gain', name: 'Loot', prize: { coin: dice(99), items: items() } },
    { type: 'ledger.lose', reason: 'spent', holder: holder(), coin: dice(30), bought: items() },
    { type: 'ledger.give', from: holder(), to: holder(), items: items() },
    { type: 'ledger.split', coin: dice(30) },
    { type: 'ledger.sell', holder: holder(), item: 'Rope', count: 1, price: 5 },
    { type: 'ledger.reverse', receiptId: receipt?.id ?? 'none', topic: receipt?.topic ?? '' },
    { type: pick(['session.start', 'session.end']), sessionId: 'night-1' },
    { type: 'scene.tick', sceneId: 'scene', ticked: dice(2) === 1 },
    { type: 'check.run', checkId: 'trap', step: 'save', rollers: [{ id: anyone() }] },
    pick([
      { type: 'fact.learn', factId: 'clue', learned: dice(2) === 1 },
      { type: 'fact.route', factId: 'clue', routeId: 'way', as: pick(['open', 'found', 'lost']) },
    ]),
    { type: pick(['thread.settle', 'thread.reopen']), threadId: 'owed', holder: holder() },
    { type: 'dice.roll', notation: pick(['2d6', '1d0']) },
  ];
  if (!fight && dice(3) === 1) return { type: 'fight.start', plannedId: 'planned' };
  return pick(pick([often, seldom]));
}
