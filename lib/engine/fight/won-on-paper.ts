import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { countNotation } from '@/lib/prep/roster-count';
import { defineCommand } from '../command';
import { say } from '../events';
import { fightTopic } from '../history';
import { noteMoments, sightingOf } from '../night/note-moments';
import { record, tell } from '../play';
import { refuse } from '../refusal';
import { recordOf } from './fight-record';
import { emptyFight } from './open-fight';
import { heroCombatant, musterRoster } from './recruits';
import { requirePlanned } from './start-fight';
import { tuneFight } from './tuning';

/** Records a planned fight that the tracker never ran, so that it pays and is told like any other. */
export const winOnPaper = defineCommand({
  schema: z.object({
    type: z.literal('fight.winOnPaper'),
    plannedId: idSchema,
    sessionId: idSchema,
  }),
  run(play, { plannedId, sessionId }) {
    const { nights, party, progress, fights } = play.state;
    const planned = requirePlanned(play, plannedId);
    if ([...progress.fightsFinished, ...fights].some((each) => each.plannedId === plannedId)) {
      refuse(`${planned.name} has been fought already.`);
    }
    const came = nights.played.find((night) => night.sessionId === sessionId)?.came ?? [];
    const heroes = party.heroes.filter((hero) => came.some(({ id }) => id === hero.id));
    if (heroes.length === 0) refuse('Tick who came first.');

    const fight = { ...emptyFight(play.commandId, plannedId, sessionId), name: planned.name };
    tuneFight(play, fight, { ...planned.terms }, false);
    const partySize = heroes.filter(({ companion }) => !companion).length;
    const forWhoCame = (line: RosterLine): RosterLine => ({
      ...line,
      count: countNotation(line.count, partySize),
    });
    const lines = [planned, ...planned.waves].flatMap(({ roster }) => roster.map(forWhoCame));
    const creatures = musterRoster(play, fight, lines).flat();
    const foes = creatures.filter(({ side }) => side === 'foes');
    if (foes.length === 0) refuse(`${planned.name} has no foes.`);
    for (const foe of foes) foe.standing = 'defeated';
    fight.combatants = [...heroes.map(heroCombatant), ...creatures];

    const topic = fightTopic(fight.id);
    record(play, { topic, source: topic, sessionId, body: recordOf(play, fight, play.time) });
    noteMoments(play, [{ sessionId, event: sightingOf(fight, 'ended') }]);
    progress.fightsFinished.push({ plannedId, fightId: fight.id });
    tell(play, say`${planned.name} is counted as won`);
    return `counting ${planned.name} as won`;
  },
});
