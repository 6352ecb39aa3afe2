'use client';

import clsx from 'clsx';
import { Paintbrush } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { DiceText } from '@/components/table/rollable';
import { IconButton } from '@/components/ui/button';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { changed } from '@/lib/prep/change';
import { withLines, type CastMember } from '@/lib/prep/fight-page';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { arrivalOf } from '../fights/roster-words';
import { useCreatureEditor } from '../reskins/use-creature-editor';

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
    edit(`editing the tactics of ${name}`, [
      changed(fight, withLines(fight, lineIds, { tactics: typed })),
    ]);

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

interface CreatureCardProps {
  fight: PlannedFight;
  member: CastMember;
  block: unknown;
}

/** A stat block, with the creature's tactics on it. */
export function CreatureCard({ fight, member, block }: CreatureCardProps): ReactElement {
  const { line, lineIds, tactics } = member;
  const { StatBlock } = usePanels();
  const { rules } = useCampaign();
  const actions = usePrepActions();
  const own = useRecord('creature', line.creatureId);
  const name = line.name || rules.describeCreature(block).name;
  // The lines' own name moves to the reskin, which they then call for.
  const { editor, create, edit } = useCreatureEditor(({ id }) => {
    const rosters = withLines(fight, lineIds, { creatureId: id, name: '' });
    actions.edit(`reskinning ${name}`, [changed(fight, rosters)]);
  });

  return (
    <div className="card break-inside-avoid pb-3.5 wrap-anywhere">
      <div
        className={clsx('mb-2.5 flex gap-2 border-b pb-2.5', !tactics[0]?.text && 'print:hidden')}
      >
        <div className="grid min-w-0 grow grid-cols-1 gap-1">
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
        <IconButton
          icon={Paintbrush}
          label={`${own ? 'Edit' : 'Reskin'} the stat block of ${name}`}
          onClick={() => (own ? edit(own.id) : create(line.creatureId, line.name))}
          className="-my-1 -mr-1.5"
        />
      </div>
      <StatBlock creature={block} name={name} />
      {editor}
    </div>
  );
}
