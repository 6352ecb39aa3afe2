'use client';

import type { ReactElement } from 'react';
import { Peek } from '@/components/ui/peek';
import { useLibrary } from '@/lib/client/use-library';
import { capitalised, sameName } from '@/lib/engine/words';

function useConditionRule(name: string): string | undefined {
  return useLibrary()?.conditions.find((known) => sameName(known.name, name))?.text;
}

interface ConditionCardProps {
  name: string;
  detail?: string;
  /** Conditions that come and go with this one. */
  implies?: string[];
}

export function ConditionCard({ name, detail, implies = [] }: ConditionCardProps): ReactElement {
  const rule = useConditionRule(name);
  return (
    <div className="grid max-w-sm gap-1.5">
      <p className="font-title text-base font-semibold wrap-anywhere">{capitalised(name)}</p>
      {detail && <p className="wrap-anywhere">{detail}</p>}
      {rule && <p className="text-soft whitespace-pre-line">{rule.replace(/^- /gm, '• ')}</p>}
      {implies.map((other) => other !== name && <ConditionCard key={other} name={other} />)}
    </div>
  );
}

/** A condition's name, with its rule on hover or focus if the rules know it. */
export function ConditionName({ name }: { name: string }): ReactElement {
  if (!useConditionRule(name)) return <>{name}</>;
  return (
    <Peek card={<ConditionCard name={name} />}>
      <button type="button" className="named cursor-help!">
        {name}
      </button>
    </Peek>
  );
}
