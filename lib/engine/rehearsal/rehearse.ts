import { isSame } from '@/lib/prep/change';
import {
  isRestore,
  isRetrace,
  type CheckedCommand,
  type PlayCommand,
  type Retrace,
} from '../commands';
import { say, type GameEvent } from '../events';
import type { LogEntry } from '../log';
import type { Context } from '../play';
import { run, topicOf, type Done, type Refused } from '../run';
import { activeFight } from '../state/table-state';
import { dropsAfter } from './drops';
import type { Rehearsal, Take } from './state';

const MOST_STEPS = 200;
const MOST_LOG_ENTRIES = 500;

/** What a command reads besides the rehearsal itself. None of it offers a way to write. */
export type Stage = Omit<Context, 'freeze' | 'frozen' | 'recalled' | 'latestStepId'>;

export interface Rehearsed {
  ok: true;
  rehearsal: Rehearsal;
  entry: LogEntry;
}

type Change = { ok: true; next: Rehearsal; events: GameEvent[] } | Refused;

function retrace(rehearsal: Rehearsal, { type }: Retrace): Change {
  const [from, to] =
    type === 'undo' ? (['done', 'undone'] as const) : (['undone', 'done'] as const);
  const step = rehearsal[from].at(-1);
  if (!step) return { ok: false, reason: `There is nothing to ${type}.` };
  const next = {
    ...rehearsal,
    take: step.other,
    [from]: rehearsal[from].slice(0, -1),
    [to]: [...rehearsal[to], { ...step, other: rehearsal.take }],
  };
  const events = [
    { text: say`${type === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`, restores: true },
  ];
  return { ok: true, next, events };
}

/** Equal values share a name, as they do on the real table, where it is their hash. */
function freezeInto(frozen: Rehearsal['frozen'], value: unknown): string {
  const names = Object.keys(frozen);
  const name = names.find((each) => isSame(frozen[each], value)) ?? `rehearsed-${names.length}`;
  frozen[name] ??= value;
  return name;
}

function takeAfter(take: Take, { state, history, finale }: Done): Take {
  const fight = activeFight(take.state);
  const hasEnded = fight !== undefined && fight.id === state.now.lastFightId;
  const earlierFinale = state.now.lastFightId === null ? null : take.finale;
  return {
    ...take,
    state,
    history: [...take.history, ...history],
    drops: dropsAfter(take.drops, take.state, state),
    finale: hasEnded ? finale : earlierFinale,
  };
}

/** An answer to a prompt joins the step that asked, as it does on the real table. */
function stepsAfter({ done, take, revision }: Rehearsal, result: Done): Rehearsal['done'] {
  if (done.at(-1)?.commandId === result.stepId) return done;
  const step = { position: revision + 1, commandId: result.stepId, label: result.label };
  return [...done, { ...step, other: take }].slice(-MOST_STEPS);
}

function advance(rehearsal: Rehearsal, command: PlayCommand, stage: Stage): Change {
  const { take } = rehearsal;
  const frozen = { ...rehearsal.frozen };
  const topic = topicOf(command, stage.rules, take.state);
  const result = run(take.state, command, {
    ...stage,
    freeze: (value) => freezeInto(frozen, value),
    frozen: (name) => frozen[name],
    recalled: take.history.filter((row) => row.topic === topic),
    latestStepId: rehearsal.done.at(-1)?.commandId ?? null,
  });
  if (!result.ok) return result;
  const { events } = result;
  if (result.state === take.state) return { ok: true, next: rehearsal, events };

  const done = stepsAfter(rehearsal, result);
  const next = { ...rehearsal, take: takeAfter(take, result), frozen, done, undone: [] };
  return { ok: true, next, events };
}

/** One command on a throwaway table. It gives a new rehearsal, and touches nothing. */
export function rehearse(
  rehearsal: Rehearsal,
  command: CheckedCommand,
  stage: Stage,
): Rehearsed | Refused {
  if (isRestore(command)) return { ok: false, reason: 'A rehearsal has no saves.' };
  const change = isRetrace(command)
    ? retrace(rehearsal, command)
    : advance(rehearsal, command, stage);
  if (!change.ok) return change;

  const { next, events } = change;
  const revision = rehearsal.revision + 1;
  const entry = {
    revision,
    commandId: stage.commandId,
    sessionId: null,
    fightId: next.take.state.now.fightId ?? rehearsal.take.state.now.fightId,
    events,
    at: stage.time,
  };
  const entries = [...next.entries, entry].slice(-MOST_LOG_ENTRIES);
  return { ok: true, rehearsal: { ...next, revision, entries }, entry };
}
