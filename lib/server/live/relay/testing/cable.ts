import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A line to the test's own database that can go dead without either end being told. */
export async function cableTo(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(databaseUrl), { port: server.address().port }).href,
    /** Connections that are open carry nothing more. New ones work. */
    goDead: () => sockets.forEach((socket) => socket.unpipe()),
    hangUp: () => sockets.splice(0).forEach((socket) => socket.destroy()),
    close: () => server.close(),
  };
}
