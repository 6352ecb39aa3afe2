'use client';

import type { ReactElement, ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Page } from '@/components/ui/page';
import { useLateCode } from '@/lib/client/late-code';
import { sumOf } from '@/lib/engine/numbers';
import type { Debrief, HeroReport } from '@/lib/engine/rehearsal/debrief';
import { counted, listOf } from '@/lib/engine/words';
import { HealthList, type HealthLine } from './health-list';

const OUTCOMES: Record<Debrief['outcome'], string> = {
  won: 'The party won',
  lost: 'Every hero fell',
  undecided: 'Stopped before the end',
};

function Figure(props: { label: string; value: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <div className="card min-w-40 flex-1">
      <dt className="label">{props.label}</dt>
      <dd>
        <span className="font-title block text-[26px] font-semibold tabular-nums">
          {props.value}
        </span>
        <span className="text-soft text-[13px]">{props.children}</span>
      </dd>
    </div>
  );
}

function Figures({ fight, heroes, rating }: Debrief): ReactElement {
  const total = (figure: 'hp' | 'maxHp'): number => sumOf(heroes, (hero) => hero[figure]);
  const dropped = heroes.filter(({ droppedIn }) => droppedIn.length > 0);
  return (
    <dl className="flex flex-wrap gap-3">
      <Figure label="Rounds" value={fight.round} />
      <Figure label="Heroes dropped" value={`${dropped.length} of ${heroes.length}`}>
        {listOf(dropped.map(({ name }) => name))}
      </Figure>
      {heroes.length > 0 && (
        <Figure
          label="Party’s HP left"
          value={`${Math.round((100 * total('hp')) / total('maxHp'))}%`}
        >
          {total('hp')} of {total('maxHp')}
        </Figure>
      )}
      {rating && (
        <Figure label="Rated" value={rating.label}>
          For those who took part
        </Figure>
      )}
    </dl>
  );
}

function heroLine(hero: HeroReport): HealthLine {
  const rounds = [...new Set(hero.droppedIn)].map(String);
  const note = (
    <>
      {hero.plight && <Chip tone="red">{hero.plight}</Chip>}
      {rounds.length > 0 && (
        <span className="text-soft text-[13px]">
          Dropped in {rounds.length > 1 ? 'rounds' : 'round'} {listOf(rounds)}
        </span>
      )}
    </>
  );
  return { ...hero, note };
}

function Foes({ foes, fight }: Debrief): ReactElement {
  const fighting = foes.filter(({ standing }) => standing === 'fighting');
  const fates = (['defeated', 'fled', 'surrendered'] as const).flatMap((fate) => {
    const count = foes.filter(({ standing }) => standing === fate).length;
    return count > 0 ? `${count} ${fate}` : [];
  });
  const waves =
    fight.waves.length > 0 ? [`${counted(fight.waves.length, 'wave')} yet to come`] : [];
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="label">The foes</h2>
      <p className="card">
        {[...fates, `${fighting.length || 'none'} still fighting`, ...waves].join(' · ')}
      </p>
      {fighting.length > 0 && (
        <HealthList label="Foes" lines={fighting.map((foe) => ({ ...foe, note: null }))} />
      )}
    </section>
  );
}

interface DebriefPageProps {
  debrief: Debrief;
  onStartAgain(): void;
}

/** What a rehearsal ends with, in place of rewards. */
export function DebriefPage({ debrief, onStartAgain }: DebriefPageProps): ReactElement {
  const FightNote = useLateCode(usePanels().fightPanels)?.FightNote;
  const tools = (
    <Button tone="go" onClick={onStartAgain}>
      Rehearse it again
    </Button>
  );
  return (
    <Page title={OUTCOMES[debrief.outcome]} tools={tools}>
      <section aria-label="Debrief" className="grid grid-cols-1 gap-6">
        <Figures {...debrief} />
        {FightNote && <FightNote fight={debrief.fight} />}
        <div className="grid items-start gap-x-9 gap-y-6 @3xl:grid-cols-2">
          {debrief.heroes.length > 0 && (
            <section className="grid grid-cols-1 gap-2">
              <h2 className="label">The party</h2>
              <HealthList label="Heroes" lines={debrief.heroes.map(heroLine)} />
            </section>
          )}
          <Foes {...debrief} />
        </div>
      </section>
    </Page>
  );
}
