'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { typedNumber } from '@/components/ui/typed-number';
import { SavingInput } from './saving-input';
import { useDepth } from './use-depth';

/** The level's depth, with the party that it suits. */
export function DepthField(): ReactElement {
  const { depth, party, setDepth } = useDepth();
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <label className="flex items-center gap-2">
        <span className="label">Depth</span>
        <SavingInput
          inputMode="numeric"
          value={String(depth)}
          onSave={(text) => setDepth(typedNumber(text))}
          className="min-h-7! w-14 py-0! text-center tabular-nums"
        />
      </label>
      <p className="text-soft min-w-0 grow basis-56 text-[13px]">
        Sets monsters, traps and treasure for <b className="text-ink">level {depth} heroes</b>
        {party === depth && ', like yours'}.
        {party !== null && party !== depth && ` Yours are level ${party}.`}
      </p>
      {party !== null && party !== depth && (
        <Button onClick={() => setDepth(party)}>Match the party</Button>
      )}
    </div>
  );
}
