import { z } from 'zod';

/** Ids appear in addresses and in Markdown, so they need no escaping in either. */
export const idSchema = z.string().regex(/^[A-Za-z0-9-]{1,64}$/, 'That is not an id.');

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'Give it a name.')
  .max(200, 'A name can be 200 characters at most.');

/** A short piece of the GM's text, which may be left out. */
export const lineSchema = z
  .string()
  .max(2000, 'A line can be 2,000 characters at most.')
  .default('');

export const optionalNameSchema = z
  .string()
  .trim()
  .max(200, 'A name can be 200 characters at most.')
  .default('');
