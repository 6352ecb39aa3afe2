'use client';

import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { capitalised } from '@/lib/engine/words';
import { RISKS, type Approach } from '@/lib/rulesets/oddwater/challenges/challenge';
import { dcOf } from '@/lib/rulesets/oddwater/challenges/judge';
import { DIFFICULTIES } from '@/lib/rulesets/oddwater/house';
import { useHouse } from '../../use-oddwater';
import { useIsYours } from '../../whose';
import { approachWords } from '../words';
import { RequirementRows } from './condition-rows';
import type { PartProps } from './draft';
import { Amount, Suggesting } from './parts';

export function ApproachFields({ value: approach, onChange }: PartProps<Approach>): ReactElement {
  const { rules } = useCampaign();
  const house = useHouse();
  const isYours = useIsYours();
  const [wantsMore, setWantsMore] = useState(false);
  const dc = dcOf(approach, house);
  const showsMore = wantsMore || approachWords(approach) !== '';

  function change(changes: Partial<Approach>): void {
    // Emptying the last of the extra fields must not fold them away under the caret.
    setWantsMore(showsMore);
    onChange({ ...approach, ...changes });
  }

  return (
    <div className="grid min-w-0 grow grid-cols-1 gap-2 rounded-[10px] border px-3 py-2.5">
      <div className="flex flex-wrap items-end gap-3">
        <Field label="Skill" className="w-32 grow">
          <Suggesting
            placeholder="Agility"
            names={rules.skills}
            value={approach.skill}
            onChange={(skill) => change({ skill })}
          />
        </Field>
        <Field label="DC" className="w-14">
          <Amount placeholder="" value={dc} onChange={(typed) => change({ dc: typed })} />
        </Field>
        <Field label="Or a difficulty">
          <Select
            value={typeof approach.dc === 'number' ? '' : approach.dc}
            onChange={({ target }) =>
              change({ dc: DIFFICULTIES.find((each) => each === target.value) ?? dc })
            }
          >
            <option value="">As typed</option>
            {DIFFICULTIES.map((each) => (
              <option key={each} value={each}>
                {capitalised(each)}, {house.dcs[each]} ({isYours(`dcs.${each}`) ? 'yours' : 'ours'})
              </option>
            ))}
          </Select>
        </Field>
        {showsMore ? (
          <>
            <Field label="Risk">
              <Select
                autoFocus={wantsMore}
                value={approach.riskPercent}
                onChange={({ target }) => change({ riskPercent: RISKS[target.selectedIndex] ?? 0 })}
              >
                {RISKS.map((risk) => (
                  <option key={risk} value={risk}>
                    {risk === 0 ? 'None' : `Pays +${risk}%`}
                  </option>
                ))}
              </Select>
            </Field>
            <Field label="Base" className="w-14">
              <Amount value={approach.base} onChange={(base) => change({ base })} />
            </Field>
          </>
        ) : (
          <Button tone="quiet" className="min-h-8" onClick={() => setWantsMore(true)}>
            Risk, base, requirements
          </Button>
        )}
      </div>
      {showsMore && (
        <RequirementRows
          value={approach.requirements}
          onChange={(requirements) => change({ requirements })}
        />
      )}
    </div>
  );
}
