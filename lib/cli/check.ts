import { existsSync } from 'node:fs';
import path from 'node:path';
import { counted } from '@/lib/engine/words';
import { MANIFEST, readCampaignFolder } from '@/lib/formats/campaign-folder';
import type { Files } from '@/lib/formats/campaign-folder/lists';
import { isRefusal, unpackCampaign } from '@/lib/formats/campaign-folder/read-campaign-zip';
import { sourceLinesOf } from '@/lib/formats/campaign-folder/source-lines';
import { finish } from '@/lib/formats/steps';
import { MAX_LOSSLESS_BYTES } from '@/lib/formats/campaign-folder/images';
import { ZIP_LIMITS } from '@/lib/formats/zip/limits';
import { findingsOfCampaign } from '@/lib/prep/readiness';
import { libraryOf } from '@/lib/server/library';
import { checkFile, lineOf, type Located } from './check-file';
import { readFile, readFolder, statsOf, upTo } from './read-path';

function checkFolder(folder: string): Located[] {
  if (!existsSync(path.join(folder, MANIFEST))) {
    throw new Error(
      `${folder}: It has no ${MANIFEST}, so it is not a campaign folder. Give one, or one Markdown file.`,
    );
  }
  return checkCampaign(folder, readFolder(folder, upTo(MAX_LOSSLESS_BYTES)));
}

function unpack(file: string): Files {
  const zip = readFile(file, upTo(ZIP_LIMITS.packedBytes));
  try {
    return finish(unpackCampaign(zip));
  } catch (error) {
    throw isRefusal(error) ? new Error(`${file}: ${error.message}`) : error;
  }
}

function checkPath(target: string): Located[] {
  if (statsOf(target).isDirectory()) return checkFolder(target);
  return /\.zip$/i.test(target) ? checkCampaign(target, unpack(target)) : checkFile(target);
}

function checkCampaign(folder: string, files: Files): Located[] {
  const campaign = readCampaignFolder(files);
  const library = libraryOf(campaign.ruleSet);
  const findings = findingsOfCampaign(campaign, (id) => library.creature(id) !== undefined);
  const byRecord = new Map<unknown, typeof findings>(campaign.records.map(({ id }) => [id, []]));
  for (const finding of findings) byRecord.get(finding.recordId)?.push(finding);

  return [...files]
    .filter(([name]) => /\.md$/i.test(name))
    .flatMap(([name, bytes]) => {
      const lines = sourceLinesOf(name, bytes);
      const file = path.join(folder, name);
      const own = byRecord.get(lines.id) ?? [];
      return own.map((finding) => ({ finding, file, line: lineOf(finding, lines) }));
    });
}

/** A file's text must not be able to move the terminal's cursor. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** Prints the readiness report, and gives the number of findings. */
export function check(target: string, options: { json?: boolean }): number {
  const located = checkPath(target);
  const findings = located
    .sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line)
    .map(({ finding: { rule, where, why, fix }, file, line }) => ({
      rule,
      file,
      line,
      message: `${where}: ${why} ${fix}`,
    }));

  if (options.json) {
    console.log(JSON.stringify({ findings }));
  } else if (findings.length === 0) {
    console.log('Ready: no findings.');
  } else {
    const lines = findings.map(({ rule, file, line, message }) =>
      printable(`${file}:${line}  ${rule}  ${message}`),
    );
    console.log(`${lines.join('\n')}\n\n${counted(findings.length, 'finding')}.`);
  }
  return findings.length;
}
