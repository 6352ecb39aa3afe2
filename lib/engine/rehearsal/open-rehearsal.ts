import type { RuleSet } from '../rule-set';
import { run } from '../run';
import type { Hero } from '../state/party';
import { EMPTY_TABLE, type TableState } from '../state/table-state';
import type { Stage } from './rehearse';
import type { Rehearsal } from './state';

export interface RealTable {
  state: TableState;
  frozen: Rehearsal['frozen'];
}

/**
 * Each open fight is ended, in the copy, by the rules. Otherwise a spell timed by the real fight's
 * turns, or a grip held by one of its creatures, would last all through the rehearsal.
 */
function afterItsFights({ state, frozen }: RealTable, stage: Stage): TableState {
  const context = {
    ...stage,
    freeze: (): string => '',
    frozen: (name: string): unknown => frozen[name],
    recalled: [],
    latestStepId: null,
  };
  return state.fights.reduce((table, { id }) => {
    const onTable = { ...table, now: { ...table.now, fightId: id } };
    const result = run(onTable, { type: 'fight.end' }, context);
    return result.ok ? result.state : table;
  }, state);
}

/** A rule set notes what has been spent, so a hero with no notes has everything back. */
function atFullStrength(hero: Hero, rules: RuleSet): Hero {
  if (hero.fallen) return hero;
  const { maxHp } = rules.describeHero(hero.sheet);
  return { ...hero, vitals: { hp: maxHp, tempHp: 0, conditions: [] } };
}

/** An empty table with a copy of the party, and of the rule set's own documents. */
export function openRehearsal(real: RealTable, isFresh: boolean, stage: Stage): Rehearsal {
  const { party, rules, runs } = afterItsFights(real, stage);
  const heroes = party.heroes.map((hero) => (isFresh ? atFullStrength(hero, stage.rules) : hero));
  // The nights say which session is tonight's, which the tracker reads.
  const state = {
    ...EMPTY_TABLE,
    party: { ...party, heroes },
    rules,
    runs,
    nights: real.state.nights,
  };
  return {
    revision: 0,
    take: { state, isFresh, history: [], drops: [], finale: null },
    frozen: real.frozen,
    entries: [],
    done: [],
    undone: [],
  };
}

/** Puts a new opening on the table as one more step, so that a slip of the hand can be undone. */
export function startedAgain(rehearsal: Rehearsal, opening: Rehearsal): Rehearsal {
  const revision = rehearsal.revision + 1;
  const step = { position: revision, commandId: '', label: 'starting again' };
  // Before the first roll there is nothing to lose.
  const done =
    rehearsal.done.length > 0 ? [...rehearsal.done, { ...step, other: rehearsal.take }] : [];
  const frozen = { ...rehearsal.frozen, ...opening.frozen };
  return { ...rehearsal, revision, take: opening.take, frozen, done, undone: [] };
}
