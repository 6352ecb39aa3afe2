'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import type { Kind } from '@/lib/rulesets/oddwater/atlas/interaction';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { recruitCalled } from '@/lib/rulesets/oddwater/heroes';
import { scalingFor } from '@/lib/rulesets/oddwater/rewards/chain';
import { payoutOf } from '@/lib/rulesets/oddwater/rewards/payout';
import { isRecruited } from '@/lib/rulesets/oddwater/town/recruit';
import { prizeWords } from '../challenges/words';
import { ActButton } from './act-button';
import { barsOf, LineControls, SkipButton } from './line-controls';
import { Figures, LineFrame } from './line-frame';
import { Paid } from './paid';
import { useReceipts, type Line } from './use-line';
import { useOrder } from './use-order';
import { campWords } from './words';

const USUAL_WORDS = { press: 'Play it', done: 'Played' };
const WORDS: Partial<Record<Kind, typeof USUAL_WORDS>> = {
  discovery: { press: 'Discover it', done: 'Found' },
  camp: { press: 'Make camp', done: 'Camped' },
};

/** As the run would scale it, while the Company is out in the book. Otherwise as it is written. */
function Pays({ line: { interaction, outlook } }: { line: Line }): ReactElement | null {
  const { prize } = interaction;
  const payout =
    outlook &&
    payoutOf(
      outlook.table,
      outlook.house,
      prize,
      scalingFor(companyOf(outlook.table), outlook.house),
    );
  const words = prizeWords({ ...prize, ...payout });
  if (!words) return null;
  return (
    <Figures>
      Pays{' '}
      <span className="text-ink" title={payout?.working.join('\n')}>
        {words}
      </span>
    </Figures>
  );
}

function Joins({ line: { interaction } }: { line: Line }): ReactElement | null {
  const table = useTable();
  const { kind, recruit } = interaction;
  if (kind !== 'conversation' || !recruit) return null;
  return (
    <Figures>
      <span className="text-ink">{recruitCalled(recruit).name}</span>{' '}
      {isRecruited(table, recruit)
        ? 'has joined the Company.'
        : 'joins the Company, whether this is played or skipped.'}
    </Figures>
  );
}

/** What takes no roll: a conversation, a discovery, a plain event or a camp. */
export function ToldLine({ line }: { line: Line }): ReactElement {
  const [table, give] = [useTable(), useOrder()];
  const receipts = useReceipts(line);
  const { interaction, spot, sessionId, progress, emphasis } = line;
  const { press, done } = WORDS[interaction.kind] ?? USUAL_WORDS;
  const [isCamp, isDone] = [interaction.kind === 'camp', progress === 'done'];
  const show = table.state.now.fightId === null;
  const play = (overrule: boolean): Promise<boolean> =>
    give({ type: 'playOut', spot, sessionId, overrule, show });
  const { attackBuff, unlocks } = interaction.prize;

  return (
    <LineFrame
      line={line}
      bars={barsOf(table, line)}
      standing={isDone && <Chip tone="green">{done}</Chip>}
      controls={
        <LineControls line={line} onOverrule={() => play(true)}>
          <SkipButton line={line} />
          <ActButton act={() => play(false)} {...emphasis}>
            {press}
          </ActButton>
        </LineControls>
      }
    >
      {isCamp && !isDone && <Figures>{campWords(interaction)}</Figures>}
      {!isCamp && !isDone && <Pays line={line} />}
      {!isCamp && isDone && (
        <Paid receipts={receipts} aside={prizeWords({ attackBuff, unlocks })} />
      )}
      <Joins line={line} />
    </LineFrame>
  );
}
