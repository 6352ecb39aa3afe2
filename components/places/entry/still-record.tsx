import type { ReactElement, ReactNode } from 'react';
import { PrizeText } from '@/components/ledger/prize-text';
import {
  gainsLabel,
  gainsOf,
  passiveWords,
  rollName,
  stakesOf,
  stepsOf,
} from '@/components/prep/checks/check-words';
import { arrivalOf, countBefore, lineWords } from '@/components/prep/fights/roster-words';
import { NpcTraits } from '@/components/prep/npcs/npc-traits';
import { usePanels } from '@/components/rulesets/use-panels';
import { useCreatureList } from '@/lib/client/use-library';
import { useTablePart } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import type { PrepRecord } from '@/lib/prep/records';
import type { Check } from '@/lib/prep/records/check';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { RuleRecord } from '@/lib/prep/records/rule-record';

/** "4 Goblins, 1 Boss". */
export function StillRoster({ roster }: { roster: readonly RosterLine[] }): string {
  const creatures = useCreatureList()?.creatures;
  const partySize = useTablePart(({ table }) => heroesPresent(table.state.party).length);
  const lines = roster.map((line) => {
    const listed = creatures?.find(({ id }) => id === line.creatureId)?.name ?? '…';
    const { count, name, asides } = lineWords(line, listed, partySize);
    const words = countBefore(count, name) + name;
    return asides.length > 0 ? `${words} (${asides.join(', ')})` : words;
  });
  return lines.join(', ');
}

function checkWords(check: Check): string {
  const gains = gainsOf(check);
  const rolls = stepsOf(check).map((step) => rollName(check, step));
  const parts = [
    check.passive !== null && `passive ${passiveWords(check)}`,
    rolls.join(', then '),
    gains && `${gainsLabel(check)}: ${gains}`,
    stakesOf(check, 'save').replace(/\.$/, ''),
    check.ends && `ends ${check.ends}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Only the rule set can read its figures, and its buttons are not printed. */
function OwnCheck({ record }: { record: RuleRecord }): ReactNode {
  const { checks } = usePanels();
  return checks && <checks.Cue record={record} sessionId={undefined} isNamed={false} />;
}

function figuresOf(record: PrepRecord): ReactNode {
  switch (record.kind) {
    case 'check':
      return checkWords(record);
    case 'rules':
      return <OwnCheck record={record} />;
    case 'reward':
      return (
        <>
          <PrizeText prize={record} /> {record.note}
        </>
      );
    case 'npc':
      return <NpcTraits npc={record} />;
    case 'fight':
      return (
        <>
          <StillRoster roster={record.roster} />
          {record.waves.map((wave) => (
            <span key={wave.id}>
              {' '}
              · {arrivalOf(wave)}: <StillRoster roster={wave.roster} />
            </span>
          ))}
        </>
      );
    default:
      return null;
  }
}

/** A placed record in a line, with the figures that it takes to run it from paper. */
export function StillRecord({ record }: { record: PrepRecord | undefined }): ReactElement | null {
  if (!record || !('name' in record)) return null;
  return (
    <div>
      <b>{record.name}</b> <span className="text-soft">{figuresOf(record)}</span>
    </div>
  );
}
