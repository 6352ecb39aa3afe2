'use client';

import { createElement, type ComponentType, type ReactNode } from 'react';
import { LateCode, useLateCode } from '@/lib/client/late-code';

/**
 * A component whose code is fetched when it is first drawn. It does without Suspense, which holds
 * a fallback up for 300 ms, and gives up on a server that is away for a moment.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = null,
): ComponentType<Props> {
  const late = new LateCode(load);
  return function OnDemand(props: Props): ReactNode {
    const component = useLateCode(late);
    return component ? createElement(component, props) : meanwhile;
  };
}
