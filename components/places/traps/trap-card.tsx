'use client';

import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Row } from '@/components/prep/editing/row';
import { DiceText } from '@/components/table/rollable';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { notify } from '@/lib/client/notices';
import type { Trap } from '@/lib/prep/records/trap';
import { useDesk } from '../desk';
import { useSendSaved } from '../entry/use-send-saved';
import { useUpkeep } from '../hoards/use-upkeep';
import { ContentIcon } from '../map/content-marks';
import { TrapDialog } from './trap-dialog';
import { TrapRolls } from './trap-rolls';
import { TrapFact, TrapOrigins } from './trap-text';

/** A trap in the open room. It is red while the party is in there with it, and one line once spent. */
export function TrapCard({ trap }: { trap: Trap }): ReactElement {
  const { state } = useDesk();
  const send = useSendSaved();
  const [isUnfolded, setUnfolded] = useState(false);
  const { actions, dialog } = useUpkeep(trap, ({ thing, ...rest }) => (
    <TrapDialog trap={thing} {...rest} />
  ));
  const { id: trapId, name, resets } = trap;
  const isSet = !state.trapsSpent.includes(trapId);
  const isThreat = isSet && state.partyRoomId === trap.roomId;

  function mark(as: 'sprung' | 'disarmed' | 'set'): void {
    // The card does not change, so the press would seem to have done nothing.
    const staysSet = as === 'sprung' && resets;
    send({ type: 'trap.mark', trapId, as }, () => staysSet && notify(`${name} resets itself.`));
  }

  return (
    <Row name={name} actions={actions}>
      <div
        role="group"
        aria-label={name}
        data-placed={trapId}
        className={clsx(
          'card scroll-my-20 px-2.5! py-1.5! wrap-anywhere',
          isThreat && 'border-red! bg-red/6!',
        )}
      >
        <div className="flex items-center gap-1.5">
          <button
            type="button"
            aria-expanded={isUnfolded}
            title="Who built it, and how residents avoid it"
            onClick={() => setUnfolded(!isUnfolded)}
            className="flex min-h-6 min-w-0 items-center gap-1.5 text-left"
          >
            <ContentIcon kind="trap" />
            <b className={clsx(!isUnfolded && 'line-clamp-2', !isSet && 'text-soft line-through')}>
              {name}
            </b>
            <ChevronRight
              aria-hidden
              size={13}
              className={clsx('text-faint shrink-0', isUnfolded && 'rotate-90')}
            />
          </button>
          <span className="text-soft grow text-xs whitespace-nowrap">
            {isSet ? resets && 'resets' : <Chip>Spent</Chip>}
          </span>
          {isSet && (
            <Button onClick={() => mark('sprung')} className="px-2!">
              Sprung
            </Button>
          )}
          <Button
            tone={isSet ? 'plain' : 'quiet'}
            onClick={({ detail }) => detail > 1 || mark(isSet ? 'disarmed' : 'set')}
            className="px-2!"
          >
            {isSet ? 'Disarmed' : 'Set again'}
          </Button>
        </div>
        {/* It is only hidden, since the dialog of the roll that sprang it is still open in here. */}
        <div hidden={!isSet && !isUnfolded} className="text-soft text-[13px] leading-snug">
          <p className="text-ink py-0.5 empty:hidden">
            {isThreat && (
              <b role="alert" className="text-red">
                A trap is set here.{' '}
              </b>
            )}
            <DiceText text={trap.note} label={name} />
          </p>
          <TrapRolls trap={trap} />
          {isUnfolded && (
            <>
              <TrapFact label="Success">{trap.check.success}</TrapFact>
              <TrapOrigins trap={trap} />
              <TrapFact label="Once sprung">{resets ? 'It resets' : 'It is spent'}</TrapFact>
            </>
          )}
        </div>
      </div>
      {dialog}
    </Row>
  );
}
