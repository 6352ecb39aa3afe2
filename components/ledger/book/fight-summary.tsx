import type { ReactElement } from 'react';
import type { FightRecord } from '@/lib/engine/history';
import { tallyOf, type TallyLine } from '@/lib/engine/ledger/tally';
import { counted } from '@/lib/engine/words';

function fateOf(line: TallyLine): string {
  const { name, met, defeated, fled, surrendered } = line;
  const standing = met - defeated - fled - surrendered;
  const fates = Object.entries({ defeated, fled, surrendered, 'left standing': standing })
    .filter(([, count]) => count > 0)
    .map(([fate, count]) => (count === met ? fate : `${count} ${fate}`));
  return `${met > 1 ? `${met} × ` : ''}${name} (${fates.join(', ')})`;
}

/** A finished fight in two lines: how long it took, and what became of the foes. */
export function FightSummary({ fight }: { fight: FightRecord }): ReactElement {
  return (
    <div className="min-w-0 wrap-anywhere">
      <p>
        <b>{fight.name}</b>{' '}
        <span className="text-soft">
          {fight.rounds > 0 && `· ${counted(fight.rounds, 'round')}`}
          {fight.isLost && ' · a defeat'}
        </span>
      </p>
      <p className="text-soft text-[13px]">
        {tallyOf([fight]).map(fateOf).join(' · ') || 'No foes'}
      </p>
    </div>
  );
}
