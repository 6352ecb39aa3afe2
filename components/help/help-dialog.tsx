'use client';

import { Tabs } from 'radix-ui';
import { use, type ReactElement } from 'react';
import { RemoteSettings } from '@/components/remote/remote-settings';
import { PanelsContext } from '@/components/rulesets/use-panels';
import { Dialog } from '@/components/ui/dialog';
import { TabList } from '@/components/ui/tab-list';
import { KeyList } from './key-list';
import { DICE, WORDS } from './reference';
import { Terms } from './terms';
import { TipList } from './tip-list';

const PARTS = {
  Words: <Terms terms={WORDS} />,
  Dice: <Terms terms={DICE} />,
  Tips: <TipList />,
  Remote: <RemoteSettings />,
};

export function HelpDialog({ onClose }: { onClose: () => void }): ReactElement {
  // Outside a campaign there are no keys to list.
  const parts = use(PanelsContext) ? { Keys: <KeyList />, ...PARTS } : PARTS;
  const names = Object.keys(parts);
  return (
    <Dialog title="Help" width="wide" onClose={onClose}>
      <Tabs.Root defaultValue={names[0]}>
        <TabList label="Help" names={names} />
        {Object.entries(parts).map(([name, part]) => (
          <Tabs.Content key={name} value={name} className="mt-4 outline-offset-4">
            {part}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
