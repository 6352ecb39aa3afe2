'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useBuiltCreature, useLibrary } from '@/lib/client/use-library';
import { hasChanges, type AppliedTweak } from '@/lib/engine/reskin/own-creature';

/** "AC 12 → 15", "Resists: fire". */
function TweakChange({ tweak }: { tweak: AppliedTweak }): ReactElement {
  const { name, from, to, now } = tweak;
  if (from === '') return <>{`${name}: ${to}`}</>;
  return (
    <>
      {name} {from} → <b className="text-ink">{to}</b>
      {now && `, since edited to ${now}`}
    </>
  );
}

export function TweakList({ tweaks }: { tweaks: AppliedTweak[] }): ReactElement[] {
  return tweaks.map((tweak, place) => (
    <p key={place} className="border-amber/60 border-l-2 pl-2 text-[13px]">
      <b className="text-ink">{tweak.label}</b> · <TweakChange tweak={tweak} />
    </p>
  ));
}

/** An own creature's fiction, what it is underneath, and each tweak. Nothing for the library's. */
export function Lineage({ creatureId }: { creatureId: string }): ReactElement | null {
  const { home } = useCampaign();
  const creature = useRecords('creature')?.find(({ id }) => id === creatureId);
  const base = useLibrary()?.creatures.find(({ id }) => id === creature?.baseId);
  const tweaks = useBuiltCreature(creature)?.tweaks ?? [];
  if (!creature) return null;

  return (
    <div role="group" aria-label="Lineage" className="text-soft grid gap-1 py-2 wrap-anywhere">
      {creature.fiction && (
        <p className="font-spoken text-ink whitespace-pre-line italic">{creature.fiction}</p>
      )}
      <p className="text-[13px]">
        {base && (
          <>
            as{' '}
            <Link href={`${home}/bestiary?creature=${base.id}`} prefetch={false} className="named">
              {base.name.toLowerCase()}
            </Link>
            {hasChanges(creature) ? ', edited' : tweaks.length === 0 && ', with the same numbers'}
          </>
        )}
        {creature.baseId === null && 'Your own stat block'}
      </p>
      <TweakList tweaks={tweaks} />
    </div>
  );
}
