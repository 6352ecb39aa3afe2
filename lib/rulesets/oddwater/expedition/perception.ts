import { say } from '@/lib/engine/events';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import type { Location } from '../atlas/location';
import { adventurers, runUnderWay } from '../company';
import type { OddwaterPlay } from '../types';
import { speakersInTurn } from './chatter';
import type { PerceptionTask } from './perception-task';
import { changeRun, visitTo, type Run } from './run';

export const PERCEPTION_DC = 12;
export const PERCEPTION_XP = 2;

/** One d20 for the whole Company. It is called for on every arrival until it is rolled or skipped. */
export function callForPerception(
  play: OddwaterPlay,
  { id: bookId, occurrence }: Run,
  location: Location,
  { id: placement, text }: Location['perception'][number],
): void {
  const [roller] = speakersInTurn(play, bookId);
  if (!roller) return;
  play.ask(
    {
      rollerId: roller.id,
      purpose: `Perception for the Company, DC ${PERCEPTION_DC}`,
      notation: 'd20',
      face: { sides: 20, bonus: 0, isCalled: true },
      dc: PERCEPTION_DC,
    },
    {
      step: 'perception',
      occurrence,
      location: location.id,
      placement,
      locationName: location.name,
      text,
    },
  );
}

export function spendPerception(play: OddwaterPlay, { location, placement }: PerceptionTask): void {
  const run = runUnderWay(play);
  if (!run) return;
  changeRun(play, run.id, (draft) => {
    const visit = visitTo(draft, location);
    if (visit) visit.perception = visit.perception.filter((id) => id !== placement);
  });
}

export function resumePerception(play: OddwaterPlay, task: PerceptionTask, roll: RollResult): void {
  const run = runUnderWay(play);
  const [speaker] = run ? speakersInTurn(play, run.id) : [];
  if (!run || !speaker) return;
  spendPerception(play, task);
  const passed = roll.passed ?? roll.total >= PERCEPTION_DC;
  const working = `${roll.working} vs DC ${PERCEPTION_DC}`;
  const gainers = passed ? adventurers(play).filter(({ companion }) => companion === null) : [];
  const recipients = gainers.map(({ name }) => name);
  const text = passed ? task.text : '';

  changeRun(play, run.id, (draft) => {
    draft.heard.push({
      kind: 'perception',
      speaker: speaker.name,
      text,
      passed,
      working,
      recipients,
    });
    if (passed) draft.lastSpeaker = speaker.id;
  });
  if (!passed) return tell(play, say`Perception: nobody notices anything`, { working: [working] });
  writeReceipt(play, {
    name: `Perception at ${task.locationName}`,
    reason: 'check',
    changes: gainers.map(({ id }) => ({ holder: id, kind: 'xp', item: '', amount: PERCEPTION_XP })),
    working: [working, `${PERCEPTION_XP} XP to each hero, which nothing scales`],
    source: `perception:${task.occurrence}:${task.location}:${task.placement}`,
  });
  tell(play, say`${speaker} notices something: “${text}”`, { working: [working] });
}
