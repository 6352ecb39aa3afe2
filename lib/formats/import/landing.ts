import { singularOf } from '@/lib/engine/plurals';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { CampaignSettings } from '@/lib/prep/campaign';
import { isSame } from '@/lib/prep/change';
import { hashOf } from '@/lib/prep/readiness/fingerprint';
import { recordsOfKind, type PrepIndex, type PrepRecord } from '@/lib/prep/records';
import type { Destination } from './destination';
import type { Piece } from './plan';

/** What a plan needs to know of the campaign. */
export interface ImportTarget {
  rules: RuleSet;
  settings: CampaignSettings;
  prep: PrepIndex;
  heroNames: readonly string[];
  /** The rule set's built-in creatures. */
  library: readonly { id: string; name: string }[];
}

const SECOND_SEED = 0x5bd1e995;

export function keyOfName(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'");
}

/** A campaign as it fills up with what an import makes. */
export class Landing implements Destination {
  readonly rules: RuleSet;
  readonly settings: CampaignSettings;
  readonly prep: Map<string, PrepRecord>;
  private readonly before: PrepIndex;
  private readonly libraryIds: Map<string, string>;
  private readonly ownIds: Map<string, string>;

  constructor({ rules, settings, prep, library }: ImportTarget) {
    const byName = (list: ImportTarget['library']): Map<string, string> =>
      new Map(list.map(({ id, name }) => [keyOfName(name), id]));
    this.rules = rules;
    this.settings = settings;
    this.before = prep;
    this.prep = new Map(prep);
    this.libraryIds = byName(library);
    this.ownIds = byName(recordsOfKind(prep, 'creature'));
  }

  /** How these are made is part of the stored format, since a later import must find them. */
  readonly idFor = (...words: string[]): string => {
    const text = JSON.stringify(words.map(keyOfName));
    const halves = [hashOf(text), hashOf(text, SECOND_SEED)];
    return `i${halves.map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('')}`;
  };

  readonly creatureIdOf = (name: string): string | undefined => {
    const keys = [name, singularOf(name.trim())].map(keyOfName);
    return keys.map((key) => this.ownIds.get(key) ?? this.libraryIds.get(key)).find(Boolean);
  };

  ownCreatureId(name: string): string | undefined {
    return this.ownIds.get(keyOfName(name));
  }

  isInLibrary(name: string): boolean {
    return this.libraryIds.has(keyOfName(name));
  }

  /** Adds a piece's records, and says whether the campaign had them. */
  land(records: readonly PrepRecord[]): Piece['standing'] {
    for (const record of records) {
      this.prep.set(record.id, record);
      if (record.kind === 'creature') this.ownIds.set(keyOfName(record.name), record.id);
    }
    if (!this.before.has(records[0]?.id ?? '')) return 'new';
    return records.every((each) => isSame(each, this.before.get(each.id))) ? 'same' : 'different';
  }
}
