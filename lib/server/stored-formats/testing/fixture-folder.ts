import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { FORMAT_VERSION } from '@/lib/formats/stored-json';
import { RELEASED_FORMAT } from '@/scripts/fixtures/released';
import { assetPath } from '../../package-root';

/** What one release stored, and what was true of it. */
export class Fixture {
  readonly facts;
  readonly details;

  constructor(readonly name: string) {
    this.facts = JSON.parse(this.read('facts.json').toString());
    this.details = JSON.parse(this.read('details.json.gz').toString());
  }

  read(file: string) {
    const bytes = readFileSync(assetPath('fixtures', this.name, file));
    return file.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  }

  /** Each campaign's facts and details together. */
  get campaigns() {
    return this.facts.campaigns.map((facts) => ({ ...facts, ...this.details[facts.sample] }));
  }
}

/** Oldest first. */
export function everyFixture() {
  return readdirSync(assetPath('fixtures'))
    .filter((name) => name.startsWith('format-'))
    .map((name) => new Fixture(name))
    .sort((one, other) => one.facts.format - other.facts.format);
}

export function presentFixture() {
  const name = `format-${FORMAT_VERSION}`;
  if (existsSync(assetPath('fixtures', name))) return new Fixture(name);
  throw new Error(`There is no fixtures/${name}. Run "npm run fixtures".`);
}

/** What to do when the code no longer agrees with a format's fixtures. */
export function adviceFor(format: number) {
  if (format > RELEASED_FORMAT) {
    return `Format ${format} is not released, so if the change is meant, run "npm run fixtures".`;
  }
  const upgrade =
    format === FORMAT_VERSION
      ? 'start a new format, by adding to UPGRADES in lib/formats/upgrades.ts'
      : 'mend the newest of the UPGRADES in lib/formats/upgrades.ts, or the newest migration';
  return `People have stored format ${format}. Take the change back, or ${upgrade}. docs/reference/stored-formats.md has the steps.`;
}
