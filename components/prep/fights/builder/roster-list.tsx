import { X } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { IconButton } from '@/components/ui/button';
import type { Rosters } from '@/lib/prep/outlook';
import { AddButton } from '../../editing/add-button';
import { arrivalOf } from '../roster-words';
import { waveName } from '../wave-fields';
import { RosterRow } from './roster-row';
import type { RosterHands } from './use-roster-hands';
import type { CreaturesById } from './weigh';

interface RosterListProps {
  fight: Rosters;
  creatures: CreaturesById;
  partySize: number;
  hands: RosterHands;
  onShow(lineId: string): void;
}

export function RosterList({
  fight,
  creatures,
  partySize,
  hands,
  onShow,
}: RosterListProps): ReactElement {
  const { examples } = usePanels().words;
  const radioName = useId();
  const hasWaves = fight.waves.length > 0;
  const groups = [
    { id: null, name: hasWaves ? 'At the start' : 'Roster', when: '', roster: fight.roster },
    ...fight.waves.map((wave, index) => ({
      ...wave,
      name: waveName(index),
      when: arrivalOf(wave),
    })),
  ];

  return (
    <section aria-label="Roster" className="grid grid-cols-1 gap-2 px-4 py-2.5">
      {groups.map(({ id, name, when, roster }) => (
        <div key={id} role="group" aria-label={name}>
          <div className="flex min-h-6 items-center gap-2">
            <label className="flex min-h-6 min-w-0 grow items-center gap-2">
              {hasWaves && (
                <input
                  type="radio"
                  name={radioName}
                  aria-label={`Add to: ${name}`}
                  checked={hands.waveId === id}
                  onChange={() => hands.chooseWave(id)}
                  className="accent-amber size-3.5"
                />
              )}
              <span className="label">
                {name}
                {when && ` · ${when}`}
              </span>
              {hasWaves && hands.waveId === id && (
                <span className="text-amber text-xs">adding here</span>
              )}
            </label>
            {id !== null && roster.length === 0 && (
              <IconButton
                icon={X}
                label={`Remove ${name.toLowerCase()}`}
                onClick={() => hands.removeWave(id)}
              />
            )}
          </div>
          {roster.length === 0 && hands.waveId === id && (
            <p className="text-soft mt-1 rounded-[10px] border border-dashed px-3.5 py-2.5 text-[13px]">
              Nobody yet. Press + beside a creature, or type “{examples.foes}” and Enter.
            </p>
          )}
          <ul className="-mx-1.5">
            {roster.map((line) => (
              <RosterRow
                key={line.id}
                line={line}
                creature={creatures.get(line.creatureId)}
                partySize={partySize}
                isLatest={line.id === hands.latestLineId}
                onShow={() => onShow(line.id)}
                onStep={(called, by) => hands.step(id, line, called, by)}
                onRemove={(called) => hands.remove(id, line, called)}
              />
            ))}
          </ul>
        </div>
      ))}
      <div className="-ml-1.5">
        <AddButton onClick={hands.addWave}>Add a wave</AddButton>
      </div>
    </section>
  );
}
