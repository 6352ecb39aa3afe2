import type { Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell, type Play } from '@/lib/engine/play';
import type { Hero } from '@/lib/engine/state/party';
import { sameName } from '@/lib/engine/words';
import type { Chatter } from '../atlas/location';
import { isAdventuring } from '../company';
import { changeRun, runOf } from './run';

/** The living, active heroes, from the one whose turn it is to speak. */
export function speakersInTurn(table: Table, bookId: string): Hero[] {
  const { heroes } = table.state.party;
  const last = runOf(table, bookId)?.lastSpeaker;
  const next = heroes.findIndex(({ id }) => id === last) + 1;
  return [...heroes.slice(next), ...heroes.slice(0, next)].filter(
    (hero) => isAdventuring(hero) && hero.companion === null,
  );
}

function whoSays(speakers: Hero[], { lines }: Chatter, tiedTo: string): Hero | undefined {
  if (tiedTo !== '') return speakers.find(({ name }) => sameName(name, tiedTo));
  // Whoever has a line of their own here would otherwise answer themselves.
  const isFree = ({ name }: Hero): boolean => !lines.some(({ hero }) => sameName(hero, name));
  return speakers.find(isFree) ?? speakers[0];
}

/** Returns whether anyone spoke. If nobody could, the placement is not spent. */
export function speak(play: Play, bookId: string, chatter: Chatter): boolean {
  let hasSpoken = false;
  for (const { text, hero: tiedTo } of chatter.lines) {
    const speaker = whoSays(speakersInTurn(play, bookId), chatter, tiedTo);
    if (!speaker) continue;
    hasSpoken = true;
    changeRun(play, bookId, (run) => {
      run.heard.push({ kind: 'chatter', speaker: speaker.name, text });
      if (tiedTo === '') run.lastSpeaker = speaker.id;
    });
    tell(play, say`${speaker}: “${text}”`, { quiet: true });
  }
  return hasSpoken;
}
