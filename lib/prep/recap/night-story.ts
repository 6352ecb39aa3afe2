import type { Table } from '@/lib/engine/actors';
import { rowsOfKind, type HistoryRow } from '@/lib/engine/history';
import { STORY_BEATS, type Beat, type Moment, type Sighting } from '@/lib/engine/night/moment';
import { fightInSight, storySoFar, type FiledMoment } from '@/lib/engine/night/note-moments';
import type { PrepIndex } from '../records';
import { placedOfKind } from '../session-edits';
import { findSessionPrep } from '../session-prep';

export interface NightSources {
  sessionId: string;
  table: Table;
  prep: PrepIndex;
  /** The campaign's live moments and receipts, each kind oldest first. */
  history: readonly HistoryRow[];
}

export interface NightStory {
  moments: Moment[];
  /** How each fight stood when some earlier night left it. */
  leftEarlier: Map<string, Sighting>;
}

function isBeat(event: Moment): event is Beat {
  return 'recordId' in event;
}

/** A scene that was ticked outside any night, as after one played on paper, is its sheet's. */
function beatsOfNight({ sessionId, table, prep }: NightSources, filed: FiledMoment[]): Beat[] {
  const session = findSessionPrep(prep, sessionId);
  const onSheet = new Set(session && placedOfKind(session, 'scene').map(({ id }) => id));
  const latest = new Map(
    filed.flatMap((moment) => (isBeat(moment.event) ? [[moment.event.recordId, moment]] : [])),
  );
  const story = storySoFar(table.state.progress);
  return STORY_BEATS.flatMap((what) =>
    story[what].flatMap(({ id, sessionId: filedUnder }): Beat[] => {
      const moment = latest.get(id);
      const night =
        what === 'scene' ? (moment?.sessionId ?? (onSheet.has(id) && sessionId)) : filedUnder;
      if (night !== sessionId) return [];
      const isInOrder = moment?.sessionId === sessionId && isBeat(moment.event);
      return [isInOrder ? (moment.event as Beat) : { what, recordId: id }];
    }),
  );
}

/** A fight is told once, as it last stood, and before the deaths that it caused. */
function withFightsOnce(events: readonly Moment[]): Moment[] {
  const sightings = new Map(
    events.flatMap((event) => (event.what === 'fight' ? [[event.fightId, event]] : [])),
  );
  const told = events.flatMap((event): Moment[] => {
    const fight = 'fightId' in event && event.fightId ? sightings.get(event.fightId) : undefined;
    if (!fight) return [event];
    return event.what === 'fight' ? [fight] : [fight, event];
  });
  return [...new Set(told)];
}

function withoutAmendedFalls(events: readonly Moment[]): Moment[] {
  const kept: Moment[] = [];
  for (const event of events) {
    if (event.what !== 'spared') {
      kept.push(event);
      continue;
    }
    const fall = kept.findLastIndex((each) => each.what === 'fell' && each.heroId === event.heroId);
    if (fall !== -1) kept.splice(fall, 1);
  }
  return kept;
}

/** What happened on one night and still holds, in its order as far as that is known. */
export function storyOfNight(sources: NightSources): NightStory {
  const { sessionId, table, history } = sources;
  const filed: FiledMoment[] = [
    ...rowsOfKind(history, 'moment').map((row) => ({ ...row, event: row.body.event })),
    ...fightInSight(table, 'paused'),
  ];
  const beats = beatsOfNight(sources, filed);
  const inOrder = filed
    .filter((moment) => moment.sessionId === sessionId)
    .map(({ event }) => event)
    .filter((event) => !isBeat(event) || beats.includes(event));
  const unordered = beats.filter((beat) => !inOrder.includes(beat));

  const leftEarlier = new Map<string, Sighting>();
  const reached = new Set<string>();
  for (const { sessionId: night, event } of filed) {
    if (event.what !== 'fight' || reached.has(event.fightId)) continue;
    if (night === sessionId) reached.add(event.fightId);
    else leftEarlier.set(event.fightId, event);
  }
  // Scenes frame the rest, so those with no place of their own lead.
  const scenes = unordered.filter(({ what }) => what === 'scene');
  const others = unordered.filter(({ what }) => what !== 'scene');
  const moments = withFightsOnce(withoutAmendedFalls([...scenes, ...inOrder, ...others]));
  return { moments, leftEarlier };
}
