import * as z from 'zod';
import { settingsSchema } from '@/lib/prep/campaign';
import { lineSchema, nameSchema } from '@/lib/prep/records/fields';
import { FORMAT_VERSION } from '../stored-json';
import { checked } from './checked';
import { FolderError } from './folder-error';
import { parseYaml } from './parse-file';
import { MANIFEST } from './paths';
import { readText } from './text';
import { upgradedIn } from './upgrade-files';

const versionSchema = z.looseObject({ format: z.int().min(1) });

const manifestSchema = z.object({
  format: z.int(),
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
  const given = checked(MANIFEST, versionSchema, fields);
  const { format } = given;
  if (format > FORMAT_VERSION) {
    throw new FolderError(
      MANIFEST,
      `This campaign is in format ${format}, and this Tablewright reads up to format ${FORMAT_VERSION}. Update Tablewright to open it.`,
    );
  }
  const settings = given.settings && upgradedIn(MANIFEST, 'settings', format, given.settings);
  return checked(MANIFEST, manifestSchema, { ...given, settings });
}
