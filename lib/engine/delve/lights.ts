import * as z from 'zod';
import { isFailing, isInTheDark } from '@/lib/places/delve/reminders';
import { turnsSchema } from '@/lib/prep/delve-settings';
import { defineCommand } from '../command';
import { say } from '../events';
import { newId, type Play } from '../play';
import { refuse } from '../refusal';
import type { Light } from '../state/delve';
import { counted, sameName } from '../words';
import { tellOfDelve, whereThePartyIs } from './in-the-site';
import { expendOne } from './supplies';

const MOST_LIGHTS = 12;

export function burnLights(play: Play, turns: number): void {
  const { delve } = play.state;
  const lit = delve.lights.filter(({ isLit }) => isLit);
  for (const light of lit) {
    light.turnsLeft = Math.max(0, light.turnsLeft - turns);
    light.isLit = light.turnsLeft > 0;
    if (!light.isLit) tellOfDelve(play, say`${light.name} burns out`);
    else if (isFailing(light)) tellOfDelve(play, say`${light.name} gutters: 1 turn left`);
  }
  // One stub is enough to say why it is dark.
  const stubs = delve.lights.filter(({ turnsLeft }) => turnsLeft === 0).slice(0, -1);
  if (stubs.length > 0) delve.lights = delve.lights.filter((light) => !stubs.includes(light));
  if (lit.length > 0 && isInTheDark(delve)) tellOfDelve(play, say`The party is in the dark`);
}

/** Back in daylight, what is left of each light is kept for the next delve. */
export function putLightsAway({ state: { delve } }: Play): void {
  delve.lights = delve.lights
    .filter(({ turnsLeft }) => turnsLeft > 0)
    .map((light) => ({ ...light, isLit: false }));
}

function requireLight(play: Play, lightId: string): Light {
  const light = play.state.delve.lights.find(({ id }) => id === lightId);
  return light ?? refuse('That light is gone.');
}

const newLight = defineCommand({
  schema: z.object({ type: z.literal('light.new'), name: z.string().max(200) }),
  run(play, command) {
    const kind = play.settings.delve.lights.find(({ name }) => sameName(name, command.name));
    if (!kind) refuse(`This campaign has no light called "${command.name}". Add it in Settings.`);
    const { name, turns, uses } = kind;
    const { delve } = play.state;
    // A fresh one takes the place of whatever has burnt out.
    delve.lights = delve.lights.filter(({ turnsLeft }) => turnsLeft > 0);
    if (delve.lights.length >= MOST_LIGHTS) {
      refuse(`The party can carry ${MOST_LIGHTS} lights at most. Throw one away first.`);
    }
    delve.lights.push({ id: newId(play), name, turns, turnsLeft: turns, isLit: true });
    tellOfDelve(play, say`${name} is lit, for ${counted(turns, 'turn')}`);
    if (uses !== '') expendOne(play, uses, `${name} lit`);
    return `lighting the ${name.toLowerCase()}`;
  },
});

const setLight = defineCommand({
  schema: z.object({
    type: z.literal('light.set'),
    lightId: z.string().max(200),
    isLit: z.boolean().optional(),
    turnsLeft: turnsSchema.optional(),
  }),
  run(play, { lightId, isLit, turnsLeft }) {
    const light = requireLight(play, lightId);
    if (turnsLeft !== undefined) {
      light.isLit ||= light.turnsLeft === 0;
      light.turnsLeft = turnsLeft;
      light.turns = Math.max(light.turns, turnsLeft);
      tellOfDelve(play, say`${light.name} is set by hand to ${counted(turnsLeft, 'turn')}`);
    }
    if (isLit === undefined) return `changing the ${light.name.toLowerCase()}`;
    if (isLit && light.turnsLeft === 0) refuse(`${light.name} has burnt out. Light another.`);
    light.isLit = isLit;
    tellOfDelve(play, say`${light.name} is ${isLit ? 'lit again' : 'put out'}`);
    return `${isLit ? 'lighting' : 'putting out'} the ${light.name.toLowerCase()}`;
  },
});

const dropLight = defineCommand({
  schema: z.object({ type: z.literal('light.drop'), lightId: z.string().max(200) }),
  run(play, { lightId }) {
    const light = requireLight(play, lightId);
    const { name } = light;
    const { delve } = play.state;
    const isLast = delve.lights.length === 1 && whereThePartyIs(play) !== undefined;
    const wasDark = isInTheDark(delve);
    // Losing the last light brings the dark, so its stub stays. Removing that is the GM's word
    // that they need none.
    const leavesStub = isLast && light.turnsLeft > 0;
    if (leavesStub) Object.assign(light, { turnsLeft: 0, isLit: false });
    else delve.lights = delve.lights.filter(({ id }) => id !== lightId);
    tellOfDelve(play, say`${name} is thrown away`);
    if (isLast && !leavesStub) tellOfDelve(play, say`The party sees by other means`);
    else if (!wasDark && isInTheDark(delve)) tellOfDelve(play, say`The party is in the dark`);
    return `throwing away the ${name.toLowerCase()}`;
  },
});

export const LIGHT_COMMANDS = [newLight, setLight, dropLight] as const;
