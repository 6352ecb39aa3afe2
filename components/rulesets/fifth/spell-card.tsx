'use client';

import type { ReactElement } from 'react';
import { useReference } from '@/lib/client/use-reference';
import type { ReferenceEntry } from '@/lib/formats/search';
import { CONCENTRATING } from '@/lib/rulesets/fifth/conditions';
import { whatIsApplied, whatIsLeft } from '@/lib/rulesets/fifth/spells/describe-spell';
import { spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import { LiveText } from './live-text';

export const SPELL = 'Spell';
const HEADED = /^(At higher levels|Material): (.*)/;

function Applied({ rule }: { rule: SpellRule }): ReactElement {
  const left = whatIsLeft(rule);
  const applied =
    whatIsApplied(rule) || (rule.level === 0 ? 'Notes the casting' : 'Spends the slot');
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1 rounded-md border px-2.5 py-2 text-[13px] leading-snug">
      <dt className="label">Tracker</dt>
      <dd>{applied}</dd>
      {left && (
        <>
          <dt className="label">Yours</dt>
          <dd>{left}</dd>
        </>
      )}
    </dl>
  );
}

function Paragraphs({ entry }: { entry: ReferenceEntry }): ReactElement[] {
  return entry.text.split('\n').map((paragraph, index) => {
    const [, heading, text = paragraph.replace(/^- /, '• ')] = HEADED.exec(paragraph) ?? [];
    return (
      <p key={index}>
        {heading && <b className="text-ink">{heading}. </b>}
        <LiveText text={text} label={entry.name} />
      </p>
    );
  });
}

/** Whatever is looked up. A spell opens with what the tracker makes of it. */
export function ReferenceText({ entry }: { entry: ReferenceEntry }): ReactElement {
  const rule = entry.kind === SPELL ? spellNamed(entry.name) : undefined;
  return (
    <>
      {rule && <Applied rule={rule} />}
      <Paragraphs entry={entry} />
    </>
  );
}

/** The figures are at hand, and the text is fetched when the card first opens. */
function SpellDetails({ rule }: { rule: SpellRule }): ReactElement {
  const { data: entry, error } = useReference({ kind: SPELL, name: rule.name });
  return (
    <>
      <p className="text-soft text-[13px]">{entry?.line ?? error?.message ?? 'Looking it up…'}</p>
      <Applied rule={rule} />
      {entry && <Paragraphs entry={entry} />}
    </>
  );
}

export function SpellCard({ rule }: { rule: SpellRule }): ReactElement {
  return (
    <article aria-label={rule.name} className="grid w-96 max-w-full gap-2">
      <p className="font-title -mb-1.5 text-base font-semibold">{rule.name}</p>
      <SpellDetails rule={rule} />
    </article>
  );
}

/** The spell that an effect is named after, or that someone is concentrating on. */
export function ConditionCause({
  name,
  note,
}: {
  name: string;
  note: string;
}): ReactElement | null {
  const rule = spellNamed(name === CONCENTRATING ? note : name);
  if (!rule) return null;
  return (
    <article aria-label={rule.name} className="mt-1 grid gap-2 border-t pt-2">
      <SpellDetails rule={rule} />
    </article>
  );
}
