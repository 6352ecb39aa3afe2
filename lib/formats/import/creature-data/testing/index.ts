import { importer } from '@/lib/rulesets/fifth/importer';
import { readSource } from '../../read-source';

/** A value as a JSON file, with its creatures as 5e then reads them. */
export function read(value) {
  const reading = readSource({ file: 'file.json', text: JSON.stringify(value) });
  const creatures = reading.creatures.map((printed) => importer.creature(printed).value);
  return {
    ...reading,
    printed: reading.creatures,
    creatures,
    creature: creatures[0],
    messages: reading.warnings.map(({ message }) => message),
  };
}

export function named(entries, name) {
  return entries.find((entry) => entry.name.startsWith(name));
}
