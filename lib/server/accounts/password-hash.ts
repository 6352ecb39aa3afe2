import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MB a hash. Each hash records its cost, so this can rise without locking anyone out. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    // A phone and a laptop may encode the same accented letter differently.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$');
}

export async function passwordMatches(password: string, hash = ''): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  if (!salt || !key) {
    // An unknown name takes as long to refuse as a wrong password.
    await hashPassword(password);
    return false;
  }
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}
