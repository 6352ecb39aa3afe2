'use client';

import { CircleHelp, TriangleAlert, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import {
  isInDoubt,
  isOutOfReach,
  openRoutes,
  routesThrough,
  type FactRoute,
  type Knowledge,
} from '@/lib/prep/facts/routes';
import type { Fact } from '@/lib/prep/records/fact';
import { openDrawer } from '../open-drawer';
import { useStorySend } from '../use-story';
import { useFacts } from './use-facts';

const BAR = 'flex items-center gap-2.5 border-t px-5 py-2';

/** Keys that the GM has waved away. Each is forgotten once its cause is, so it can come up again. */
function useWavedAway(
  causes: readonly string[],
  atFirst: readonly string[] = [],
): [readonly string[], (key: string) => void] {
  const [keys, setKeys] = useState(atFirst);
  const standing = keys.filter((key) => causes.includes(key));
  if (standing.length < keys.length) setKeys(standing);
  return [standing, (key) => setKeys([...standing, key])];
}

function More({ count }: { count: number }): ReactNode {
  return count > 0 && <span className="text-soft shrink-0 text-xs">{count} more</span>;
}

function OutOfReach({ facts }: { facts: Fact[] }): ReactNode {
  const [dismissed, dismiss] = useWavedAway(facts.map(({ id }) => id));
  const [fact, ...others] = facts.filter(({ id }) => !dismissed.includes(id));
  if (!fact) return null;
  return (
    <div role="alert" aria-label="No route left" className={`${BAR} bg-red/12`}>
      <TriangleAlert aria-hidden size={18} className="text-red shrink-0" />
      <p className="min-w-0 grow wrap-anywhere">
        <b className="text-red">The last route has closed</b> to “{fact.name}”. Give the party
        another way to learn it.
      </p>
      <More count={others.length} />
      <Button tone="go" onClick={() => openDrawer('Facts', fact.id, true)}>
        Add a route
      </Button>
      <IconButton icon={X} label="Not now" onClick={() => dismiss(fact.id)} />
    </div>
  );
}

interface QuestionProps extends FactRoute {
  isLast: boolean;
  more: number;
  onLeave(): void;
}

function Question({ fact, route, isLast, more, onLeave }: QuestionProps): ReactElement {
  const send = useStorySend();
  const scene = useRecord('scene', route.viaId);
  const mark = (as: 'found' | 'lost') => () =>
    send({ type: 'fact.route', factId: fact.id, routeId: route.id, as });
  return (
    <div role="status" aria-label="Was it learned?" className={`${BAR} bg-amber/10`}>
      <CircleHelp aria-hidden size={18} className="text-amber shrink-0" />
      <p className="min-w-0 grow wrap-anywhere">
        <b>{scene?.name ?? 'The scene'}</b> is played. Did they learn “{fact.name}”?{' '}
        {isLast && <b className="text-amber">It is the last open route.</b>}
      </p>
      <More count={more} />
      <Button onClick={mark('found')}>They did</Button>
      <Button onClick={mark('lost')}>They missed it</Button>
      <Button tone="quiet" onClick={onLeave}>
        They still could
      </Button>
    </div>
  );
}

function Doubts({ facts, known }: { facts: Fact[]; known: Knowledge }): ReactNode {
  const { scenesTicked } = known;
  // Scenes played before this tab was opened are marked in the drawer, and not asked about again.
  const [oldScenes] = useWavedAway(scenesTicked, scenesTicked);
  const doubts = scenesTicked
    .filter((id) => !oldScenes.includes(id))
    .flatMap((id) => routesThrough(facts, id))
    .filter((way) => way.fact.critical && isInDoubt(way, known));
  const keyOf = ({ fact, route }: FactRoute): string => `${fact.id} ${route.id}`;
  const [leftOpen, leaveOpen] = useWavedAway(doubts.map(keyOf));
  const [way, ...others] = doubts.filter((each) => !leftOpen.includes(keyOf(each)));
  if (!way) return null;
  return (
    <Question
      {...way}
      isLast={openRoutes(way.fact, known).length === 1}
      more={others.length}
      onLeave={() => leaveOpen(keyOf(way))}
    />
  );
}

/** What the GM must hear about critical facts. It follows from the state, whatever changed that. */
export function FactAlerts(): ReactElement {
  const { facts, known } = useFacts();
  return (
    <>
      <OutOfReach facts={facts.filter((fact) => isOutOfReach(fact, known))} />
      <Doubts facts={facts} known={known} />
    </>
  );
}
