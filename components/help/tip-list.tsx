import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { usePreference } from '@/lib/client/preference';
import { Terms } from './terms';
import { TipText } from './tip-text';
import { TIPS, tipsPreference } from './tips';

export function TipList(): ReactElement {
  const { areOn, seenIds } = usePreference(tipsPreference);
  return (
    <div className="grid gap-3">
      <Terms terms={TIPS.map(({ id, topic, text }) => [topic, <TipText key={id} text={text} />])} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Checkbox
          checked={areOn}
          onChange={({ target }) => tipsPreference.change({ areOn: target.checked })}
        >
          Show each tip once, where it applies
        </Checkbox>
        <Button
          disabled={seenIds.length === 0}
          onClick={() => tipsPreference.change({ areOn: true, seenIds: [] })}
        >
          Show them all again
        </Button>
      </div>
    </div>
  );
}
