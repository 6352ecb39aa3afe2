import { recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import type { Table } from '../actors';
import { publicName } from '../fight/marks';
import { isLost } from '../fight/outcome';
import { record, type Output, type Play } from '../play';
import { creaturesIn, type Fight } from '../state/fight';
import { activeFight, type TableState } from '../state/table-state';
import { STORY_BEATS, type Beat, type Fate, type Moment, type News, type Sighting } from './moment';
import { tonightOf } from './tonight';

export interface FiledMoment {
  sessionId: string | null;
  event: Moment;
}

/** What has come about in the story, each with the night that it was filed under. */
export function storySoFar(
  progress: TableState['progress'],
): Record<Beat['what'], { id: string; sessionId: string | null }[]> {
  return {
    scene: progress.scenesTicked.map((id) => ({ id, sessionId: null })),
    npc: progress.npcsMet.map(({ npcId: id, sessionId }) => ({ id, sessionId })),
    fact: progress.factsLearned.map(({ factId: id, sessionId }) => ({ id, sessionId })),
    thread: progress.threadsSettled.map(({ threadId: id, sessionId }) => ({ id, sessionId })),
  };
}

function newBeats(before: TableState, after: TableState): FiledMoment[] {
  if (before.progress === after.progress) return [];
  const [known, now] = [storySoFar(before.progress), storySoFar(after.progress)];
  return STORY_BEATS.flatMap((what) => {
    const knownIds = new Set(known[what].map(({ id }) => id));
    return now[what]
      .filter(({ id }) => !knownIds.has(id))
      .map(({ id, sessionId }) => ({
        sessionId: sessionId ?? after.nights.sessionId,
        event: { what, recordId: id },
      }));
  });
}

function newFates(
  before: TableState,
  after: TableState,
  fight: Fight | undefined,
  isPartOfDeed: boolean,
): FiledMoment[] {
  const sessionId = after.nights.sessionId ?? fight?.sessionId ?? null;
  return after.party.heroes.flatMap(({ id: heroId, name, fallen }) => {
    const hadFallen = before.party.heroes.find(({ id }) => id === heroId)?.fallen ?? fallen;
    if (hadFallen === fallen) return [];
    const what = fallen ? 'fell' : isPartOfDeed ? 'spared' : 'rose';
    const event: Fate = { what, heroId, name, fightId: fight?.id ?? null };
    return [{ sessionId, event }];
  });
}

export function sightingOf(fight: Fight, outcome: Sighting['outcome']): Sighting {
  const creatures = [...creaturesIn(fight), ...fight.clearedAway]
    .filter(({ visibility }) => visibility === 'shown')
    .map((each) => ({
      id: each.id,
      name: publicName(each),
      side: each.side,
      standing: each.standing,
    }));
  return { what: 'fight', fightId: fight.id, outcome, creatures };
}

/** The fight on the table, as the players' screen has it. One being set up is not on the screen. */
export function fightInSight(table: Table, outcome: Sighting['outcome']): FiledMoment[] {
  const fight = activeFight(table.state);
  if (!fight || fight.round === 0) return [];
  const sessionId = table.state.nights.sessionId ?? fight.sessionId;
  return [{ sessionId, event: sightingOf(fight, outcome) }];
}

function outcomeOf(before: Table, fight: Fight, after: TableState): Sighting['outcome'] {
  if (after.fights.some(({ id }) => id === fight.id)) return 'paused';
  return isLost(before, fight) ? 'lost' : 'ended';
}

/** Found by comparing states, so that no command, nor any rule set's, has to remember to tell. */
export function momentsBetween(
  before: Table,
  after: TableState,
  { isPartOfDeed, finale }: Pick<Output, 'isPartOfDeed' | 'finale'>,
): FiledMoment[] {
  const last = { ...before, state: finale ?? before.state };
  const fight = activeFight(last.state);
  const hasLeft = fight && fight.id !== after.now.fightId;
  return [
    ...newBeats(before.state, after),
    ...newFates(before.state, after, activeFight(finale ?? after), isPartOfDeed),
    ...(hasLeft ? fightInSight(last, outcomeOf(last, fight, after)) : []),
  ].filter(({ sessionId }) => sessionId !== null);
}

/** With no session under way it belongs to the next, as the fights that it leads to do. */
export function fileNews(news: readonly News[], state: TableState, prep: PrepIndex): FiledMoment[] {
  if (news.length === 0) return [];
  const tonight = tonightOf(recordsOfKind(prep, 'session'), state.nights);
  return tonight ? news.map((event) => ({ sessionId: tonight.id, event })) : [];
}

export function noteMoments(play: Play, moments: readonly FiledMoment[]): void {
  moments.forEach(({ sessionId, event }, index) => {
    const source = `moment:${play.commandId}:${index}`;
    record(play, { topic: source, source, sessionId, body: { kind: 'moment', event } });
  });
}
