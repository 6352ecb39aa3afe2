'use client';

import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { ReceiptView } from '@/components/ledger/receipt-view';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Checkbox, Problem } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistory } from '@/lib/client/use-history';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { usePreview } from '@/lib/client/use-preview';
import { useSend, useTable, useTablePart } from '@/lib/client/use-table';
import { fightTopic, rowsOfKind } from '@/lib/engine/history';
import { BOUNTY, isOwed, nameOfAward, spoilsOf, type Spoils } from '@/lib/engine/ledger/spoils';
import { whoOf } from '@/lib/engine/words';
import { awardOf, useTicks } from './use-award';

const STANDINGS = {
  fighting: 'still standing',
  defeated: 'defeated',
  fled: 'fled',
  surrendered: 'surrendered',
};

interface AsNextStep {
  /** Gives the award the `n` key, and is told whether there is one to make. */
  onOffer?: (isOnOffer: boolean | undefined) => void;
}

function XpOwed({ spoils, onOffer }: AsNextStep & { spoils: Spoils }): ReactElement {
  const { state } = useTable();
  const send = useSend();
  const { fight, unpaid, overcome } = spoils;
  const [ticks, setTicks] = useTicks(fight.fightId);
  const { foes, heroes, bounty, command: paying } = awardOf(spoils, state.party.heroes, ticks);
  const leftOut = unpaid.filter((foe) => !foes.includes(foe) && !overcome.includes(foe));
  const pays = foes.length > 0 || bounty;
  const command = { ...paying, show: state.now.lastFightId === fight.fightId };
  const { receipt, problem } = usePreview(pays ? command : null);

  const isAwarding = useRef(false);
  // What is owed is read from the history, which comes a moment after the payment.
  const paid = useRef('');
  const revision = useTablePart((copy) => copy.revision);
  async function award(): Promise<void> {
    const paymentAt = (at: number): string => JSON.stringify([at, command]);
    if (isAwarding.current || paid.current === paymentAt(revision)) return;
    isAwarding.current = true;
    const result = await send(command);
    if (result.ok) paid.current = paymentAt(result.entry.revision);
    isAwarding.current = false;
  }

  useHotkeys({ n: onOffer && pays ? ({ repeat }) => !repeat && void award() : undefined });
  useLayoutEffect(() => {
    onOffer?.(pays);
    return () => onOffer?.(undefined);
  }, [onOffer, pays]);

  function tick(id: string, checked: boolean, words: string): ReactElement {
    const onChange = (): void => setTicks(new Map(ticks).set(id, !checked));
    return (
      <Checkbox key={id} checked={checked} onChange={onChange}>
        {words}
      </Checkbox>
    );
  }

  return (
    <div className="grid gap-3">
      {receipt && <ReceiptView receipt={receipt} />}
      <Problem>{problem}</Problem>
      {spoils.isOver && !fight.isLost && leftOut.length > 0 && (
        <p className="text-soft flex items-center gap-3">
          <span className="grow">
            Not counted, as they fled or were still standing: {whoOf(leftOut, 'foes')}.
          </span>
          <Button
            onClick={() =>
              setTicks(new Map([...ticks, ...leftOut.map(({ id }) => [id, true] as const)]))
            }
          >
            Count them
          </Button>
        </p>
      )}
      <details open={(!isOwed(spoils) && !fight.isLost) || undefined}>
        <summary className="text-soft py-0.5">Who counts, and who shares</summary>
        <div className="grid grid-cols-2 items-start gap-4 pt-1">
          <div className="grid">
            {unpaid.map((foe) =>
              tick(foe.id, foes.includes(foe), `${foe.name}, ${STANDINGS[foe.standing]}`),
            )}
            {spoils.bounty && tick(BOUNTY, bounty, 'The bounty for winning')}
          </div>
          <div className="grid">
            {state.party.heroes.map((hero) => tick(hero.id, heroes.includes(hero), hero.name))}
          </div>
        </div>
      </details>
      {pays && (
        <Button
          tone="go"
          hotkey={onOffer && 'n'}
          className="justify-self-start"
          onClick={({ detail: clicks }) => clicks < 2 && void award()}
        >
          Award {nameOfAward(fight, foes)}
          {spoils.isOver ? '' : ' so far'}
        </Button>
      )}
    </div>
  );
}

/** A fight's XP: what it has paid, and what it still owes. */
export function FightSpoils({
  fightId,
  onOffer,
}: AsNextStep & { fightId: string }): ReactElement | null {
  const { rules, settings } = useCampaign();
  const table = useTable();
  const rows = useHistory([fightTopic(fightId)]);
  const spoils = rows && spoilsOf(table, rows, fightId);
  if (!rows || !spoils) return null;
  if (!rules.awardsXp(settings.rules)) {
    return <p className="text-soft">No XP: this campaign levels by milestones.</p>;
  }

  const receipts = rowsOfKind(rows, 'receipt');
  const awarded = spoils.fight.stakes ? 'Spoils awarded' : 'XP awarded';
  const hasMore = spoils.unpaid.length > 0 || spoils.bounty !== null;
  return (
    <div className="grid gap-4">
      {spoils.fight.isLost && (
        <p className="text-red">A defeat: every hero fell, and nothing is owed.</p>
      )}
      {receipts.map(({ id, body }) => (
        <div key={id} className="grid gap-2">
          <Chip tone="green" className="justify-self-start">
            {body.reason === 'fight' ? awarded : 'Taken back'}
          </Chip>
          <ReceiptView receipt={body} />
        </div>
      ))}
      {hasMore && <XpOwed spoils={spoils} onOffer={onOffer} />}
      {receipts.length === 0 && !hasMore && (
        <p className="text-soft">Nobody in this fight was worth any XP.</p>
      )}
    </div>
  );
}
