'use client';

import clsx from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import type { FactRoute, RouteStanding } from '@/lib/prep/facts/routes';
import { useStorySend } from '../use-story';

const MARKS = [
  { as: 'found', word: 'Found', Icon: Check, look: 'bg-green/11 text-green border-transparent' },
  { as: 'lost', word: 'Lost', Icon: X, look: 'bg-red/12 text-red border-transparent' },
] as const;

interface RouteButtonsProps extends FactRoute {
  standing: RouteStanding;
  /** What tells this route from those beside it. */
  name: string;
}

/** One press closes a route, and a second opens it again. */
export function RouteButtons({ fact, route, standing, name }: RouteButtonsProps): ReactElement {
  const send = useStorySend();
  if (standing === 'gone') return <Chip tone="red">Closed</Chip>;
  return (
    <span className="flex shrink-0 gap-1 print:hidden">
      {MARKS.map(({ as, word, Icon, look }) => {
        const isPressed = standing === as;
        const ids = { factId: fact.id, routeId: route.id };
        return (
          <button
            key={as}
            type="button"
            aria-label={`${word}: ${name}`}
            aria-pressed={isPressed}
            onClick={() => send({ type: 'fact.route', ...ids, as: isPressed ? 'open' : as })}
            className={clsx(
              'inline-flex h-6 items-center gap-0.5 rounded-md border px-1.5 font-sans text-xs font-medium',
              isPressed ? look : 'text-soft hover:text-ink hover:border-faint',
            )}
          >
            {isPressed && <Icon aria-hidden size={12} strokeWidth={3} />}
            {word}
          </button>
        );
      })}
    </span>
  );
}
