import { createHash } from 'node:crypto';
import path from 'node:path';
import Database from 'libsql';
import { FIRST_GM, type App } from '../support';
import { Campaign, furnish, type Furnished } from './furnish';
import { Visitor } from './visitor';

/**
 * The two GMs change their passwords in step. A login holds the count of changes, and if theirs
 * differed, that alone would keep the second out and hide a missing check of who owns what.
 */
const SECOND_GM = { ...FIRST_GM, name: 'Bo' };

async function join(app: App, link: string, gm: typeof FIRST_GM, name: string) {
  const visitor = new Visitor(name, app.loopbackOrigin);
  await visitor.json('/api/accounts', { token: link.split('/').at(-1), ...gm });
  await visitor.signIn(gm);
  return visitor;
}

/** A server with two GMs, of whom the first has something to hide. */
export class SharedServer {
  readonly stranger: Visitor;
  owner!: Visitor;
  otherGm!: Visitor;
  /** The owner's browser as it was before they changed their password. */
  signedOut!: Visitor;
  mine!: Furnished;

  private constructor(private readonly app: App) {
    this.stranger = new Visitor('a stranger', app.loopbackOrigin);
  }

  static async open(app: App) {
    const server = new SharedServer(app);
    server.owner = await join(app, app.firstLink, FIRST_GM, 'the owner');
    const { link } = await server.owner.json('/api/invites', {});
    server.otherGm = await join(app, link, SECOND_GM, 'another GM');
    server.signedOut = server.owner.copy('a login that has ended');
    const { password } = FIRST_GM;
    for (const gm of [server.owner, server.otherGm]) {
      await gm.json('/api/account/password', { current: password, password }, 'PUT');
    }
    await server.refurnish();
    return server;
  }

  async refurnish() {
    await this.owner.signIn(FIRST_GM);
    await this.otherGm.signIn(SECOND_GM);
    this.mine = await furnish(this.owner);
  }

  /** Offers the link's token in every place where a server might look for a credential. */
  get player() {
    const { token } = this.mine.ids;
    const headers = { cookie: `tablewright.login=${token}`, authorization: `Bearer ${token}` };
    return new Visitor('a player link', this.app.loopbackOrigin, headers, { token });
  }

  otherCampaign() {
    return Campaign.create(this.otherGm, 'Elsewhere');
  }

  /** A hash of each table's rows, or of those alone that mention an id. */
  rows(mentioning = '') {
    const database = new Database(path.join(this.app.dataFolder, 'tablewright.db'));
    try {
      const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
      const hashes = tables.map(({ name }) => {
        const rows = database.prepare(`SELECT * FROM "${name}"`).all();
        const texts = rows.map((row) => JSON.stringify(row));
        const kept = texts.filter((text) => text.includes(mentioning));
        return [name, createHash('sha256').update(kept.join()).digest('hex')];
      });
      return Object.fromEntries(hashes);
    } finally {
      database.close();
    }
  }
}
