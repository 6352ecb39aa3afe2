import type { PrintedCreature, PrintedHero } from '@/lib/engine/printed';
import { Refusal } from '@/lib/engine/refusal';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { PrintedSite } from './dungeons/printed-site';
import type { Dropped } from './plan';
import type { PrintedPage } from './prep/printed-page';
import { filesOf } from './read-dropped';
import type { Warning } from './reading';
import type { PrintedTable } from './tables/printed-table';
import { importerOf } from './take-in';

/** What an import would read, with no campaign to put it in. */
export interface Converted {
  /** Each in the shape of the rule set that took it. */
  creatures: { name: string }[];
  heroes: PrintedHero[];
  tables: PrintedTable[];
  sites: PrintedSite[];
  pages: PrintedPage[];
  warnings: string[];
}

function warningWords({ message, about, line }: Warning, file: string): string {
  const where = [file, line !== undefined && `line ${line}`, about].filter(Boolean).join(', ');
  return where ? `${where}: ${message}` : message;
}

/** Each creature goes to the first of `ruleSets` whose own layout it has, or else to the first. */
export async function convert(
  dropped: readonly Dropped[],
  ruleSets: readonly RuleSet[],
): Promise<Converted> {
  const importers = await Promise.all(ruleSets.map(importerOf));
  const files = filesOf(dropped);
  const readings = files.map(({ file, read }) => ({
    file: files.length > 1 ? file : '',
    ...read(),
  }));
  const warnings: string[] = [];

  function take(printed: PrintedCreature, file: string): { name: string }[] {
    const importer =
      importers.find(({ ownLayout }) => ownLayout === printed.layout) ?? importers[0];
    const { name, description } = printed;
    const warn = (message: string): void =>
      void warnings.push(warningWords({ about: name, message }, file));
    try {
      const { value, notes = [] } = importer?.creature(printed) ?? {};
      notes.forEach(warn);
      return [{ ...(value as object), name, ...(description && { description }) }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(`It is left out. ${error.message}`);
      return [];
    }
  }

  const creatures = readings.flatMap(({ file, refusal, ...reading }) => {
    for (const warning of [refusal ?? [], reading.warnings].flat()) {
      warnings.push(warningWords(warning, file));
    }
    return reading.creatures.flatMap((printed) => take(printed, file));
  });
  return {
    creatures,
    heroes: readings.flatMap(({ heroes }) => heroes),
    tables: readings.flatMap(({ tables }) => tables),
    sites: readings.flatMap(({ sites }) => sites),
    pages: readings.flatMap(({ pages }) => pages),
    warnings,
  };
}
