'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { DiceText } from '@/components/table/rollable';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { changed } from '@/lib/prep/change';
import { castOf, withTactics, type CastMember } from '@/lib/prep/fight-page';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { arrivalOf } from '../fights/roster-words';
import { useOutlook } from '../fights/use-outlook';
import { Forces } from './forces';
import { PageSlot, SlotProse } from './page-slot';

const TACTICS_HINT = 'Whom it goes for, and when it runs';

interface TacticsProps {
  fight: PlannedFight;
  name: string;
  tactics: CastMember['tactics'][number];
  /** It fights in more than one way, so each says which wave it is for. */
  isOneOfSeveral: boolean;
}

function Tactics({ fight, name, tactics, isOneOfSeveral }: TacticsProps): ReactElement {
  const { edit } = usePrepActions();
  const { text, lineIds } = tactics;
  const wave = fight.waves.find(({ roster }) => roster.some(({ id }) => id === lineIds[0]));
  const rewrite = (typed: string): boolean =>
    edit(`editing the tactics of ${name}`, [changed(fight, withTactics(fight, lineIds, typed))]);

  return (
    <div className="flex items-baseline gap-3">
      <span className="label text-amber shrink-0">
        Tactics{isOneOfSeveral && wave && ` · ${arrivalOf(wave)}`}
      </span>
      <Editable
        keepsPlace={text !== ''}
        label={`Edit the tactics of ${name}`}
        className="min-w-0 grow"
        editor={(control) => (
          <InPlaceEditor
            {...control}
            fields={[
              { key: 'text', label: `Tactics of ${name}`, value: text, example: TACTICS_HINT },
            ]}
            onSave={(typed) => rewrite(typed.text)}
          />
        )}
      >
        {text ? (
          <DiceText text={text} label={name} />
        ) : (
          <span className="text-faint">{TACTICS_HINT}…</span>
        )}
      </Editable>
    </div>
  );
}

export function Monsters({ fight }: { fight: PlannedFight }): ReactElement {
  const { StatBlock } = usePanels();
  const { rules } = useCampaign();
  const { partySize, blockOf } = useOutlook(fight);

  return (
    <PageSlot slot="monsters">
      <Forces fight={fight} partySize={partySize} />
      <SlotProse fight={fight} slot="monsters" />
      <div className="grid grid-cols-1 items-start gap-3 print:block print:columns-2 print:[zoom:0.8]">
        {castOf(fight).map(({ line, tactics }) => {
          const block = blockOf(line.creatureId);
          if (!block) return null;
          const name = line.name || rules.describeCreature(block).name;
          return (
            <div key={line.id} className="card break-inside-avoid pb-3.5 wrap-anywhere print:mb-3">
              <div
                className={clsx(
                  'mb-2.5 grid grid-cols-1 gap-1 border-b pb-2.5',
                  !tactics[0]?.text && 'print:hidden',
                )}
              >
                {tactics.map((each) => (
                  <Tactics
                    key={each.lineIds[0]}
                    fight={fight}
                    name={name}
                    tactics={each}
                    isOneOfSeveral={tactics.length > 1}
                  />
                ))}
              </div>
              <StatBlock creature={block} name={name} />
            </div>
          );
        })}
      </div>
    </PageSlot>
  );
}
