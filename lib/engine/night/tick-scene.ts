import * as z from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import { defineCommand } from '../command';
import { say } from '../events';
import { tell } from '../play';
import { refuse } from '../refusal';

export const tickScene = defineCommand({
  schema: z.object({ type: z.literal('scene.tick'), sceneId: idSchema, ticked: z.boolean() }),
  run(play, { sceneId, ticked }) {
    const scene = findRecord(play.prep, 'scene', sceneId);
    if (!scene) refuse('That scene is no longer in the prep.');
    const { progress } = play.state;
    if (progress.scenesTicked.includes(sceneId) !== ticked) {
      const others = progress.scenesTicked.filter((id) => id !== sceneId);
      progress.scenesTicked = ticked ? [...others, sceneId] : others;
      tell(play, say`Scene ${ticked ? 'played' : 'reopened'}: ${scene.name}`);
    }
    return `${ticked ? 'ticking' : 'unticking'} ${scene.name}`;
  },
});
