import { randomBytes } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const makeId = customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 12);

/** Names a row. It is short enough for an address, and is no secret. */
export function newId(): string {
  return makeId();
}

/** An unguessable secret of 192 bits, safe in an address. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}
