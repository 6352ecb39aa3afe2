import { get, type ClientRequest, type IncomingMessage } from 'node:http';

const RECONNECT_MS = 200;
const DATA = 'data: ';

/** Follows one of the server's event streams, and reconnects as the browser does. */
export class StreamClient<Message> {
  /** How often a stream has ended or been refused. */
  drops = 0;

  private request?: ClientRequest;
  private reconnecting?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly url: string,
    private readonly hear: (message: Message, isGreeting: boolean) => void,
    private readonly cookie = '',
  ) {
    this.connect();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.reconnecting);
    this.request?.destroy();
  }

  private connect(): void {
    const options = { agent: false, headers: { cookie: this.cookie } };
    this.request = get(this.url, options, (response) => this.read(response));
    // Whatever went wrong, `close` follows.
    this.request.on('error', () => undefined);
    this.request.on('close', () => {
      if (this.isClosed) return;
      this.drops += 1;
      this.reconnecting = setTimeout(() => this.connect(), RECONNECT_MS);
    });
  }

  private read(response: IncomingMessage): void {
    let unfinished = '';
    let isGreeting = true;
    response.setEncoding('utf8').on('data', (chunk: string) => {
      const events = (unfinished + chunk).split('\n\n');
      unfinished = events.pop() ?? '';
      for (const event of events.filter((each) => each.startsWith(DATA))) {
        this.hear(JSON.parse(event.slice(DATA.length)) as Message, isGreeting);
        isGreeting = false;
      }
    });
  }
}
