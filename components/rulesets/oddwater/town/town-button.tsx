'use client';

import clsx from 'clsx';
import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button, type ButtonTone } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import type { OddwaterOrder } from '@/lib/rulesets/oddwater/commands';
import { describePrice, whyNot, type Offer } from '@/lib/rulesets/oddwater/town/offers';
import { useTill } from './till';

const BARRED_LOOK =
  'aria-disabled:text-faint aria-disabled:border-line aria-disabled:cursor-help aria-disabled:border-dashed aria-disabled:bg-transparent aria-disabled:font-normal';

interface BarredButtonProps {
  act(): unknown;
  /** Why it cannot be done now. */
  reason?: string | null;
  label?: string;
  tone?: ButtonTone;
  className?: string;
  children: ReactNode;
}

/** One that is barred still takes focus and presses, and answers each with the reason. */
export function BarredButton(props: BarredButtonProps): ReactElement {
  const { act, reason = null, label, tone, className, children } = props;
  const till = useTill();
  const press = useOnePress(() => (reason ? till.refuse(reason) : act()));
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>
        <Button
          tone={tone}
          aria-label={label}
          aria-disabled={reason !== null}
          className={clsx(BARRED_LOOK, 'scroll-mt-16 tabular-nums', className)}
          {...press}
        >
          {children}
        </Button>
      </Tooltip.Trigger>
      {reason && (
        <Tooltip.Portal>
          <Tooltip.Content
            sideOffset={4}
            collisionPadding={12}
            className="floating max-w-72 px-3 py-1.5 text-[13px] wrap-anywhere"
          >
            {reason}
          </Tooltip.Content>
        </Tooltip.Portal>
      )}
    </Tooltip.Root>
  );
}

interface TownButtonProps extends Omit<BarredButtonProps, 'act'> {
  command: OddwaterOrder;
  /** What to say once it is done, in place of the log's words. */
  done?: string;
}

export function TownButton({ command, done, ...rest }: TownButtonProps): ReactElement {
  const { ask } = useTill();
  return <BarredButton act={() => ask(command, done)} {...rest} />;
}

interface BuyButtonProps extends Pick<TownButtonProps, 'command' | 'tone' | 'className'> {
  offer: Offer;
  /** Stands before the price. */
  verb?: string;
  /** Stands in place of the price, once there is no more of it to buy. */
  soldOut?: string | false;
}

export function BuyButton({ offer, verb = 'Buy', soldOut, ...rest }: BuyButtonProps): ReactElement {
  const reason = whyNot(useTable(), offer);
  const price = describePrice(offer);
  const words = soldOut || `${verb} · ${price}`;
  return (
    <TownButton
      reason={reason}
      label={`${offer.name}: ${words}`}
      done={`Bought ${offer.name}, at ${price}.`}
      {...rest}
    >
      {words}
    </TownButton>
  );
}
