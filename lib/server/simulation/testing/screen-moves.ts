import { setTimeout as sleep } from 'node:timers/promises';
import * as linkRoute from '@/app/api/campaigns/[campaignId]/screen/link/route';
import * as screenRoute from '@/app/api/campaigns/[campaignId]/screen/route';
import * as streamRoute from '@/app/api/screen/[token]/stream/route';
import { rowsOfKind } from '@/lib/engine/history';
import { chooser } from '@/lib/engine/testing/chooser';
import { boxesOf } from '@/lib/prep/markdown/read-aloud';
import { isWritten, recordsOfKind } from '@/lib/prep/records';
import { callRoute } from '../../testing';
import { streamReader } from '../../testing/stream-reader';
import type { Game } from './game';

const PATIENCE_MS = 20_000;

function randomAction({ dice, prep, history, done }: Game) {
  const { pick, idFrom, maybe, oneIn } = chooser(dice);
  const anyId = (kind) => idFrom(recordsOfKind(prep, kind));
  const page = pick([...prep.values()].filter(isWritten));
  const box = pick(boxesOf(page?.markdown ?? ''));
  const layers = box?.layers.map(({ condition }) => condition);
  const rolled = done.filter(({ entry }) => entry.events.some(({ roll }) => roll));
  const subject = pick([
    { kind: 'fight' },
    { kind: 'fight' },
    { kind: pick(['party', 'journey', 'homecoming']) },
    { kind: 'readAloud', pageId: page?.id ?? 'none', blockId: box?.id ?? 'none', layers },
    { kind: 'image', imageId: anyId('image') },
    { kind: 'map', siteId: anyId('site'), levelId: maybe(anyId('level')), withParty: oneIn(2) },
    { kind: 'npc', npcId: anyId('npc') },
    { kind: 'recap', sessionId: anyId('session') },
    { kind: 'reward', receiptId: idFrom(rowsOfKind(history, 'receipt')) },
  ]);
  if (!oneIn(4)) return { type: 'show', subject };
  return pick([
    { type: 'curtain', down: oneIn(2) },
    { type: 'roll', revision: pick(rolled)?.entry.revision ?? 0 },
  ]);
}

/** Chooses something to show, and returns the function that shows it. */
export function draftScreenAction(game: Game) {
  const body = randomAction(game);
  return () => {
    game.trail.push(`screen: ${JSON.stringify(body)}`);
    return game.ask(screenRoute.POST, { body }, [200, 404, 422]);
  };
}

/** A player's screen, on the real stream. */
export async function openScreen(game: Game) {
  const token = (await game.ask(linkRoute.GET)).body.path.split('/').at(-1);
  const stream = streamReader(await callRoute(streamRoute.GET, null, { params: { token } }));

  async function next() {
    const answered = new AbortController();
    const silence = sleep(PATIENCE_MS, null, { signal: answered.signal });
    const snapshot = await Promise.race([stream.next(), silence]).finally(() => answered.abort());
    if (!snapshot) throw new Error('The screen was not sent the newest view.');
    return snapshot;
  }

  return {
    token,
    latest: await next(),
    leave: stream.leave,
    /** All that it is sent, up to that sequence. */
    async readUpTo(sequence: number) {
      const snapshots = [];
      while (this.latest.sequence < sequence) snapshots.push((this.latest = await next()));
      return snapshots;
    },
  };
}
