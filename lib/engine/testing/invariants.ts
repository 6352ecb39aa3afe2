import { expect } from 'vitest';
import { actorsIn, heroActor, type Table } from '../actors';
import { rowsOfKind, type HistoryRow } from '../history';
import { tableStateSchema, type TableState } from '../state/table-state';
import { standingPayments, threadTopic } from '../story/thread-payments';

export function byAccount(amounts) {
  const sums = new Map();
  for (const { holder, kind, item, amount } of amounts) {
    const account = `${holder} ${kind} ${item.toLowerCase()}`;
    sums.set(account, (sums.get(account) ?? 0) + amount);
  }
  return Object.fromEntries([...sums].filter(([, amount]) => amount !== 0));
}

/** What holds after any command at all. `history` is the live rows, oldest first. */
export function expectSoundTable(state: TableState, history: readonly HistoryRow[]) {
  expect(tableStateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);

  const lines = rowsOfKind(history, 'receipt').flatMap(({ body }) => body.lines);
  expect(byAccount(state.party.holdings)).toEqual(byAccount(lines));
  expect(state.party.holdings.filter(({ amount }) => amount <= 0)).toEqual([]);
  expect(state.now.history?.id).toBe(history.at(-1)?.id);
  expect(new Set(history.map(({ source }) => source)).size).toBe(history.length);

  const { factsLearned, routesClosed, threadsSettled } = state.progress;
  for (const { factId } of routesClosed.filter(({ as }) => as === 'found')) {
    expect(factsLearned.map((learned) => learned.factId)).toContain(factId);
  }
  const paid = standingPayments(history).map(({ topic }) => topic);
  expect(new Set(paid).size).toBe(paid.length);
  expect(threadsSettled.map(({ threadId }) => threadTopic(threadId))).toEqual(
    expect.arrayContaining(paid),
  );

  for (const { id: fightId, round, turn, order, combatants } of state.fights) {
    const slotIds = order.map(({ id }) => id);
    const memberIds = order.flatMap(({ members }) => members);
    expect(memberIds.toSorted()).toEqual(combatants.map(({ id }) => id).toSorted());
    if (round > 0 && order.length > 0) expect(slotIds).toContain(turn);
    else expect(turn).toBeNull();

    // A countdown that watched nobody's turn would never end.
    const countdowns = [...state.party.heroes, ...combatants]
      .flatMap((each) => each.vitals?.conditions ?? [])
      .flatMap(({ countdown }) => (countdown?.fightId === fightId ? [countdown] : []));
    for (const { anchor } of countdowns) expect([...slotIds, ...memberIds]).toContain(anchor);
  }
}

/** What holds of the parts that only the rule set can read. */
export function expectSoundByTheRules(table: Table) {
  const { rules, state } = table;
  const asStored = (value) => JSON.parse(JSON.stringify(value));
  rules.check('state', state.rules);
  for (const run of state.runs) rules.check('run', run);
  for (const { task } of state.now.prompts) rules.check('task', asStored(task));

  const heroes = state.party.heroes.map((hero) => heroActor(table, hero));
  const fighters = state.fights.flatMap((fight) => actorsIn(table, fight));
  for (const { name, vitals, maxHp, hero, combatant } of [...heroes, ...fighters]) {
    if (vitals.rules) rules.check('actorState', asStored(vitals.rules));
    expect(vitals.hp, `the HP of ${name}`).toBeLessThanOrEqual(maxHp);
    expect(Math.min(vitals.hp, vitals.tempHp, 0), `the HP of ${name}`).toBe(0);
    const isDead = hero ? hero.fallen : combatant.standing === 'defeated';
    if (isDead) expect(vitals.hp, `the HP of ${name}, who is dead`).toBe(0);
  }

  const fightIds = [null, ...state.fights.map(({ id }) => id)];
  expect(fightIds).toContain(state.now.fightId);
  const sitesEntered = state.sites.filter(({ partyRoomId }) => partyRoomId !== null);
  expect(sitesEntered.length, 'sites that the party is in').toBeLessThanOrEqual(1);
}
