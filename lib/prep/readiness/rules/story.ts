import { counted } from '@/lib/engine/words';
import { openQuestions } from '../../arc';
import type { Fact } from '../../records/fact';
import { ARC_QUESTIONS, type GameSession } from '../../records/session';
import type { Evidence } from '../evidence';
import { found, type Fault } from '../fault';
import type { Finding } from '../finding';

export function factFaults(fact: Fact, { settings, isMissing, learnedIds }: Evidence): Fault[] {
  const routes = fact.routes.filter(({ viaId, how }) => (viaId ? !isMissing(viaId) : how.trim()));
  const wanted = settings.routesPerFact;
  if (!fact.critical || learnedIds.has(fact.id) || routes.length >= wanted) return [];
  return [
    {
      rule: 'fact-routes',
      field: ['routes'],
      why: `The story stalls without this fact, and it has ${routes.length === 0 ? 'no route' : `only ${counted(routes.length, 'route')}`}.`,
      fix: `Give it ${wanted}, through different scenes or NPCs, so that one can be missed.`,
    },
  ];
}

type Question = keyof typeof ARC_QUESTIONS;

const ARC_WORDS: Record<Question, Pick<Fault, 'why' | 'fix'>> = {
  premise: {
    why: 'The arc begins on this night, and its premise is not written yet.',
    fix: 'Say in a sentence what the heroes are drawn into.',
  },
  truth: {
    why: 'The arc begins on this night, and the truth behind it is not written yet.',
    fix: 'Say what is really going on, so that what you improvise agrees with it.',
  },
  failure: {
    why: 'This is the first night with a fight that can be lost, and nothing says what then.',
    fix: 'Say how the story goes on if they lose.',
  },
  endings: {
    why: 'The arc ends on this night, and its endings are not written yet.',
    fix: 'Sketch the ways in which it can come out.',
  },
};

export function arcFindings(session: GameSession, { records }: Evidence): Finding[] {
  // A session's file alone cannot tell where it stands in its arc.
  if (!records.has(session.prepReadId)) return [];
  const open = openQuestions(records, session);
  return (Object.keys(ARC_QUESTIONS) as Question[])
    .filter((part) => open.includes(ARC_QUESTIONS[part]))
    .map((part) =>
      found({ rule: 'arc-open', part, field: ['arc'], ...ARC_WORDS[part] }, session.id, {
        recordId: session.id,
        where: ARC_QUESTIONS[part],
      }),
    );
}
