import * as z from 'zod';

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

/** A reference to another record, which may be left out and may outlive what it names. */
export const optionalIdSchema = idSchema.nullable().default(null);

export const MAX_PAGE_BYTES = 1_000_000;

/** Long text in the page format, with links stored by id. */
export const markdownSchema = z
  .string()
  .refine(
    (text) => new TextEncoder().encode(text).length <= MAX_PAGE_BYTES,
    'A page can hold 1 MB of text at most.',
  );

/** Fingerprints of the blocks that came from an import. An edited block no longer matches its own. */
export const importedSchema = z.array(z.string().max(32)).max(20_000).default([]);
