'use client';

import dynamic from 'next/dynamic';
import type { ComponentType, ReactElement } from 'react';
import { CampaignProvider, type CampaignProviderProps } from '@/lib/client/campaign-provider';
import type { Panels } from './panels';
import { PanelsContext } from './use-panels';

type Props = Omit<CampaignProviderProps, 'rules'>;

function providerOf(panels: Panels): ComponentType<Props> {
  return function Provider(props: Props): ReactElement {
    return (
      <PanelsContext value={panels}>
        <CampaignProvider {...props} rules={panels.rulebook} />
      </PanelsContext>
    );
  };
}

/** With `dynamic`, the server names the one script that is needed in the page's own HTML. */
const PROVIDERS: Record<string, ComponentType<Props>> = {
  fifth: dynamic(async () => providerOf((await import('./fifth/panels')).fifthPanels)),
  oddwater: dynamic(async () => providerOf((await import('./oddwater/panels')).oddwaterPanels)),
  whitebox: dynamic(async () => providerOf((await import('./whitebox/panels')).whiteboxPanels)),
};

/** Opens a campaign for everything inside, and loads no rule set but its own. */
export function CampaignWithRules(props: Props): ReactElement {
  const { ruleSet } = props.initial;
  const Provider = PROVIDERS[ruleSet];
  if (!Provider) throw new Error(`This version has no rule set called "${ruleSet}".`);
  return <Provider {...props} />;
}
