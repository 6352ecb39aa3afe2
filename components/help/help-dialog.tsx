'use client';

import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { RemoteSettings } from '@/components/remote/remote-settings';
import { Dialog } from '@/components/ui/dialog';
import { TabList } from '@/components/ui/tab-list';
import { KeyList } from './key-list';
import { DICE, WORDS } from './reference';
import { Terms } from './terms';
import { TipList } from './tip-list';

const PARTS = {
  Keys: <KeyList />,
  Words: <Terms terms={WORDS} />,
  Dice: <Terms terms={DICE} />,
  Tips: <TipList />,
  Remote: <RemoteSettings />,
};

export function HelpDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Help" width="wide" onClose={onClose}>
      <Tabs.Root defaultValue="Keys">
        <TabList label="Help" names={Object.keys(PARTS)} />
        {Object.entries(PARTS).map(([name, part]) => (
          <Tabs.Content key={name} value={name} className="mt-4 outline-offset-4">
            {part}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
