import * as z from 'zod';
import { rollDice } from '@/lib/dice';
import { idSchema } from '@/lib/prep/records/fields';
import { findActor } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { notationSchema, totalSchema } from '../inputs';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { rollByApp, rollByHand, type TypedAnswer } from '../rolls';
import type { Prompt } from '../state/prompt';
import { counted } from '../words';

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

function settlePrompt(play: Play, prompt: Prompt, answer: TypedAnswer | 'roll' | 'skip'): string {
  const { now } = play.state;
  const { request, rollerName, task, realDice } = prompt;
  const what = `${rollerName}'s ${request.purpose}`;
  now.prompts = now.prompts.filter(({ id }) => id !== prompt.id);

  if (answer === 'skip') {
    if (request.offer) tell(play, say`Passed over: ${what}`, { quiet: true });
    else tell(play, say`Skipped ${what}. Nothing is applied`);
    play.rules.skipped?.({ ...play, realDice }, task);
  } else if (!findActor(play, request.rollerId)) {
    tell(play, say`${rollerName} has left. Nothing is applied`);
  } else {
    const result = answer === 'roll' ? rollByApp(play, request) : rollByHand(play, request, answer);
    play.rules.resume({ ...play, realDice }, task, result);
  }
  return what;
}

function joinAskingStep(play: Play, prompts: readonly Prompt[]): void {
  const { latestStepId } = play;
  if (latestStepId !== null && prompts.every(({ stepId }) => stepId === latestStepId)) {
    play.output.stepId = latestStepId;
  }
}

export const answerPrompt = defineCommand({
  schema: z.object({
    type: z.literal('prompt.answer'),
    promptId: idSchema,
    /**
     * The number from the table, or "roll" to have the app roll, or "skip" to apply nothing. Where
     * the request asks for the die's face, `{ total }` gives the total instead, and where it has a
     * DC, `{ passed }` will do. An offer is taken with "roll".
     */
    answer: z.union([
      totalSchema,
      z.object({ total: totalSchema }),
      z.object({ passed: z.boolean() }),
      z.enum(['roll', 'skip']),
    ]),
  }),
  run(play, { promptId, answer }) {
    const prompt = play.state.now.prompts.find(({ id }) => id === promptId);
    if (!prompt) refuse('That roll has been answered already.');
    joinAskingStep(play, [prompt]);
    return settlePrompt(play, prompt, answer);
  },
});

export const answerEveryPrompt = defineCommand({
  schema: z.object({ type: z.literal('prompt.answerAll'), answer: z.enum(['roll', 'skip']) }),
  run(play, { answer }) {
    // An offer is a decision, which no dice can make for the GM.
    const prompts = play.state.now.prompts.filter(
      ({ request }) => answer === 'skip' || !request.offer,
    );
    if (prompts.length === 0) refuse('No roll is waiting.');
    joinAskingStep(play, prompts);
    for (const prompt of prompts) {
      if (!play.rules.isMoot?.(play, prompt.task)) settlePrompt(play, prompt, answer);
    }
    return `${answer === 'roll' ? 'rolling' : 'skipping'} ${counted(prompts.length, 'roll')}`;
  },
});
