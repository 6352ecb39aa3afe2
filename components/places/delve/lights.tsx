'use client';

import clsx from 'clsx';
import { ChevronDown, Flame, FlameKindling } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { useSettings } from '@/lib/client/use-settings';
import { useSend, useTable } from '@/lib/client/use-table';
import { suppliesOf } from '@/lib/engine/delve/supplies';
import { sumOf } from '@/lib/engine/numbers';
import type { Light } from '@/lib/engine/state/delve';
import { counted } from '@/lib/engine/words';
import { isFailing, isInTheDark } from '@/lib/places/delve/reminders';
import type { LightKind } from '@/lib/prep/delve-settings';
import { KeyButton } from './key-button';
import { useDelve } from './use-delve';

function lightWords(light: Light): string {
  if (light.turnsLeft === 0) return 'burnt out';
  if (isFailing(light)) return 'last turn';
  return `${counted(light.turnsLeft, 'turn')}${light.isLit ? '' : ', put out'}`;
}

function LightButton({ light, isOnly }: { light: Light; isOnly: boolean }): ReactElement {
  const send = useSend();
  const { id: lightId, name, turns, turnsLeft, isLit } = light;
  const set = (changes: { isLit?: boolean; turnsLeft?: number }): void =>
    void send({ type: 'light.set', lightId, ...changes });
  const trigger = (
    <Button
      tone="quiet"
      aria-label={`${name}: ${lightWords(light)}`}
      className={clsx('px-2! tabular-nums', isFailing(light) && 'bg-amber/12 text-amber!')}
    >
      {isLit ? (
        <Flame aria-hidden size={14} className="text-amber" />
      ) : (
        <FlameKindling aria-hidden size={14} />
      )}
      <span className={clsx('max-w-28 truncate', isLit && 'text-ink')}>{name}</span>
      {/* Two gauges would push the wandering check on to a line of its own. */}
      {isOnly && turnsLeft > 0 && (
        <span aria-hidden className="bg-ink/12 h-1.5 w-9 overflow-hidden rounded-full">
          <span
            className={clsx('block h-full', isLit ? 'bg-amber' : 'bg-faint')}
            style={{ width: `${(100 * turnsLeft) / turns}%` }}
          />
        </span>
      )}
      {lightWords(light)}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem disabled={turnsLeft === 0} onSelect={() => set({ isLit: !isLit })}>
        {isLit ? 'Put it out' : 'Light it again'}
      </MenuItem>
      <MenuItem onSelect={() => set({ turnsLeft: turnsLeft + 1 })}>A turn more</MenuItem>
      <MenuItem disabled={turnsLeft <= 1} onSelect={() => set({ turnsLeft: turnsLeft - 1 })}>
        A turn less
      </MenuItem>
      <MenuDivider />
      <MenuItem danger onSelect={() => void send({ type: 'light.drop', lightId })}>
        {isOnly && turnsLeft === 0 ? 'They can see without it' : 'Throw it away'}
      </MenuItem>
    </Menu>
  );
}

/** Each light that the party has, and the way to light another. */
export function Lights(): ReactElement {
  const send = useSend();
  const delve = useDelve();
  const table = useTable();
  const kinds = useSettings().settings.delve.lights;
  const isDark = isInTheDark(delve);
  // In the dark, one that was put out is lit before a fresh one is spent.
  const spare = isDark ? delve.lights.find(({ turnsLeft }) => turnsLeft > 0) : undefined;
  const usual = kinds.find(({ name }) => name === delve.lights.at(-1)?.name) ?? kinds[0];
  const light = ({ name }: LightKind): void => void send({ type: 'light.new', name });

  function stockWords({ uses }: LightKind): string {
    const stock = sumOf(suppliesOf(table, uses), ({ amount }) => amount);
    return stock > 0 ? ` (${stock})` : '';
  }

  function lightNext(): void {
    if (spare) void send({ type: 'light.set', lightId: spare.id, isLit: true });
    else if (usual) light(usual);
  }

  return (
    <div role="group" aria-label="Light" className="flex flex-wrap items-center gap-x-0.5">
      {delve.lights.map((each) => (
        <LightButton key={each.id} light={each} isOnly={delve.lights.length === 1} />
      ))}
      {isDark && <Chip tone="red">In the dark</Chip>}
      {usual && (
        <KeyButton tone={isDark ? 'go' : 'quiet'} hotkey="i" onPress={lightNext} className="ml-1">
          {spare ? 'Relight' : `New ${usual.name.toLowerCase()}${stockWords(usual)}`}
        </KeyButton>
      )}
      <Menu trigger={<IconButton icon={ChevronDown} label="Other lights" className="size-6!" />}>
        {kinds.map((kind, place) => (
          <MenuItem key={place} onSelect={() => light(kind)}>
            {kind.name}, {counted(kind.turns, 'turn')}
            {stockWords(kind)}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
}
