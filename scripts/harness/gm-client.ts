import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Answer<Body> {
  status: number;
  body: Body;
}

const PASSWORD = 'lantern and rope';

/** A request that takes longer has hung, which is worth an error of its own. */
const TIMEOUT_MS = 90_000;

/** Left alone, Node keeps a spare connection for good, and may use it just as the server closes it. */
const IDLE_MS = 60_000;

/** One GM's browser, as far as the server can tell: cookies, and connections that stay open. */
export class GmClient {
  private readonly agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  private readonly cookies = new Map<string, string>();

  /** `origin` may be changed, to carry on with another process on the same data. */
  constructor(public origin: string) {}

  /** Makes an account from a one-time link, and signs in to it. */
  static async join(origin: string, link: string, name: string): Promise<GmClient> {
    const stranger = new GmClient(origin);
    const token = link.split('/').at(-1);
    await stranger.ask('/api/accounts', { token, name, password: PASSWORD });
    stranger.close();
    return GmClient.signIn(origin, name);
  }

  static async signIn(origin: string, name: string): Promise<GmClient> {
    const gm = new GmClient(origin);
    const { csrfToken } = await gm.ask<{ csrfToken: string }>('/api/auth/csrf');
    const form = new URLSearchParams({ name, password: PASSWORD, csrfToken, json: 'true' });
    await gm.ask('/api/auth/callback/credentials', form);
    return gm;
  }

  get cookie(): string {
    return [...this.cookies.values()].join('; ');
  }

  async invite(name: string): Promise<GmClient> {
    const { link } = await this.ask<{ link: string }>('/api/invites', {});
    return GmClient.join(this.origin, link, name);
  }

  /** A POST if there is a body. It throws only if no whole answer comes. */
  async send<Body>(path: string, body?: object): Promise<Answer<Body>> {
    const response = await this.open(path, body);
    for (const header of response.headers['set-cookie'] ?? []) {
      const [pair = ''] = header.split(';');
      this.cookies.set(pair.slice(0, pair.indexOf('=')), pair);
    }
    const words = await text(response);
    const isJson = response.headers['content-type']?.includes('json');
    return { status: response.statusCode ?? 0, body: (isJson ? JSON.parse(words) : words) as Body };
  }

  /** Likewise, but anything other than success is an error. */
  async ask<Body>(path: string, body?: object): Promise<Body> {
    const answer = await this.send<Body>(path, body);
    if (answer.status < 300) return answer.body;
    throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
  }

  close(): void {
    this.agent.destroy();
  }

  private open(path: string, body?: object): Promise<IncomingMessage> {
    const isForm = body instanceof URLSearchParams;
    const options = {
      agent: this.agent,
      method: body ? 'POST' : 'GET',
      timeout: TIMEOUT_MS,
      headers: {
        cookie: this.cookie,
        origin: this.origin,
        'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
      },
    };
    return new Promise((resolve, reject) => {
      const sent = request(this.origin + path, options, resolve).on('error', reject);
      sent.on('timeout', () => sent.destroy(new Error(`${path} did not answer.`)));
      sent.end(isForm ? body.toString() : JSON.stringify(body));
    });
  }
}
