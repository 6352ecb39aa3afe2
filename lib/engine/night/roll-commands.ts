import { z } from 'zod';
import { rollDice } from '@/lib/dice';
import { idSchema } from '@/lib/prep/records/fields';
import { findActor } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { notationSchema, totalSchema } from '../inputs';
import { tell } from '../play';
import { refuse } from '../refusal';
import { rollByApp, rollByHand } from '../rolls';

/** It changes nothing, so it is logged but is no undo step. */
export const rollLoose = defineCommand({
  schema: z.object({
    type: z.literal('dice.roll'),
    notation: notationSchema,
    label: z.string().max(500).default(''),
  }),
  run(play, { notation, label }) {
    const roll = rollDice(notation, play.dice);
    const what = label || roll.note || roll.notation;
    tell(play, say`${what}: ${roll.total}`, { working: [roll.working], roll });
    return 'a roll';
  },
});

export const answerPrompt = defineCommand({
  schema: z.object({
    type: z.literal('prompt.answer'),
    promptId: idSchema,
    /**
     * The number from the table, or "roll" to have the app roll, or "skip" to apply nothing. Where
     * the request asks for the die's face, `{ total }` gives the total instead.
     */
    answer: z.union([totalSchema, z.object({ total: totalSchema }), z.enum(['roll', 'skip'])]),
  }),
  run(play, { promptId, answer }) {
    const { now } = play.state;
    const prompt = now.prompts.find(({ id }) => id === promptId);
    if (!prompt) refuse('That roll has been answered already.');
    const { request, rollerName, stepId, task } = prompt;
    const what = `${rollerName}'s ${request.purpose}`;

    now.prompts = now.prompts.filter(({ id }) => id !== promptId);
    if (stepId === play.latestStepId) play.output.stepId = stepId;

    if (answer === 'skip') {
      tell(play, say`Skipped ${what}. Nothing is applied`);
      play.rules.skipped?.({ ...play, realDice: prompt.realDice }, task);
    } else if (!findActor(play, request.rollerId)) {
      tell(play, say`${rollerName} has left. Nothing is applied`);
    } else {
      const result = answer === 'roll' ? rollByApp(play, request) : rollByHand(request, answer);
      play.rules.resume({ ...play, realDice: prompt.realDice }, task, result);
    }
    return what;
  },
});
