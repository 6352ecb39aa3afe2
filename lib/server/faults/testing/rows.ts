import { Prisma } from '@/generated/prisma/sqlite/client';
import { db, transaction } from '../../database/database';
import { forgetCaches } from '../../one-per-process';

const OUTSIDE_CAMPAIGNS = ['Gm', 'Invite', 'ServerValue', 'Attempt'];

/** Taken from the model, so that a new table is covered. Each comes after those that it names. */
const MODELS = Object.values(Prisma.ModelName)
  .filter((name) => !OUTSIDE_CAMPAIGNS.includes(name))
  .map((name) => name[0].toLowerCase() + name.slice(1));

function byContents(one, other) {
  return JSON.stringify(one) < JSON.stringify(other) ? -1 : 1;
}

/** Every row of every campaign, in an order that does not depend on the database. */
export async function readAllRows() {
  const rows = {};
  for (const model of MODELS) rows[model] = (await db()[model].findMany()).sort(byContents);
  return rows;
}

export async function putBackRows(rows) {
  await transaction(async (tx) => {
    await tx.campaign.deleteMany();
    for (const model of MODELS) await tx[model].createMany({ data: rows[model] });
  });
  forgetCaches();
}
