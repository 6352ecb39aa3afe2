import { LRUCache } from 'lru-cache';
import type { Cut } from '@/lib/screen/map/cuts';
import { db } from '../database/database';
import { sharedCache } from '../one-per-process';
import { requireScreen } from '../screen/find-screen';
import { updateScreen } from '../screen/update-screen';
import { cutOut } from './cut-out';
import { findCut } from './named-cuts';
import { imageResponse, noSuchImage } from './serve-image';

const MOST_KEPT_BYTES = 64 * 1024 * 1024;

type Made = LRUCache<string, Uint8Array<ArrayBuffer>, { campaignId: string; cut: Cut }>;

/** Every screen asks for a new room at once, and they all wait for the one cut. */
function made(): Made {
  return sharedCache<Made>(
    'cut-outs',
    () =>
      new LRUCache({
        maxSize: MOST_KEPT_BYTES,
        sizeCalculation: ({ length }) => length,
        ignoreFetchAbort: true,
        fetchMethod: (_id, _stale, { context }) => cutOut(context.campaignId, context.cut),
      }),
  );
}

/** After a restart the stored view names cuts that this process has not heard of. */
async function recallCut(campaignId: string, id: string): Promise<Cut | undefined> {
  await updateScreen(await db().campaign.findUniqueOrThrow({ where: { id: campaignId } }));
  return findCut(campaignId, id);
}

/** The pixels under an id never change, so a browser fetches each room once a night. */
export async function serveCutOut(campaignId: string, id: string): Promise<Response> {
  const cut = findCut(campaignId, id) ?? (await recallCut(campaignId, id));
  const bytes = cut && (await made().fetch(id, { context: { campaignId, cut } }));
  if (!bytes) throw noSuchImage();
  return imageResponse({ mediaType: 'image/webp', bytes }, 'private, max-age=43200, immutable');
}

/** A player link reaches the cut-outs on the screen now, and cannot tell if others exist. */
export async function serveShownCutOut(token: string, id: string): Promise<Response> {
  const { campaignId, snapshot } = await requireScreen(token);
  const { scene } = snapshot.view;
  const isShown = scene.kind === 'map' && scene.map.cutOuts?.some((each) => each.id === id);
  if (!isShown) throw noSuchImage();
  return serveCutOut(campaignId, id);
}
