// Every stored schema written out, a field to a line, so that no change to one goes unseen.
import * as z from 'zod';
import { eventSchema } from '@/lib/engine/events';
import { historyBodySchema } from '@/lib/engine/history';
import { saveSummarySchema } from '@/lib/engine/saves/summary';
import { tableStateSchema } from '@/lib/engine/state/table-state';
import { settingsSchema } from '@/lib/prep/campaign';
import { recordSchema } from '@/lib/prep/records';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { showingSchema } from '@/lib/screen/showing';
import { shapesOf } from './rule-shapes';

/** A tighter limit would shut out what has been stored, so limits are part of a shape. */
function limitsOf({ def }) {
  const limits = [def, ...(def.checks ?? []).map((check) => check._zod.def)].flatMap((check) => {
    if (!check.check) return [];
    const { minimum, maximum, value, pattern, format } = check;
    const figure = minimum ?? maximum ?? value ?? pattern ?? format ?? '';
    return `${check.check}(${figure}${check.inclusive === false ? ' exclusive' : ''})`;
  });
  return [...new Set(limits)].sort();
}

function linesOfUnion(path: string, { options, discriminator }, above) {
  return options.flatMap((option, place) => {
    const name = option.shape?.[discriminator]?.def.values?.join('|') ?? place;
    return linesOf(`${path}<${name}>`, option, above);
  });
}

function linesOf(path: string, schema, above = [], marks = []) {
  if (above.includes(schema)) return [`${path}: as above`];
  const { def } = schema;
  const within = [...above, schema];
  const line = (...words) =>
    `${path}: ${[def.type, ...words, ...limitsOf(schema), ...marks].join(' ')}`;
  const wrapping = (inner, mark) => linesOf(path, inner, within, [...marks, mark]);

  switch (def.type) {
    case 'object': {
      const fields = Object.keys(def.shape).sort();
      const lines = fields.flatMap((field) =>
        linesOf(`${path}.${field}`, def.shape[field], within),
      );
      return [def.catchall ? line(`others(${def.catchall.def.type})`) : line(), ...lines];
    }
    case 'array':
      return [line(), ...linesOf(`${path}[]`, def.element, within)];
    case 'tuple':
      return [line(), ...def.items.flatMap((item, n) => linesOf(`${path}[${n}]`, item, within))];
    case 'record':
      return [
        line(),
        ...linesOf(`${path}{key}`, def.keyType, within),
        ...linesOf(`${path}{}`, def.valueType, within),
      ];
    case 'union':
      return [line(), ...linesOfUnion(path, def, within)];
    case 'pipe':
      return [...wrapping(def.in, 'given'), ...wrapping(def.out, 'kept')];
    case 'lazy':
      return linesOf(path, def.getter(), within, marks);
    // An export leaves defaults out, so a new default would change what an old export says.
    case 'default':
    case 'prefault':
      return wrapping(def.innerType, `default(${JSON.stringify(def.defaultValue)})`);
    case 'enum':
      return [line(Object.values(def.entries).sort().join('|'))];
    case 'literal':
      return [line(def.values.join('|'))];
    case 'string':
    case 'number':
    case 'boolean':
    case 'null':
    case 'unknown':
    case 'transform':
      return [line()];
    default:
      if (def.innerType) return wrapping(def.innerType, def.type);
      throw new Error(`${path} is a Zod ${def.type}. Teach shapes.ts to describe one.`);
  }
}

/** The schema of each table document, by its key or the prefix of its key. */
export const DOCUMENT_SCHEMAS = Object.fromEntries(
  Object.entries(tableStateSchema.shape).map(([field, schema]) => {
    const inner = schema.def.innerType ?? schema;
    return inner instanceof z.ZodArray ? [field.slice(0, -1), inner.element] : [field, inner];
  }),
);

const SHARED = {
  ...DOCUMENT_SCHEMAS,
  record: recordSchema,
  settings: settingsSchema,
  history: historyBodySchema,
  events: z.array(eventSchema),
  saveSummary: saveSummarySchema,
  showing: showingSchema,
};

export function sharedShapes(): string[] {
  return Object.entries(SHARED).flatMap(([kind, schema]) => linesOf(kind, schema));
}

export function storedShapes(): string[] {
  const ofRules = RULE_SETS.flatMap((rules) =>
    Object.entries(shapesOf(rules)).flatMap(([part, each]) => linesOf(`${rules.id}/${part}`, each)),
  );
  return [...sharedShapes(), ...ofRules];
}
