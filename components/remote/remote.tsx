'use client';

import type { ReactNode } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { usePreference } from '@/lib/client/preference';
import { remotePreference } from './buttons';

const RemoteListener = onDemand(async () => (await import('./remote-listener')).RemoteListener);

/** It is off until it is wanted, since a presenter's keys have other uses on a laptop. */
export function Remote(): ReactNode {
  const { isOn, buttons } = usePreference(remotePreference);
  return isOn && <RemoteListener buttons={buttons} />;
}
