import { newToken } from '../../entropy';
import { configure } from '../../environment';
import { chooseDatabase, db } from '../database';
import { connectToPostgres } from './connect';
import { migratePostgres } from './migrate';

/** Every process must read the others' logins, and the database is all that they share. */
async function keepLoginSecret(): Promise<string> {
  const name = 'login';
  const value = newToken() + newToken();
  await db().$executeRaw`
    INSERT INTO "ServerValue" ("name", "value") VALUES (${name}, ${value}) ON CONFLICT DO NOTHING`;
  return (await db().serverValue.findUniqueOrThrow({ where: { name } })).value;
}

/** Brings the database up to date, and makes it the one that this process uses. */
export async function openPostgres(url: string): Promise<void> {
  await migratePostgres(url);
  chooseDatabase(() => connectToPostgres(url));
  configure({ loginSecret: await keepLoginSecret() });
}
