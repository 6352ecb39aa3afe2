import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';

export const TAB_LOOK =
  'text-soft hover:text-ink aria-pressed:bg-raised aria-pressed:text-ink aria-selected:bg-raised aria-selected:text-ink rounded-[7px] px-3 py-1 font-medium';

/** A tab's value becomes part of an element's id, which can have no spaces. */
export function tabValue(name: string): string {
  return name.replaceAll(' ', '-');
}

/** It belongs inside a `Tabs.Root`. */
export function TabList({ label, names }: { label: string; names: string[] }): ReactElement {
  return (
    <Tabs.List aria-label={label} className="flex flex-wrap gap-1 print:hidden">
      {names.map((name) => (
        <Tabs.Trigger key={name} value={tabValue(name)} className={TAB_LOOK}>
          {name}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
