// A restore takes back the game, and must not take back a changed password or a revoked link.
import * as z from 'zod';
import { databaseFile } from '../environment';
import { sizeOf } from './disk';
import { runEachApart, type Outcome, type Statement } from './run-apart';

const gmsSchema = z.array(
  z.object({ id: z.string(), passwordHash: z.string(), loginEpoch: z.number() }),
);
const screensSchema = z.array(z.object({ campaignId: z.string(), token: z.string() }));

/** An invitation or a TV code in a backup may have been used since. */
const VOID_ONE_TIME_KEYS: Statement[] = [
  ['DELETE FROM Invite'],
  ['UPDATE Screen SET code = NULL, codeExpiresAt = NULL'],
];

const KEEP_PASSWORD =
  'UPDATE Gm SET passwordHash = ?, loginEpoch = ? WHERE id = ? AND loginEpoch <= ?';
const KEEP_LINK = 'UPDATE Screen SET token = ? WHERE campaignId = ?';

export interface KeptAccess {
  /** To run on the replacement. */
  statements: Statement[];
  isWhole: boolean;
}

function rowsOf<T>(schema: z.ZodType<T>, outcome: Outcome | undefined): T | undefined {
  return outcome && 'rows' in outcome ? schema.safeParse(outcome.rows[0]).data : undefined;
}

/** Each table is read by itself, since a damaged database may still give up one of them. */
export async function readAccess(): Promise<KeptAccess> {
  const file = databaseFile();
  const queries = [
    'SELECT id, passwordHash, loginEpoch FROM Gm',
    'SELECT campaignId, token FROM Screen',
  ];
  const outcomes = (await sizeOf(file))
    ? await runEachApart(queries.map((sql) => ({ file, statements: [[sql]] })))
    : [];
  const gms = rowsOf(gmsSchema, outcomes[0]);
  const screens = rowsOf(screensSchema, outcomes[1]);

  const passwords = (gms ?? []).map((gm): Statement => [
    KEEP_PASSWORD,
    gm.passwordHash,
    gm.loginEpoch,
    gm.id,
    gm.loginEpoch,
  ]);
  const links = (screens ?? []).map((screen): Statement => [
    KEEP_LINK,
    screen.token,
    screen.campaignId,
  ]);
  return {
    statements: [...VOID_ONE_TIME_KEYS, ...passwords, ...links],
    isWhole: Boolean(gms?.length && screens),
  };
}
