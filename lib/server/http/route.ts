import type * as z from 'zod';
import { requireCampaign, requireGm, type CampaignAccess } from '../accounts/authorise';
import type { SignedInGm } from '../accounts/login';
import { throughGate } from '../backups/gate';
import { checkInput, checkStorable, parseJson } from './check-input';
import { checkOrigin } from './origin';
import { readBytes } from './read-bytes';
import { errorResponse, toResponse, withoutCaching } from './respond';

const DEFAULT_MAX_BYTES = 256 * 1024;

type Segments = Record<string, string>;

interface RouteOptions<Body, Query, Params> {
  /** Without one the body is left unread, for the handler to pass to `readBytes`. */
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query>;
  /** Gives the address's segments a type. */
  params?: z.ZodType<Params>;
  maxBytes?: number;
}

interface RouteInput<Body, Query, Params> {
  request: Request;
  params: Params;
  body: Body;
  query: Query;
}

export type RouteHandler = (
  request: Request,
  context: { params: Promise<Segments> },
) => Promise<Response>;

interface Route extends RouteHandler {
  /** The same checks and work, for a body that has been read. It throws what it would refuse. */
  resultOf(request: Request, segments: Segments, bytes: Uint8Array): Promise<unknown>;
}

/** The handler returns a Response, a value to send as JSON, or nothing for 204. */
type RouteMaker<Access> = <Body = undefined, Query = undefined, Params = Segments>(
  options: RouteOptions<Body, Query, Params>,
  handle: (input: RouteInput<Body, Query, Params> & Access) => unknown,
) => Route;

async function readInput<Body, Query, Params>(
  request: Request,
  segments: Segments,
  { body, query, params, maxBytes = DEFAULT_MAX_BYTES }: RouteOptions<Body, Query, Params>,
  bytes?: Uint8Array,
): Promise<RouteInput<Body, Query, Params>> {
  const json = body && parseJson(bytes ?? (await readBytes(request, maxBytes, 'A request')));
  const search = query && Object.fromEntries(new URL(request.url).searchParams);
  return {
    request,
    params: params ? checkInput(params, segments) : (segments as Params),
    body: (body && checkInput(body, json)) as Body,
    query: (query && checkInput(query, search)) as Query,
  };
}

function routeMaker<Access>(
  authorise: (request: Request, segments: Segments) => Promise<Access>,
): RouteMaker<Access> {
  return (options, handle) => {
    async function resultOf(
      request: Request,
      segments: Segments,
      bytes?: Uint8Array,
    ): Promise<unknown> {
      checkOrigin(request);
      checkStorable(segments);
      return throughGate(request, async () => {
        const access = await authorise(request, segments);
        const input = await readInput(request, segments, options, bytes);
        return handle({ ...input, ...access });
      });
    }

    const answer: RouteHandler = async (request, context) => {
      try {
        return withoutCaching(toResponse(await resultOf(request, (await context.params) ?? {})));
      } catch (error) {
        return withoutCaching(errorResponse(error));
      }
    };
    return Object.assign(answer, { resultOf });
  };
}

/** For anyone. */
export const publicRoute: RouteMaker<object> = routeMaker(async () => ({}));

/** For a signed-in GM; 401 otherwise. */
export const gmRoute: RouteMaker<{ gm: SignedInGm }> = routeMaker(async (request) => ({
  gm: await requireGm(request),
}));

/** For the owner of `params.campaignId`; 404 for any other GM. */
export const campaignRoute: RouteMaker<CampaignAccess> = routeMaker((request, segments) =>
  requireCampaign(request, segments.campaignId ?? ''),
);
