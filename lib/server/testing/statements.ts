import { vi } from 'vitest';
import { closeDatabase } from '../database/database';
import { OneConnectionAdapter } from '../database/sqlite/one-connection';

/** Opens the database anew, and returns a function that lists the SQL that some work sends. */
export async function listenToStatements() {
  let heard: string[] = [];
  const { createClient } = OneConnectionAdapter.prototype;
  const spy = vi.spyOn(OneConnectionAdapter.prototype, 'createClient');
  spy.mockImplementationOnce(function (config) {
    const client = createClient.call(this, config);
    const execute = client.execute.bind(client);
    client.execute = (statement) => {
      heard.push(statement.sql ?? statement);
      return execute(statement);
    };
    return client;
  });
  await closeDatabase();

  return async (work: () => Promise<unknown>) => {
    heard = [];
    await work();
    return [...heard];
  };
}
