'use client';

import type { ReactElement, ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Peek } from '@/components/ui/peek';
import { useLibrary } from '@/lib/client/use-library';
import { capitalised, sameName } from '@/lib/engine/words';

function useConditionRule(name: string): string | undefined {
  return useLibrary()?.conditions.find((known) => sameName(known.name, name))?.text;
}

function Rule({ text }: { text: string }): ReactElement {
  return (
    <div className="text-soft grid gap-1">
      {text.split('\n').map((line, index) => (
        <p key={index}>{line.replace(/^- /, '• ')}</p>
      ))}
    </div>
  );
}

function Implied({ name }: { name: string }): ReactElement | null {
  const rule = useConditionRule(name);
  if (!rule) return null;
  return (
    <div className="mt-1 grid gap-1 border-t pt-2">
      <p className="font-semibold">{capitalised(name)}</p>
      <Rule text={rule} />
    </div>
  );
}

interface ConditionCardProps {
  name: string;
  detail?: string;
  /** The condition's own note, which may name its cause. */
  note?: string;
  /** Conditions that come and go with this one. */
  implies?: string[];
}

export function ConditionCard({
  name,
  detail,
  note = '',
  implies = [],
}: ConditionCardProps): ReactElement {
  const { ConditionCause } = usePanels();
  const rule = useConditionRule(name);
  return (
    <div className="grid max-w-sm gap-1.5">
      <p className="font-title text-base font-semibold wrap-anywhere">{capitalised(name)}</p>
      {detail && <p className="wrap-anywhere">{detail}</p>}
      {rule && <Rule text={rule} />}
      {implies.map((other) => other !== name && <Implied key={other} name={other} />)}
      {ConditionCause && <ConditionCause name={name} note={note} />}
    </div>
  );
}

/** A condition's name, with its rule on hover or focus if the rules know it. */
export function ConditionName({
  name,
  children = name,
}: {
  name: string;
  children?: ReactNode;
}): ReactElement {
  if (!useConditionRule(name)) return <>{children}</>;
  return (
    <Peek card={<ConditionCard name={name} />}>
      <button type="button" className="named cursor-help!">
        {children}
      </button>
    </Peek>
  );
}
