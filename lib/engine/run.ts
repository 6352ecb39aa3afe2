import { produce } from 'immer';
import { DiceError } from '@/lib/dice';
import { definitionOf, type PlayCommand } from './commands';
import { trackDeed } from './fight/rewind';
import { fileNews, momentsBetween, noteMoments } from './night/note-moments';
import { requireSession } from './night/session-commands';
import type { Context, Output } from './play';
import { Refusal } from './refusal';
import { dropMootPrompts } from './rolls';
import type { RuleSet } from './rule-set';
import { withoutIdleChanges } from './state/documents';
import type { TableState } from './state/table-state';

export interface Done extends Omit<Output, 'news' | 'idsUsed' | 'isPartOfDeed'> {
  ok: true;
  state: TableState;
  /** What undoing it would take back. */
  label: string;
}

export interface Refused {
  ok: false;
  reason: string;
}

/** The whole of play: a pure step from one state to the next, or a refusal that changes nothing. */
export function run(state: TableState, command: PlayCommand, context: Context): Done | Refused {
  const output: Output = {
    events: [],
    history: [],
    cue: null,
    news: [],
    stepId: context.commandId,
    startsSession: false,
    setsOut: false,
    isPartOfDeed: false,
    finale: null,
    idsUsed: 0,
  };
  let label = '';
  try {
    const played = produce(state, (draft) => {
      const play = { ...context, state: draft, output };
      // Any command may name the night that it is filed under.
      if ('sessionId' in command && command.sessionId) requireSession(play, command.sessionId);
      label = definitionOf(command).run(play, command);
      play.rules.settle?.(play, state);
      dropMootPrompts(play);
    });
    // News comes last, so that a fall is told before the defeat that it brings.
    const moments = [
      ...momentsBetween({ ...context, state }, played, output),
      ...fileNews(output.news, played, context.prep),
    ];
    const next = produce(trackDeed(state, played, output.isPartOfDeed), (draft) => {
      noteMoments({ ...context, state: draft, output }, moments);
    });
    return { ...output, ok: true, state: withoutIdleChanges(state, next), label };
  } catch (error) {
    if (error instanceof Refusal || error instanceof DiceError) {
      return { ok: false, reason: error.message };
    }
    throw error;
  }
}

/** The history topic whose live rows `context.recalled` must hold for this command. */
export function topicOf(
  command: PlayCommand,
  rules: RuleSet,
  state: TableState,
): string | undefined {
  return definitionOf(command).topic?.(command, rules, state);
}
