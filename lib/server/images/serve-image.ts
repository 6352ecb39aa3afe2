import { db } from '../database/database';
import { RequestError } from '../http';
import { requireScreen } from '../screen/find-screen';
import type { Encoded } from './re-encode';

export function noSuchImage(): RequestError {
  return new RequestError(404, 'There is no such image.');
}

export function imageResponse(
  image: Pick<Encoded, 'mediaType' | 'bytes'>,
  caching: string,
): Response {
  return new Response(image.bytes, {
    headers: {
      'Content-Type': image.mediaType,
      'Content-Length': String(image.bytes.length),
      'Content-Security-Policy': "default-src 'none'; sandbox",
      'Cache-Control': caching,
    },
  });
}

async function serve(campaignId: string, id: string, caching: string): Promise<Response> {
  const image = await db().image.findUnique({ where: { campaignId_id: { campaignId, id } } });
  if (!image) throw noSuchImage();
  return imageResponse(image, caching);
}

/** The pixels under an id never change, so the GM's browser may keep them. */
export function serveImage(campaignId: string, id: string): Promise<Response> {
  return serve(campaignId, id, 'private, max-age=31536000, immutable');
}

/** A player link reaches the image that is on the screen now, and cannot tell if others exist. */
export async function serveShownImage(token: string, id: string): Promise<Response> {
  const { campaignId, snapshot } = await requireScreen(token);
  const { scene } = snapshot.view;
  if (!('imageId' in scene) || scene.imageId !== id) throw noSuchImage();
  return serve(campaignId, id, 'no-store');
}
