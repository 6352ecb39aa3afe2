import { codesOf, withCauses } from '../logging/codes';

export interface Trouble {
  status: number;
  /** For the GM. */
  words: string;
}

interface KnownTrouble extends Trouble {
  /** Node's, the Prisma adapters', PostgreSQL's five-character ones, and SQLite's numbers. */
  codes: string[];
  /** For the faults that pg and Prisma give no code of their own. */
  message?: RegExp;
}

const TROUBLES: KnownTrouble[] = [
  {
    status: 507,
    words: "The server's disk is full, so nothing was saved. Make some room on it.",
    codes: ['ENOSPC', 'EDQUOT', '53100', 'SQLITE_FULL', '13'],
  },
  {
    // SQLite says this of a quota, and of a disk that fills as its shared memory grows.
    status: 507,
    words: 'The server cannot write to its disk, which may be full, so nothing was saved.',
    codes: ['EFBIG', 'SQLITE_IOERR_WRITE', '778', 'SQLITE_IOERR_SHMSIZE', '4874'],
  },
  {
    // A connection can break just after a commit, so this cannot say that nothing was saved.
    status: 503,
    words: 'The server cannot reach its database just now.',
    codes: [
      ...['DatabaseNotReachable', 'ConnectionClosed', '08000', '08003', '08006'],
      ...['57P01', '57P02', '57P03', '25P03'],
      ...['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EHOSTUNREACH', 'ENETUNREACH'],
      ...['ENOTFOUND', 'EAI_AGAIN'],
    ],
    message: /^(Connection terminated|Client (has encountered a connection error|was closed))/,
  },
  {
    status: 503,
    words: "The server's database is too busy just now.",
    codes: ['SocketTimeout', 'SQLITE_BUSY', '53300', '55P03', '57014', '40001', '40P01'],
    message: new RegExp(
      '^timeout exceeded when trying to connect|' +
        '^Transaction API error: (Unable to start|.* on an expired transaction)',
      'm',
    ),
  },
  {
    status: 400,
    words: 'A number in that is too large to be saved.',
    codes: ['22003'],
  },
  {
    status: 400,
    words: 'A name or id in that is too long to be saved.',
    codes: ['54000'],
  },
];

/** What to tell the GM, when a fault lies with the disk or the database and is no bug. */
export function storageTrouble(error: unknown): Trouble | undefined {
  const codes = codesOf(error);
  const messages = withCauses(error).map(({ message }) => String(message));
  const byCode = TROUBLES.find((trouble) => trouble.codes.some((code) => codes.includes(code)));
  return byCode ?? TROUBLES.find(({ message }) => messages.some((text) => message?.test(text)));
}
