import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';

function portOf(hexAddress = ''): number {
  return parseInt(hexAddress.split(':')[1] ?? '', 16);
}

/** A screen that takes its greeting, keeps its connection open, and never reads again. */
export class StalledScreen {
  private readonly ownPort: number | undefined;

  private constructor(
    private readonly socket: Socket,
    private readonly serverPort: number,
  ) {
    this.ownPort = socket.localPort;
  }

  static async open(port: number, path: string): Promise<StalledScreen> {
    const socket = connect(port, '127.0.0.1');
    socket.write(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`);
    const [greeting] = (await once(socket, 'data')) as [Buffer];
    socket.pause().on('error', () => undefined);
    if (!greeting.includes('HTTP/1.1 200')) throw new Error('A screen was turned away.');
    return new StalledScreen(socket, port);
  }

  /** It asks Linux, since reading the socket to find out would end the stall. */
  get isHeldByServer(): boolean {
    return readFileSync('/proc/net/tcp', 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .some(([, from, to]) => portOf(from) === this.serverPort && portOf(to) === this.ownPort);
  }

  close(): void {
    this.socket.destroy();
  }
}
