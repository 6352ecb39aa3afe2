import { isFields, type Fields } from '@/lib/engine/fields';
import { Unreadable } from '../../reading';
import { quoted, type Notes } from '../notes';
import { at, fieldsOf, recordsOf, wordsAt } from '../values';
import { withMods } from './mods';

const LONGEST_CHAIN = 64;
/** A copy has these only if it asks to preserve them. */
const NOT_INHERITED = ['legendaryGroup', 'variant', '_versions'];

function keyOf(reference: unknown): string {
  return `${wordsAt(reference, 'name')}|${wordsAt(reference, 'source')}`.toLowerCase();
}

/** A file's records of one kind, which may be copies of each other. */
export class Shelf {
  private readonly byKey: Map<string, Fields>;
  private readonly wholes = new Map<Fields, { whole: Fields; messages: string[] }>();

  constructor(
    records: Fields[],
    private readonly templates?: Shelf,
  ) {
    this.byKey = new Map(records.map((record) => [keyOf(record), record]));
  }

  /** The record of this name and source, whole. One that cannot be made whole is as good as absent. */
  find(reference: unknown, notes: Notes): Fields | undefined {
    const record = this.byKey.get(keyOf(reference));
    try {
      return record && this.whole(record, notes);
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }

  /** The record with all that it copies filled in. */
  whole(record: Fields, notes: Notes, depth = 0): Fields {
    if (!isFields(record._copy)) return record;
    const known = this.wholes.get(record);
    for (const message of known?.messages ?? []) notes.add(message);
    if (known) return known.whole;

    const base = this.byKey.get(keyOf(record._copy));
    if (!base) {
      const source = wordsAt(record._copy, 'source');
      const named = quoted(wordsAt(record._copy, 'name')) + (source && ` from ${quoted(source)}`);
      throw new Unreadable(`It is a copy of ${named}, which is not in this file.`);
    }
    if (depth >= LONGEST_CHAIN) {
      throw new Unreadable(`It is a copy of itself, or of copies more than ${LONGEST_CHAIN} deep.`);
    }
    const whole = this.copyOf(this.whole(base, notes, depth + 1), record, notes);
    this.wholes.set(record, { whole, messages: [...notes.messages] });
    return whole;
  }

  private copyOf(base: Fields, { _copy: copy, ...own }: Fields, notes: Notes): Fields {
    const preserved = fieldsOf(at(copy, '_preserve'));
    const inherited = Object.entries(base).filter(
      ([key]) => !NOT_INHERITED.includes(key) || preserved[key] || preserved['*'],
    );
    const changes = recordsOf(at(copy, '_templates') ?? at(copy, '_trait')).map((reference) => {
      const template = this.templates?.find(reference, notes);
      if (!template) {
        notes.add(
          `Its template, ${quoted(reference.name)}, is not in this file, and is not applied.`,
        );
      }
      return template?.apply;
    });
    const fields = [
      ...inherited,
      ...changes.flatMap((change) => Object.entries(fieldsOf(at(change, '_root')))),
      ...Object.entries(own),
    ];
    return [copy, ...changes].reduce<Fields>(
      (monster, change) => withMods(monster, fieldsOf(at(change, '_mod')), notes),
      Object.fromEntries(fields),
    );
  }
}
