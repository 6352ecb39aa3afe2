import * as z from 'zod';
import { assetSchema } from '@/lib/prep/records/front';

/** An asset that is not here is whole, and with the section or level that it came from. */
const assetStateSchema = z.object({
  key: z.string(),
  /** Null while it is where it came from. */
  placeId: z.string().nullable().default(null),
  /** Strength lost, and not strength left, so that rewriting the asset keeps its wounds. */
  hurt: z.int().min(0).default(0),
});

const newsSchema = z.object({
  text: z.string(),
  /** The dice and the arithmetic. Blank if there were none. */
  working: z.string().default(''),
});

const reportSchema = z.object({
  number: z.int().min(1),
  /** By the campaign's clock. */
  at: z.int(),
  news: z.array(newsSchema),
  /** The rolls for who went first. Blank if only one section gave an order. */
  precedence: z.string().default(''),
});

/** What a site's fronts have done. Ids that are gone from the site are ignored. */
export const domainSchema = z.object({
  /** Gold pieces gained or lost, by the id of a section or a level. They sum to nothing. */
  moved: z.record(z.string(), z.int()).default({}),
  /** The level of each section in `moved`, which answers for it if the section is deleted. */
  heirs: z.record(z.string(), z.string()).default({}),
  /** The keys of the portents that have come to pass. */
  portents: z.array(z.string()).default([]),
  raised: z.array(assetSchema.extend({ homeId: z.string() })).default([]),
  assets: z.array(assetStateSchema).default([]),
  /** The latest turns, newest first. */
  reports: z.array(reportSchema).default([]),
});

export type AssetState = z.infer<typeof assetStateSchema>;
export type DomainNews = z.infer<typeof newsSchema>;
export type Report = z.infer<typeof reportSchema>;
export type Domain = z.infer<typeof domainSchema>;
