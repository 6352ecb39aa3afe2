import type { DiceSource } from '@/lib/dice';
import type { PrepIndex } from '@/lib/prep/records';
import type { CampaignSettings } from '@/lib/prep/campaign';
import type { Table } from './actors';
import type { GameEvent, Phrase } from './events';
import type { HistoryRow } from './history';
import type { Attempted } from './journey';
import type { News } from './night/moment';
import { refuse } from './refusal';
import type { RuleSet } from './rule-set';
import type { Fight } from './state/fight';
import { activeFight, type TableState } from './state/table-state';

/** Everything from outside that a command may read. */
export interface Context extends Pick<Table, 'frozen'> {
  rules: RuleSet;
  commandId: string;
  time: number;
  dice: DiceSource;
  settings: CampaignSettings;
  prep: PrepIndex;
  creature(id: string): unknown;
  /** Keeps a value for good, and returns the hash that `frozen` finds it by. */
  freeze(value: unknown): string;
  /** The live history rows on the command's topic. */
  recalled: readonly HistoryRow[];
  /** The newest undo step that is not undone. */
  latestStepId: string | null;
  /** The GM asks to type every roll that this command makes. */
  realDice: boolean;
}

/** What a command suggests putting on the players' screen. */
export type ScreenCue =
  | { kind: 'journey' | 'homecoming' }
  | { kind: 'newNight' }
  | { kind: 'fight'; siteId?: string }
  | { kind: 'reward'; receiptId: string }
  | { kind: 'map'; siteId: string; levelId: string; withParty?: boolean; roomId?: string }
  /** Something on a journey has been played, and may have paid a prize that is to be shown. */
  | { kind: 'played'; pointId: string; receiptId?: string; attempted?: Attempted };

/** What a command gives out, besides the new state. */
export interface Output {
  events: GameEvent[];
  history: HistoryRow[];
  cue: ScreenCue | null;
  news: News[];
  /** The undo step that the command belongs to: its own, unless it answers an earlier prompt. */
  stepId: string;
  startsSession: boolean;
  /** The party sets out on an adventure, which is a moment to come back to. */
  setsOut: boolean;
  /** It belongs to the fight's latest deed, which a reaction may rewind. */
  isPartOfDeed: boolean;
  /** The table at the last moment of a fight that the command has ended. */
  finale: TableState | null;
  idsUsed: number;
}

/** A command in progress. Its state is a draft, to be changed in place. */
export interface Play extends Context {
  state: TableState;
  output: Output;
}

/** Ids follow from the command's, which keeps the engine free of any randomness but the dice. */
export function newId(play: Play): string {
  play.output.idsUsed += 1;
  return `${play.commandId}-${play.output.idsUsed}`;
}

export function tell(play: Play, text: Phrase, details: Omit<GameEvent, 'text'> = {}): void {
  play.output.events.push({ text, ...details });
}

/** For the night's recap, so it must hold nothing that the players have not seen. */
export function recount(play: Play, news: News): void {
  play.output.news.push(news);
}

/** Events are secret unless given this public form. One that names anybody hidden is dropped. */
export function announce(play: Play, text: Phrase): void {
  const fight = activeFight(play.state);
  // A fight that is being set up is not on the screen, and must not be told of as it opens.
  if (!fight || fight.round === 0) return;
  const isSeen = (id: string): boolean =>
    fight.combatants.some((combatant) => combatant.id === id && combatant.visibility === 'shown');
  const namesNoSecret = text.every(
    (part) => typeof part === 'string' || part.actorId === undefined || isSeen(part.actorId),
  );
  if (namesNoSecret) fight.publicEvent = text;
}

export function record(play: Play, row: Omit<HistoryRow, 'id' | 'previousId' | 'depth'>): string {
  const newest = play.state.now.history;
  const link = { id: newId(play), depth: (newest?.depth ?? 0) + 1 };
  play.output.history.push({ ...row, ...link, previousId: newest?.id ?? null });
  play.state.now.history = link;
  return link.id;
}

export function requireFight(play: Play): Fight {
  return activeFight(play.state) ?? refuse('No fight is running.');
}
