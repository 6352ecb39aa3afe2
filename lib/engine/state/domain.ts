import { z } from 'zod';

/** What a site's fronts have done. */
export const domainSchema = z.object({
  /** Gold pieces gained or lost, by the id of a section or a level. They sum to nothing. */
  moved: z.record(z.string(), z.int()).default({}),
});

export type Domain = z.infer<typeof domainSchema>;
