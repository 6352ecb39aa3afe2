import pg from 'pg';
import { onTestFinished, vi } from 'vitest';
import { closeDatabase, postgresPool } from '../database/database';
import { OneConnectionAdapter } from '../database/sqlite/one-connection';

/** One statement on its way to the driver. */
export interface Statement {
  sql: string;
  /** Lets it through, and gives the driver's answer. */
  send(): Promise<unknown>;
  /** Sends other SQL on the same connection. */
  sendInstead(sql: string): Promise<unknown>;
}

export type Interceptor = (statement: Statement) => Promise<unknown>;

async function interceptSqlite(intercept: Interceptor) {
  const { createClient } = OneConnectionAdapter.prototype;
  const spy = vi.spyOn(OneConnectionAdapter.prototype, 'createClient');
  spy.mockImplementation(function (config) {
    const client = createClient.call(this, config);
    const execute = client.execute.bind(client);
    client.execute = (statement) =>
      intercept({
        sql: statement.sql,
        send: () => execute(statement),
        sendInstead: (sql) => execute({ sql }),
      });
    return client;
  });
  await closeDatabase();
  onTestFinished(async () => {
    spy.mockRestore();
    await closeDatabase();
  });
}

function interceptPostgres(intercept: Interceptor) {
  const { query } = pg.Client.prototype;
  const spy = vi.spyOn(pg.Client.prototype, 'query');
  spy.mockImplementation(function (statement, values, callback) {
    const answer = intercept({
      sql: statement.text ?? statement,
      send: () => query.call(this, statement, values),
      sendInstead: (sql) => query.call(this, sql),
    });
    // A pool asks for its answer by callback, and a transaction by promise.
    if (!callback) return answer;
    answer.then((result) => callback(undefined, result), callback);
  });
  onTestFinished(() => spy.mockRestore());
}

/** Until the test ends, every statement goes through `intercept`, on either database. */
export async function interceptStatements(intercept: Interceptor) {
  await (postgresPool() ? interceptPostgres(intercept) : interceptSqlite(intercept));
}

/** Returns a function that lists the SQL that some work sends. */
export async function listenToStatements() {
  let heard: string[] = [];
  await interceptStatements(({ sql, send }) => {
    heard.push(sql);
    return send();
  });

  return async (work: () => Promise<unknown>) => {
    heard = [];
    await work();
    return [...heard];
  };
}
