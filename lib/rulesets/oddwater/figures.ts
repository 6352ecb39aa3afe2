import * as z from 'zod';
import { OUR_CREATURES, ourCreature } from './bestiary';
import { creatureSchema, LINE_FIELDS, type Creature } from './creature';
import { houseSchema, OUR_HOUSE, type House } from './house';

const figureSchema = z.union([
  z.number(),
  z.boolean(),
  z.string().max(200),
  z.array(z.string().max(60)).max(40),
]);

/**
 * A GM's own figures, each under the path of the one of ours that it replaces: `prices.lodging`,
 * `creatures.troll.hp`, `creatures.troll.actions.club.dice`. Whatever is not here is ours.
 */
export const figuresSchema = z.record(z.string().max(200), figureSchema);

export type Figure = z.infer<typeof figureSchema>;
export type Figures = z.infer<typeof figuresSchema>;

const OURS = { ...OUR_HOUSE, creatures: OUR_CREATURES };

/** Other records and the ledger refer to these, so they are not the GM's to replace. */
const NO_FIGURES = ['id', 'name', 'tier', 'isImprovised'];

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** A list of things with ids is entered by id. */
function childOf(parent: unknown, step: string): unknown {
  if (Array.isArray(parent)) return parent.find((each) => isBranch(each) && each.id === step);
  return isBranch(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;
}

/** Our figure at this path. Null is one that we leave blank, and undefined is no figure at all. */
export function ourFigure(path: string): Figure | null | undefined {
  const steps = path.split('.');
  if (NO_FIGURES.includes(steps.at(-1) ?? '')) return undefined;
  const value = steps.reduce<unknown>(childOf, OURS);
  return value === null ? null : figureSchema.safeParse(value).data;
}

function withFigures(ours: object, prefix: string, figures: Figures): unknown {
  const copy = structuredClone(ours);
  for (const [path, figure] of Object.entries(figures)) {
    if (!path.startsWith(prefix) || ourFigure(path) === undefined) continue;
    const steps = path.slice(prefix.length).split('.');
    const field = steps.pop() ?? '';
    const parent = steps.reduce<unknown>(childOf, copy);
    if (isBranch(parent)) parent[field] = figure;
  }
  return copy;
}

export function creaturePath(id: string): string {
  return `creatures.${id}.`;
}

export function houseWith(figures: Figures): House {
  if (Object.keys(figures).length === 0) return OUR_HOUSE;
  return houseSchema.parse(withFigures(OUR_HOUSE, '', figures));
}

/** A creature that is not one of ours is left as it is. */
export function creatureWith(creature: Creature, figures: Figures): Creature {
  const ours = ourCreature(creature.id);
  if (!ours) return creature;
  const prefix = creaturePath(ours.id);
  if (!Object.keys(figures).some((path) => path.startsWith(prefix))) return ours;
  const theirs = creatureSchema.parse(withFigures(ours, prefix, figures));
  // Our overrides were tuned against our line, and would put our figures back at the higher tiers.
  const hasOwnLine = LINE_FIELDS.some((field) => Object.hasOwn(figures, prefix + field));
  return hasOwnLine ? { ...theirs, overrides: [] } : theirs;
}

/** Why this figure cannot stand at this path, in words for the GM, or null if it can. */
export function figureProblem(path: string, figure: Figure): string | null {
  if (ourFigure(path) === undefined) return 'There is no such figure.';
  const [shelf, id = ''] = path.split('.');
  const creature = shelf === 'creatures' ? ourCreature(id) : undefined;
  const { error } = creature
    ? creatureSchema.safeParse(withFigures(creature, creaturePath(id), { [path]: figure }))
    : houseSchema.safeParse(withFigures(OUR_HOUSE, '', { [path]: figure }));
  return error ? (error.issues[0]?.message ?? 'That does not fit there.') : null;
}

/** The path of the first figure that cannot stand, if there is one. */
export function firstBadFigure(figures: Figures): string | undefined {
  const paths = Object.keys(figures);
  // Every command reads the settings, so figures are tried one by one only when something is wrong.
  const areSound =
    paths.every((path) => ourFigure(path) !== undefined) &&
    houseSchema.safeParse(withFigures(OUR_HOUSE, '', figures)).success &&
    OUR_CREATURES.filter(({ id }) => paths.some((path) => path.startsWith(creaturePath(id)))).every(
      (ours) => creatureSchema.safeParse(withFigures(ours, creaturePath(ours.id), figures)).success,
    );
  if (areSound) return undefined;
  return Object.entries(figures).find(([path, figure]) => figureProblem(path, figure))?.[0];
}
