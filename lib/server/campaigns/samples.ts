import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { CampaignContents } from '@/lib/formats/campaign-contents';
import { MANIFEST, readCampaignFolder, readManifest } from '@/lib/formats/campaign-folder';
import { assetPath } from '../package-root';

export interface Sample {
  id: string;
  name: string;
  summary: string;
  ruleSet: string;
}

function samplePath(...parts: string[]): string {
  return assetPath('content', 'samples', ...parts);
}

function sampleIds(): string[] {
  return readdirSync(samplePath())
    .filter((id) => existsSync(samplePath(id, MANIFEST)))
    .sort();
}

export function listSamples(): Sample[] {
  return sampleIds().map((id) => {
    const { name, summary, ruleSet } = readManifest(readFileSync(samplePath(id, MANIFEST)));
    return { id, name, summary, ruleSet };
  });
}

/** The id comes from a request, so it becomes a path only once it is known to be a sample's. */
export function readSample(id: string): CampaignContents | undefined {
  if (!sampleIds().includes(id)) return undefined;
  const folder = samplePath(id);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(/* turbopackIgnore: true */ entry.parentPath, entry.name));
  return readCampaignFolder(
    new Map(files.map((file) => [path.relative(folder, file), readFileSync(file)])),
  );
}
