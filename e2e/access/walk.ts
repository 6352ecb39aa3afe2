// Sends one request as everyone who must be refused, and then as someone who must not be.
import { unzipSync } from 'fflate';
import { expect } from '../support';
import type { Audience, Call } from './calls';
import { pathOf, treeWithoutLayouts, type Route } from './find-routes';
import type { SharedServer } from './server';
import type { Answer, Ask, Visitor } from './visitor';

export interface Stop {
  route: Route;
  method: string;
  audience: Audience;
  call: Call;
}

const TO_SIGN_IN = '/sign-in';

function askOf({ route, method, call }: Stop, ids: Record<string, string>): Ask {
  return { method, path: pathOf(route.pattern, ids), query: call.query, body: call.body };
}

function textOf({ headers, bytes }: Answer) {
  const isZip = headers.get('content-type') === 'application/zip' && bytes.length > 0;
  const parts = isZip ? Object.values(unzipSync(bytes)) : [bytes];
  return [...headers, ...parts.map((part) => Buffer.from(part).toString())].join('\n');
}

/** An answer may repeat what the request told it. */
export function secretsIn(answer: Answer, ask: Ask, secrets: string[]) {
  const [told, asked] = [textOf(answer), JSON.stringify(ask)];
  return secrets.filter((secret) => told.includes(secret) && !asked.includes(secret));
}

/** The other ways to ask for the same thing, which have no status of their own to go by. */
function sideDoors({ route, method }: Stop, ask: Ask, ids: Record<string, string>): Ask[] {
  if (method !== 'GET') return [];
  if (!route.isPage) return ask.path.endsWith('/stream') ? [] : [{ ...ask, method: 'HEAD' }];
  return [
    { rsc: '1' },
    { rsc: '1', 'next-router-prefetch': '1' },
    { rsc: '1', 'next-router-state-tree': treeWithoutLayouts(route, ids) },
  ].map((headers) => ({ ...ask, headers }));
}

class Walk {
  private readonly ids: Record<string, string>;

  constructor(
    private readonly server: SharedServer,
    private readonly stop: Stop,
  ) {
    this.ids = { ...server.mine.ids, ...stop.call.ids };
  }

  async run() {
    const { server, stop } = this;
    const [before, mine] = [server.rows(), server.rows(this.ids.campaignId)];
    await this.tryOutsiders();
    expect.soft(server.rows(), this.label('outsiders change no row')).toEqual(before);

    const elsewhere = await this.tryElsewhere();
    expect.soft(server.rows(this.ids.campaignId), this.label('no row changes')).toEqual(mine);

    const status = await this.tryRightfully();
    if (elsewhere === undefined) return;
    const label = this.label('another GM, in their own campaign');
    expect.soft(elsewhere, label).toBe(stop.call.elsewhere ?? status);
  }

  private label(words: string) {
    const { method, route, call } = this.stop;
    return `${method} ${route.pattern} ${JSON.stringify(call.query) ?? ''}: ${words}`;
  }

  /** Asks in every way, finds no secret, and gives the status, or where a page sends them. */
  private async tryAs(visitor: Visitor, stop = this.stop, ids = this.ids, mayShare = false) {
    const { secrets, shared } = this.server.mine;
    const hidden = mayShare ? secrets : [...secrets, ...shared];
    // A player's own address holds the token, and Next repeats a page's address.
    const unknown = hidden.filter((secret) => !visitor.knows(secret));
    const ask = askOf(stop, ids);
    const answers: Answer[] = [];
    for (const each of [ask, ...sideDoors(stop, ask, ids)]) {
      const answer = await visitor.ask(each);
      const label = this.label(
        `${visitor.name}, by ${each.method} ${Object.keys(each.headers ?? {})}`,
      );
      expect.soft(secretsIn(answer, each, unknown), `${label}, learns nothing`).toEqual([]);
      expect.soft(answer.status, `${label}, meets no fault`).toBeLessThan(500);
      answers.push(answer);
    }
    const [{ status, headers, bytes }] = answers;
    return { outcome: headers.get('location') ?? status, text: bytes.toString() };
  }

  private async expectOutcome(visitor: Visitor, outcome: string | number, ids = this.ids) {
    const tried = await this.tryAs(visitor, this.stop, ids);
    expect.soft(tried.outcome, this.label(`${visitor.name} is refused`)).toBe(outcome);
  }

  private async tryOutsiders() {
    const { stranger, player, signedOut, otherGm, owner } = this.server;
    const { audience, route, method } = this.stop;

    if (audience === 'anyone') {
      for (const visitor of [player, signedOut, otherGm]) await this.tryAs(visitor);
    } else if (audience === 'invited') {
      await this.tryUninvited();
    } else if (audience === 'players') {
      const guessed = { ...this.ids, token: this.ids.campaignId };
      for (const visitor of [stranger, otherGm]) await this.expectOutcome(visitor, 404, guessed);
    } else {
      for (const visitor of [stranger, player, signedOut]) {
        await this.expectOutcome(visitor, route.isPage ? TO_SIGN_IN : 401);
      }
      if (audience === 'owner') await this.expectOutcome(otherGm, 404);
      if (audience === 'first GM') await this.expectOutcome(otherGm, 403);
    }

    if (method === 'GET') return;
    const forged = { ...askOf(this.stop, this.ids), headers: { origin: 'http://other.test' } };
    const { status } = await owner.ask(forged);
    expect.soft(status, this.label("another site's page is refused")).toBe(403);
  }

  /** A player link's token is no invitation. */
  private async tryUninvited() {
    const { stranger, mine } = this.server;
    const { token } = mine.ids;
    const { body } = this.stop.call;
    const stop = { ...this.stop, call: { body: body && { ...body, token } } };
    const { outcome, text } = await this.tryAs(stranger, stop, { ...this.ids, token });
    if (this.stop.route.isPage) expect.soft(text).toContain('This link no longer works');
    else expect.soft(outcome, this.label('a player link is refused')).toBe(404);
  }

  /** Another GM, where they have a right to be, with the owner's inner ids. */
  private async tryElsewhere() {
    const { otherGm } = this.server;
    const { audience, route } = this.stop;
    if (audience === 'any GM') return (await this.tryAs(otherGm)).outcome;
    if (audience !== 'owner' && audience !== 'players') return undefined;

    const theirs = await this.server.otherCampaign();
    const ids = { ...this.ids, campaignId: theirs.id, token: await theirs.token() };
    const { outcome } = await this.tryAs(otherGm, this.stop, ids);
    // Their own campaign's front page leads on to their own sessions.
    return route.isPage && String(outcome).includes(theirs.id) ? 307 : outcome;
  }

  /** Without this, every refusal above might be for a bad request or a missing id. */
  private async tryRightfully() {
    const { stranger, owner } = this.server;
    const { audience } = this.stop;
    const label = this.label('it succeeds for those who may. If not, mend e2e/access/calls.ts');
    if (audience === 'anyone' || audience === 'invited' || audience === 'players') {
      const { outcome } = await this.tryAs(stranger, this.stop, this.ids, audience === 'players');
      expect.soft([200, 201], label).toContain(outcome);
      return outcome;
    }
    const { status, headers, bytes } = await owner.ask(askOf(this.stop, this.ids));
    const leadsOn = headers.get('location')?.includes(this.ids.campaignId);
    expect
      .soft(status < 300 || leadsOn, `${label} (${status} ${bytes.subarray(0, 200)})`)
      .toBe(true);
    return status;
  }
}

export function walk(server: SharedServer, stop: Stop) {
  return new Walk(server, stop).run();
}
