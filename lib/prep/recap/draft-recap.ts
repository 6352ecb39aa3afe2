import type { PhrasingContent } from 'mdast';
import type { Beat, Fate, Moment } from '@/lib/engine/night/moment';
import { listOf } from '@/lib/engine/words';
import { escapeLine, oneLine, writeParagraphs } from '../markdown/write-text';
import { findRecord } from '../records';
import type { Thread } from '../records/thread';
import { fightWords, type Kinds } from './fight-words';
import { storyOfNight, type NightSources } from './night-story';
import { disguised, disguisesIn, knownAs, type Disguise } from './public-names';
import { rewardWords } from './reward-words';
import { inMidSentence, startsPlainly, withFullStop } from './sentences';

export const REWARDS_HEADING = '## Rewards';

const SETTLED: Record<Thread['type'], string> = {
  debt: 'A debt was settled',
  promise: 'A promise was settled',
  quest: 'A quest came to its end',
};

export interface DraftSources extends NightSources {
  kinds: Kinds;
}

function words(value: string): PhrasingContent {
  return { type: 'text', value };
}

/** A fact is already in the players' words, and may be the very one that unmasks an alias. */
function factWords(fact: string): string {
  const learned = withFullStop(oneLine(fact));
  if (startsPlainly(learned)) return `They learned that ${inMidSentence(learned)}`;
  return `They learned something new: ${learned}`;
}

/** Null once its record is deleted. */
function beatLine(
  { what, recordId }: Beat,
  { prep }: DraftSources,
  disguises: readonly Disguise[],
  isFirst: boolean,
): string | null {
  const record = findRecord(prep, what, recordId);
  if (!record) return null;
  const name = oneLine(disguised(record.name, disguises));
  switch (record.kind) {
    case 'scene': {
      const title: PhrasingContent = { type: 'emphasis', children: [words(name)] };
      const stop = withFullStop(name) === name ? [] : [words('.')];
      return writeParagraphs([[words(isFirst ? 'It began with ' : 'Then came '), title, ...stop]]);
    }
    case 'npc': {
      // The link has its own words, or the GM would read a true name where players will not.
      const shown = oneLine(knownAs(record));
      const link: PhrasingContent = { type: 'recordLink', target: record.id, shown, placed: false };
      return writeParagraphs([[words('They met '), link, words('.')]]);
    }
    case 'fact':
      return escapeLine(factWords(record.name));
    case 'thread':
      return escapeLine(`${SETTLED[record.type]}: ${withFullStop(inMidSentence(name))}`);
  }
}

function fateWords({ what, name }: Fate): string {
  return what === 'fell' ? `${name} fell.` : `${name} was brought back.`;
}

function whoCame({ sessionId, table }: DraftSources): string[] {
  const night = table.state.nights.played.find((played) => played.sessionId === sessionId);
  const names = night?.came.map(({ name }) => name) ?? [];
  if (names.length === 0) return [];
  return [`${listOf(names)} ${names.length > 1 ? 'were' : 'was'} there.`];
}

/**
 * A night in Markdown, from nothing but what players have seen. Each thing that happened is a
 * block of its own, so that a later draft can be merged with the GM's edits.
 */
export function draftRecap(sources: DraftSources): string {
  const { moments, leftEarlier } = storyOfNight(sources);
  const disguises = disguisesIn(sources.prep);

  function lineOf(moment: Moment): string | null {
    if ('recordId' in moment) return beatLine(moment, sources, disguises, moment === moments[0]);
    if (moment.what !== 'fight') return escapeLine(fateWords(moment));
    return escapeLine(fightWords(moment, leftEarlier.get(moment.fightId), sources.kinds));
  }

  const rewards = rewardWords(sources).map(escapeLine);
  return [
    ...whoCame(sources).map(escapeLine),
    ...moments.flatMap((moment) => lineOf(moment) ?? []),
    ...(rewards.length > 0 ? [REWARDS_HEADING, ...rewards] : []),
  ]
    .map((block) => `${block}\n`)
    .join('\n');
}
