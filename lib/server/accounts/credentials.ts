import * as z from 'zod';

export const gmNameSchema = z
  .string()
  .trim()
  .min(1, 'Type a name.')
  .max(60, 'A name can be at most 60 characters.')
  .regex(/^\P{Cc}*$/u, 'A name must fit on one line.');

export const newPasswordSchema = z
  .string()
  .min(8, 'A password needs at least 8 characters.')
  .max(256, 'A password can be at most 256 characters.');

/** Names that differ only in case, spacing or Unicode form are one account. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}
