'use client';

import clsx from 'clsx';
import { Lightbulb } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { usePrepActions } from '@/lib/client/prep';
import { hasBlanks, isDoomAtHand } from '@/lib/places/fronts/dangers';
import { dangerName, type Realm } from '@/lib/places/fronts/realm';
import { stateOfSection } from '@/lib/places/restocking/clearing';
import type { SectionBudget } from '@/lib/places/stocking/budget';
import { tagsOf, tagWords } from '@/lib/places/stocking/tags';
import { changed } from '@/lib/prep/change';
import { useDesk } from '../desk';
import { AssetList } from './asset-list';
import { FrontLine } from './front-line';
import { Portents } from './portents';
import { RuinValue } from './ruin-value';

export const CARD_COLUMNS = 'grid grid-cols-1 gap-x-8 gap-y-3 pr-4 @xl:grid-cols-[1fr_14.5rem]';

interface DangerCardProps {
  budget: SectionBudget;
  realm: Realm;
  /** Undefined while the suggestions load. */
  onSuggest?(): void;
}

export function DangerCard({ budget, realm, onSuggest }: DangerCardProps): ReactElement {
  const { site, state, level } = useDesk();
  const { edit } = usePrepActions();
  const { section } = budget;
  const { danger } = section;
  const name = dangerName(site, section);
  const holding = realm.holding(section.id);
  const { added } = stateOfSection(state, section.id);
  const isDoomed = isDoomAtHand(state, section);
  const tags = new Set(tagsOf(level, section).map(tagWords));

  function line(field: 'impulse' | 'doom', prompt: string): ReactElement {
    const save = (text: string): boolean =>
      edit(`editing the ${field}`, [changed(section, { danger: { ...danger, [field]: text } })]);
    return <FrontLine label={`the ${field}`} value={danger[field]} prompt={prompt} onSave={save} />;
  }

  return (
    <article
      aria-label={name}
      className={clsx('card break-inside-avoid pb-3', CARD_COLUMNS, isDoomed && 'border-red/50')}
    >
      <div className="min-w-0">
        <header className="flex min-h-7 flex-wrap items-center gap-x-2 pb-1.5">
          <h3 className="font-title min-w-0 text-[17px] font-semibold wrap-anywhere">{name}</h3>
          <span className="text-faint min-w-0 grow text-xs">{[...tags].join(' · ')}</span>
          {holding?.isCleared && <Chip>Cleared</Chip>}
          {isDoomed && <Chip tone="red">The doom is at hand</Chip>}
          {hasBlanks(danger) && (
            <Button
              tone="quiet"
              icon={Lightbulb}
              title="Fills the blanks from its tags"
              disabled={!onSuggest}
              onClick={onSuggest}
            >
              Suggest
            </Button>
          )}
        </header>
        <dl className="grid grid-cols-[max-content_minmax(0,1fr)] gap-x-3 gap-y-1.5">
          <dt className="label pt-0.5">Impulse</dt>
          <dd>{line('impulse', 'What drives it?')}</dd>
          <dt className="label pt-0.5">Portents</dt>
          <dd>
            <Portents section={section} />
          </dd>
          <dt className="label pt-0.5">Doom</dt>
          <dd className={clsx(isDoomed && 'text-red')}>
            {line('doom', 'What if nobody stops it?')}
          </dd>
        </dl>
      </div>
      <div className="grid min-w-0 grid-cols-1 content-start gap-3 pr-2 @xl:pt-1">
        <RuinValue budget={budget} added={added} free={holding?.free ?? 0} />
        <AssetList place={section} realm={realm} />
      </div>
    </article>
  );
}
