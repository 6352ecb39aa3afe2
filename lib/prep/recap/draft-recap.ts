import type { Moment } from '@/lib/engine/night/moment';
import { listOf } from '@/lib/engine/words';
import { restockedGroups } from '@/lib/places/contents';
import { escapeLine } from '../markdown/write-text';
import { findRecord, type PrepIndex, type RecordKind, type RecordOf } from '../records';
import { arrivalsLine, factLine, meetingsLine, scenesLine, threadLine } from './beat-words';
import { fightWords, withOwnKinds, type Kinds } from './fight-words';
import { storyOfNight, type NightSources } from './night-story';
import { castOf } from './public-names';
import { rewardWords } from './reward-words';
import { withFullStop } from './sentences';
import { disguised } from './true-names';

export const REWARDS_HEADING = '## Rewards';

export interface DraftSources extends NightSources {
  kinds: Kinds;
}

/** Moments that share a sentence. */
type Stretch = [Moment, ...Moment[]];

/** Scenes, meetings or arrivals that follow one another are told together. Deleted ones are not told. */
function inStretches(moments: readonly Moment[], prep: PrepIndex): Stretch[] {
  const stretches: Stretch[] = [];
  for (const moment of moments) {
    if ('recordId' in moment && !prep.has(moment.recordId)) continue;
    const last = stretches.at(-1);
    const mayJoin = ['scene', 'npc', 'arrival'].includes(moment.what);
    if (mayJoin && last?.[0].what === moment.what) last.push(moment);
    else stretches.push([moment]);
  }
  return stretches;
}

function storyLines(sources: DraftSources): string[] {
  const { prep } = sources;
  const { purseName } = sources.table.rules.economy;
  const kinds = withOwnKinds(sources.kinds, prep);
  const { moments, leftEarlier } = storyOfNight(sources);
  const cast = castOf(prep, restockedGroups(sources.table.state.sites));
  const publicName = ({ name }: { name: string }): string => disguised(name, cast);

  return inStretches(moments, prep).flatMap((stretch, index) => {
    const [first] = stretch;
    const all = <Kind extends RecordKind>(kind: Kind): RecordOf<Kind>[] =>
      stretch.flatMap(
        (each) => ('recordId' in each && findRecord(prep, kind, each.recordId)) || [],
      );
    switch (first.what) {
      case 'scene':
        return scenesLine(all('scene').map(publicName), index === 0);
      case 'npc':
        return meetingsLine(all('npc'));
      case 'fact':
        return all('fact').map(factLine);
      case 'thread':
        return all('thread').map((thread) => threadLine(thread.type, publicName(thread)));
      case 'fell':
        return escapeLine(`${first.name} fell.`);
      case 'rose':
        return escapeLine(`${first.name} was brought back.`);
      case 'arrival':
        return arrivalsLine(
          stretch.flatMap((each) => ('place' in each ? disguised(each.place, cast) : [])),
        );
      case 'tiding':
        return escapeLine(withFullStop(disguised(first.text, cast)));
      case 'spared':
        return [];
      case 'fight':
        return escapeLine(fightWords(first, leftEarlier.get(first.fightId), kinds, purseName));
    }
  });
}

function whoCame({ sessionId, table }: DraftSources): string[] {
  const night = table.state.nights.played.find((played) => played.sessionId === sessionId);
  const names = night?.came.map(({ name }) => name) ?? [];
  if (names.length === 0) return [];
  return [escapeLine(`${listOf(names)} ${names.length > 1 ? 'were' : 'was'} there.`)];
}

/**
 * A night in Markdown, from nothing but what players have seen. Each thing that happened is a
 * block of its own, so that a later draft can be merged with the GM's edits.
 */
export function draftRecap(sources: DraftSources): string {
  const rewards = rewardWords(sources).map(escapeLine);
  const blocks = [
    ...whoCame(sources),
    ...storyLines(sources),
    ...(rewards.length > 0 ? [REWARDS_HEADING, ...rewards] : []),
  ];
  return blocks.map((block) => `${block}\n`).join('\n');
}
