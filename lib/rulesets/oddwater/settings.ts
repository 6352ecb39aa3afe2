import * as z from 'zod';
import { parseOnce } from '@/lib/engine/parse-once';
import { figureProblem, figuresSchema, firstBadFigure, houseWith, type Figures } from './figures';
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

/** The GM's own figures, from a campaign's `settings.rules`, which were checked when stored. */
export const figuresOf: (settings: unknown) => Figures = parseOnce(
  z.object({ figures: figuresSchema.default({}) }).transform(({ figures }) => figures),
);

const houseFrom = parseOnce(figuresSchema.transform(houseWith));

export function houseOf(settings: unknown): House {
  return houseFrom(figuresOf(settings));
}
