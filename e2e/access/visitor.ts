export interface Ask {
  method?: string;
  path: string;
  query?: Record<string, string | number>;
  /** Sent as JSON, unless it is bytes or a form. */
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Buffer;
}

/** A live stream never ends, so only its opening is read. */
async function readBody(response: Response) {
  const isLive = response.headers.get('content-type')?.includes('text/event-stream');
  if (!isLive || !response.body) return Buffer.from(await response.arrayBuffer());
  const reader = response.body.getReader();
  let opening = '';
  while (!opening.includes('data:')) {
    const { done, value } = await reader.read();
    if (done) break;
    opening += Buffer.from(value).toString();
  }
  await reader.cancel();
  return Buffer.from(opening);
}

/** Someone who sends requests, with whatever they have to show for themselves. */
export class Visitor {
  constructor(
    readonly name: string,
    private readonly origin: string,
    private headers: Record<string, string> = {},
    private readonly query: Record<string, string> = {},
  ) {}

  async ask({ path, query, body, headers, method = body ? 'POST' : 'GET' }: Ask): Promise<Answer> {
    const url = new URL(path, this.origin);
    for (const [name, value] of Object.entries({ ...this.query, ...query })) {
      url.searchParams.set(name, String(value));
    }
    const isRaw = body instanceof Uint8Array || body instanceof URLSearchParams;
    const request: RequestInit = {
      method,
      redirect: 'manual',
      headers: { origin: this.origin, ...this.headers, ...headers },
      body: isRaw ? body : JSON.stringify(body),
    };
    let response = await fetch(url, request);
    // Next answers a request for components with the address, hashed from its headers, to ask at.
    const location = response.headers.get('location');
    if (location?.includes('_rsc')) response = await fetch(new URL(location, url), request);
    return { status: response.status, headers: response.headers, bytes: await readBody(response) };
  }

  /** For setting up: it must succeed. */
  async json(path: string, body?: unknown, method?: string) {
    const { status, bytes } = await this.ask({ path, body, method });
    if (status >= 300) throw new Error(`${path} answered ${this.name} with ${status}: ${bytes}`);
    return bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
  }

  async signIn(credentials: { name: string; password: string }) {
    const cookiesOf = ({ headers }: Answer) =>
      headers
        .getSetCookie()
        .map((cookie) => cookie.split(';')[0])
        .join('; ');
    this.headers = {};
    const form = await this.ask({ path: '/api/auth/csrf' });
    const { csrfToken } = JSON.parse(form.bytes.toString());
    const answer = await this.ask({
      path: '/api/auth/callback/credentials',
      body: new URLSearchParams({ ...credentials, csrfToken, json: 'true' }),
      headers: { cookie: cookiesOf(form) },
    });
    this.headers = { cookie: cookiesOf(answer) };
  }

  /** Whether they send this with every request. */
  knows(secret: string) {
    return Object.values(this.query).includes(secret);
  }

  /** The same visitor, with the login that they hold at this moment. */
  copy(name: string) {
    return new Visitor(name, this.origin, this.headers, this.query);
  }
}
