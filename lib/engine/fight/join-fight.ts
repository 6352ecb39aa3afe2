import * as z from 'zod';
import { idSchema, nameSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import { countSchema, sideSchema, visibilitySchema } from '@/lib/prep/records/planned-fight';
import { MAX_COMBATANTS, TOO_MANY_COMBATANTS } from '@/lib/prep/roster-count';
import { requireHero } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { acSchema, initiativeSchema, maxHpSchema, roundSchema } from '../inputs';
import { newId, requireFight, tell, type Play } from '../play';
import { requireRoomFor } from '../party/active-limit';
import { refuse } from '../refusal';
import type { Rulebook } from '../rule-set';
import type { Fight, Wave } from '../state/fight';
import { activeFight } from '../state/table-state';
import { admit, bringInWave } from './arrivals';
import { describeGroups } from './describe-groups';
import { openFight } from './open-fight';
import { settleOrder } from './order';
import { heroCombatant, libraryBlock, makeCreatures, rollCount } from './recruits';
import { tuneFight } from './tuning';
import { ensureTurn } from './turns';

const sketchSchema = z.object({
  name: nameSchema,
  hp: maxHpSchema,
  ac: acSchema,
  xp: z.int().min(0).max(10_000_000).default(0),
});

const setNumberSchema = z
  .int()
  .min(1, 'Add at least one.')
  .max(MAX_COMBATANTS, TOO_MANY_COMBATANTS);

function setUpFight(play: Play): Fight {
  const fight = openFight(play);
  tuneFight(play, fight, {}, false);
  return fight;
}

function improvised(
  { rules, settings }: Play,
  sketch: Parameters<Rulebook['improvise']>[0],
): unknown {
  const block = rules.improvise(sketch);
  return rules.tailor?.(block, settings.rules) ?? block;
}

function numberOf(play: Play, count: number | string, block: unknown): number {
  if (typeof count === 'number') return count;
  const { name } = play.rules.describeCreature(block);
  const rolled = rollCount(play, { count, floor: null, ceiling: null }, name);
  if (rolled === 0) refuse(`${count} came to none, so nobody was added.`);
  return rolled;
}

export const addCreatures = defineCommand({
  schema: z.object({
    type: z.literal('fight.add'),
    /** One from the bestiary by its id, or a name, HP and AC alone. */
    creature: z.union([idSchema, sketchSchema]),
    /** A number, or dice or a formula as in a roster. */
    count: z.union([setNumberSchema, countSchema]).default(1),
    name: optionalNameSchema,
    alias: optionalNameSchema,
    side: sideSchema.default('foes'),
    visibility: visibilitySchema.default('shown'),
    initiative: initiativeSchema.nullable().default(null),
    /** Holds them back until this round or, when it is null, until the GM says. */
    wave: z.object({ round: roundSchema.nullable() }).optional(),
  }),
  run(play, { creature, count, initiative, wave, ...description }) {
    const fight = activeFight(play.state) ?? setUpFight(play);
    const block =
      typeof creature === 'string' ? libraryBlock(play, creature) : improvised(play, creature);
    const number = numberOf(play, count, block);
    const combatants = makeCreatures(play, fight, block, number, { ...description, tactics: '' });
    const who = describeGroups([combatants]);

    if (wave) {
      if (wave.round !== null && wave.round <= fight.round) {
        refuse(`Round ${wave.round} has begun already. Choose a later one, or add them now.`);
      }
      fight.waves.push({ id: newId(play), note: '', round: wave.round, groups: [combatants] });
      tell(play, say`Waiting as a wave: ${who}`);
    } else {
      tell(play, say`Joining the fight: ${who}`);
      admit(play, fight, [{ combatants, typed: initiative }]);
      ensureTurn(play, fight);
    }
    return `adding ${who}`;
  },
});

export const joinFight = defineCommand({
  schema: z.object({
    type: z.literal('fight.join'),
    heroId: idSchema,
    initiative: initiativeSchema.nullable().default(null),
  }),
  run(play, { heroId, initiative }) {
    const fight = requireFight(play);
    const hero = requireHero(play, heroId);
    if (fight.combatants.some(({ id }) => id === heroId)) {
      refuse(`${hero.name} is in the fight already.`);
    }
    if (hero.inReserve) requireRoomFor(play, hero);
    // Whoever turns up late is here after all.
    hero.absent = false;
    hero.inReserve = false;
    tell(play, say`${hero} joins the fight`);
    admit(play, fight, [{ combatants: [heroCombatant(hero)], typed: initiative }]);
    ensureTurn(play, fight);
    return `${hero.name} joining`;
  },
});

export const addMarker = defineCommand({
  schema: z.object({
    type: z.literal('fight.addMarker'),
    name: nameSchema,
    initiative: initiativeSchema,
  }),
  run(play, { name, initiative }) {
    const fight = requireFight(play);
    if (fight.markers.some((marker) => marker.name === name)) {
      refuse(`The order has a row for ${name} already.`);
    }
    fight.markers.push({ id: newId(play), name, initiative });
    settleOrder(play, fight);
    tell(play, say`A row for ${name} at ${initiative}`);
    ensureTurn(play, fight);
    return `adding ${name}`;
  },
});

function requireWave(fight: Fight, waveId: string): Wave {
  return fight.waves.find(({ id }) => id === waveId) ?? refuse('That wave has arrived already.');
}

export const timeWave = defineCommand({
  schema: z.object({
    type: z.literal('fight.timeWave'),
    waveId: idSchema,
    /** Null waits for the GM. */
    round: roundSchema.nullable(),
  }),
  run(play, { waveId, round }) {
    const fight = requireFight(play);
    const wave = requireWave(fight, waveId);
    if (round !== null && round <= fight.round) {
      refuse(`Round ${round} has begun already. Choose a later one, or bring them in now.`);
    }
    wave.round = round;
    const when = round === null ? 'when you say' : `in round ${round}`;
    tell(play, say`A wave is set by hand to come ${when}: ${describeGroups(wave.groups)}`);
    return "changing the wave's round";
  },
});

export const settleWave = defineCommand({
  schema: z.object({
    type: z.literal('fight.wave'),
    waveId: idSchema,
    action: z.enum(['bringIn', 'callOff']),
  }),
  run(play, { waveId, action }) {
    const fight = requireFight(play);
    const wave = requireWave(fight, waveId);
    if (action === 'callOff') {
      fight.waves = fight.waves.filter(({ id }) => id !== waveId);
      tell(play, say`A wave is called off: ${describeGroups(wave.groups)}`);
      return 'calling off the wave';
    }
    bringInWave(play, fight, wave);
    ensureTurn(play, fight);
    return 'bringing in the wave';
  },
});
