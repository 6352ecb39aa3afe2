import {
  PROGRESS_TYPE,
  type ImportLine,
  type ImportProgress,
} from '@/lib/formats/campaign-transfer';
import { RequestError } from '../http';
import { explain } from '../http/respond';

type Import = (report: (progress: ImportProgress) => void) => Promise<string>;

function givenUp(): RequestError {
  return new RequestError(400, 'The import was stopped.');
}

/** Runs an import, and gives it up if the browser goes away. It tells of progress if asked to. */
export async function respondToImport(request: Request, run: Import): Promise<Response> {
  if (request.headers.get('accept') !== PROGRESS_TYPE) {
    const id = await run(() => {
      if (request.signal.aborted) throw givenUp();
    });
    return Response.json({ id }, { status: 201 });
  }

  const encoder = new TextEncoder();
  let isHeard = true;
  let lastLine = '';
  const lines = new ReadableStream<Uint8Array>({
    start(controller) {
      function send(message: ImportLine): void {
        const line = `${JSON.stringify(message)}\n`;
        if (isHeard && line !== lastLine) controller.enqueue(encoder.encode(line));
        lastLine = line;
      }
      function report({ stage, done }: ImportProgress): void {
        if (!isHeard || request.signal.aborted) throw givenUp();
        send({ stage, done: Math.floor(done * 100) / 100 });
      }
      void run(report)
        .then(
          (id) => send({ id }),
          (error: unknown) => send({ error: explain(error).message }),
        )
        .finally(() => isHeard && controller.close());
    },
    cancel() {
      isHeard = false;
    },
  });
  // Compression would hold the lines back.
  const headers = { 'Content-Type': PROGRESS_TYPE, 'Cache-Control': 'no-store, no-transform' };
  return new Response(lines, { headers });
}
