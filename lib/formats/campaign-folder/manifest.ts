import { z } from 'zod';
import { settingsSchema } from '@/lib/prep/campaign';
import { lineSchema, nameSchema } from '@/lib/prep/records/fields';
import { checked, parseYaml } from './data';
import { FolderError } from './folder-error';
import { MANIFEST } from './paths';
import { readText } from './text';

export const FORMAT_VERSION = 1;

const versionSchema = z.looseObject({ format: z.int().min(1) });

const manifestSchema = z.object({
  format: z.literal(FORMAT_VERSION),
  name: nameSchema,
  summary: lineSchema,
  ruleSet: z.string().min(1),
  settings: settingsSchema.prefault({}),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(bytes: Uint8Array | undefined): Manifest {
  if (!bytes) throw new FolderError(MANIFEST, 'It is missing, so this is not a campaign folder.');
  const fields = parseYaml(MANIFEST, readText(MANIFEST, bytes));
  // The version comes first, since nothing else in a newer manifest can be judged.
  const { format } = checked(MANIFEST, versionSchema, fields);
  if (format > FORMAT_VERSION) {
    throw new FolderError(
      MANIFEST,
      `This campaign is in format ${format}, and this Tablewright reads up to format ${FORMAT_VERSION}. Update Tablewright to open it.`,
    );
  }
  return checked(MANIFEST, manifestSchema, fields);
}
