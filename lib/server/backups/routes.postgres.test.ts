import { expect, test } from 'vitest';
import * as uploadRoute from '@/app/api/backups/restore/route';
import * as backupsRoute from '@/app/api/backups/route';
import { db } from '../database/database';
import { callRoute, makeGm, useTestDatabase } from '../testing';

useTestDatabase();

test('with PostgreSQL the routes point to pg_dump', async () => {
  const gm = await makeGm();
  await db().gm.update({ where: { id: gm.id }, data: { canInvite: true } });
  for (const [method, handler] of [backupsRoute, uploadRoute].flatMap(Object.entries)) {
    const response = await callRoute(handler, gm, { method });
    expect(response.status).toBe(409);
    expect((await response.json()).error).toContain('pg_dump');
  }
});
