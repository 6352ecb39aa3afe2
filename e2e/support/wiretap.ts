import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { App } from '../../scripts/harness/app';

export interface Heard {
  path: string;
  type: string;
  headers: string;
  chunks: Buffer[];
}

/** Stands between one browser and the app, and keeps every byte that the browser is sent. */
export async function wiretap(app: App) {
  const heard: Heard[] = [];
  const { hostname, port } = new URL(app.loopbackOrigin);
  const server = createServer((asked, answer) => {
    // Uncompressed, or a search of the bytes would find nothing whatever they held.
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const { method, url: path } = asked;
    const onward = request({ hostname, port, method, path, headers }, (reply) => {
      const type = reply.headers['content-type'] ?? '';
      const chunks: Buffer[] = [];
      heard.push({ path, type, headers: reply.rawHeaders.join('\n'), chunks });
      answer.writeHead(reply.statusCode, reply.headers);
      reply.on('data', (chunk) => chunks.push(chunk)).pipe(answer);
    });
    onward.on('error', () => answer.destroy());
    answer.on('close', () => onward.destroy());
    asked.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://gm-laptop.local:${server.address().port}`,
    heard,
    bodies: (type: string) =>
      heard.filter((each) => each.type.startsWith(type)).map(({ chunks }) => Buffer.concat(chunks)),
    text: () => heard.map(({ headers, chunks }) => headers + Buffer.concat(chunks)).join('\n'),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
