// A key press waits on its command, and Next's routing takes as long as the command itself. So an
// ordinary command goes straight to the route's own handler, with all of its checks.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';

const COMMANDS = /^\/api\/campaigns\/([\w-]+)\/table\/commands$/;

/** A larger body is left to Next, so that none is held here before its sender is known. */
const MOST_BYTES = 16 * 1024;

let loading: Promise<typeof import('@/lib/server/table/command-route')> | undefined;

/** It brings in every rule set, which the launch does not wait for. */
export function loadShortCut(): NonNullable<typeof loading> {
  return (loading ??= import('@/lib/server/table/command-route'));
}

/** The campaign that this is a small command for. Anything else is Next's to answer. */
export function campaignCommanded({
  method,
  url = '',
  headers,
}: IncomingMessage): string | undefined {
  const isSmall = Number(headers['content-length']) <= MOST_BYTES;
  return method === 'POST' && isSmall ? COMMANDS.exec(url)?.[1] : undefined;
}

export async function answerCommand(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  campaignId: string,
): Promise<void> {
  const { commandRoute } = await loadShortCut();
  const request = new Request(`http://localhost${incoming.url}`, {
    method: 'POST',
    headers: incoming.headers as Record<string, string>,
    body: await buffer(incoming),
  });
  const response = await commandRoute(request, { params: Promise.resolve({ campaignId }) });
  const body = Buffer.from(await response.arrayBuffer());
  for (const [name, value] of response.headers) outgoing.setHeader(name, value);
  outgoing.statusCode = response.status;
  outgoing.end(body);
}
