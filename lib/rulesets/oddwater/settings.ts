import { z } from 'zod';
import { parseOnce } from '@/lib/engine/parse-once';
import { figureProblem, figuresSchema, firstBadFigure, houseWith } from './figures';
import type { House } from './house';

export const oddwaterSettingsSchema = z
  .object({ figures: figuresSchema.default({}) })
  .superRefine(({ figures }, context) => {
    const path = firstBadFigure(figures);
    const figure = path === undefined ? undefined : figures[path];
    if (path === undefined || figure === undefined) return;
    context.addIssue({ code: 'custom', message: `${path}: ${figureProblem(path, figure)}` });
  });

export type OddwaterSettings = z.infer<typeof oddwaterSettingsSchema>;

/** The house values of a campaign, from its `settings.rules`. */
export const houseOf: (settings: unknown) => House = parseOnce(
  z.object({ figures: figuresSchema.default({}) }).transform(({ figures }) => houseWith(figures)),
);
