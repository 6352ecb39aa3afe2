// A key press waits on its command, and Next's routing takes as long as the command itself. So an
// ordinary command goes straight to the route's own handler, with all of its checks.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { explain } from '@/lib/server/http/respond';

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

/** Null if the sender left before all of it had arrived. */
function bodyOf(incoming: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve) => {
    if (incoming.destroyed) return resolve(null);
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk: Buffer) => chunks.push(chunk));
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
    incoming.on('close', () => resolve(null));
  });
}

function send(outgoing: ServerResponse, status: number, answer: unknown): void {
  outgoing.statusCode = status;
  outgoing.setHeader('Content-Type', 'application/json');
  outgoing.setHeader('Cache-Control', 'no-store');
  outgoing.end(JSON.stringify(answer));
}

export async function answerCommand(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  campaignId: string,
): Promise<void> {
  const [{ commandRoute }, bytes] = await Promise.all([loadShortCut(), bodyOf(incoming)]);
  if (!bytes) return;
  const headers = incoming.headers as Record<string, string>;
  const request = new Request(`http://localhost${incoming.url}`, { method: 'POST', headers });
  try {
    send(outgoing, 200, await commandRoute.resultOf(request, { campaignId }, bytes));
  } catch (error) {
    const { status, message, extra } = explain(error);
    send(outgoing, status, { error: message, ...extra });
  }
}
