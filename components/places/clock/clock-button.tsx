'use client';

import { useEffect, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { onDemand } from '@/components/ui/on-demand';
import { useStore } from '@/lib/client/store';
import { useTablePart } from '@/lib/client/use-table';
import { clockWords } from '@/lib/places/clock';
import { isSettingClock } from './clock-commands';
import { PASSINGS, usePassTime } from './use-pass-time';

const SetClockDialog = onDemand(async () => (await import('./set-clock-dialog')).SetClockDialog);

const close = (): void => isSettingClock.set(false);

/** The campaign's clock, in the footer. */
export function ClockButton(): ReactElement {
  const minutes = useTablePart(({ table }) => table.state.clock.minutes);
  const isSetting = useStore(isSettingClock);
  const pass = usePassTime();
  // The browser's Back button can leave the campaign with the dialog open.
  useEffect(() => close, []);

  return (
    <>
      <Menu
        trigger={
          <Button tone="quiet" title="The campaign’s clock" className="tabular-nums">
            {clockWords(minutes)}
          </Button>
        }
      >
        {PASSINGS.map(({ span, words }) => (
          <MenuItem key={span} onSelect={() => void pass(span)}>
            {words}
          </MenuItem>
        ))}
        <MenuDivider />
        <MenuItem onSelect={() => isSettingClock.set(true)}>Set the clock</MenuItem>
      </Menu>
      {isSetting && <SetClockDialog onClose={close} />}
    </>
  );
}
