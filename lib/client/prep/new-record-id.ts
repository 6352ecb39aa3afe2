import { customAlphabet } from 'nanoid';

const makeId = customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 12);

/** Made in the browser, so that a new record can be placed and shown before it is saved. */
export function newRecordId(): string {
  return makeId();
}
