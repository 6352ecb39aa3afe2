import { current } from 'immer';
import * as z from 'zod';
import { actorsIn } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { fightTopic } from '../history';
import { countLosses } from '../places/losses';
import { record, requireFight, tell, type Play } from '../play';
import { creaturesIn, everyCreatureOf, type Fight } from '../state/fight';
import { counted } from '../words';
import { endCountdowns } from './countdowns';
import { recordOf } from './fight-record';
import { isLost } from './outcome';

function keepRecord(play: Play, fight: Fight): void {
  const { now, nights, progress } = play.state;
  record(play, {
    topic: fightTopic(fight.id),
    source: fightTopic(fight.id),
    sessionId: nights.sessionId ?? fight.sessionId,
    body: recordOf(play, fight, play.time),
  });
  now.lastFightId = fight.id;

  const { plannedId } = fight;
  // A planned fight that was lost is still to be won.
  if (plannedId === null || isLost(play, fight)) return;
  const others = progress.fightsFinished.filter((finished) => finished.plannedId !== plannedId);
  progress.fightsFinished = [...others, { plannedId, fightId: fight.id }];
}

export const endFight = defineCommand({
  schema: z.object({ type: z.literal('fight.end') }),
  topic: (_, __, { now }) => (now.fightId === null ? undefined : fightTopic(now.fightId)),
  run(play) {
    const fight = requireFight(play);
    const { state } = play;
    play.rules.beforeLeaving?.(play, actorsIn(play, fight));
    play.output.finale = current(state);
    // A foe may be beaten before initiative is ever rolled, and still counts.
    const begun =
      fight.round > 0 || everyCreatureOf(fight).some(({ standing }) => standing !== 'fighting');
    const rounds = fight.round > 0 ? ` after ${counted(fight.round, 'round')}` : '';
    const outcome = begun ? `ends${rounds}` : 'is called off';
    tell(play, say`${fight.name} ${outcome}`);
    endCountdowns(play, fight);
    if (begun) {
      keepRecord(play, fight);
      countLosses(play, fight);
      play.rules.fightEnds?.(play, fight);
    }

    // A hero's save against the last blow still matters. A creature's roll no longer does.
    const leaving = new Set(creaturesIn(fight).map(({ id }) => id));
    state.now.prompts = state.now.prompts.filter(({ request }) => !leaving.has(request.rollerId));
    state.now.fightId = null;
    state.fights = state.fights.filter(({ id }) => id !== fight.id);
    return `ending ${fight.name}`;
  },
});
