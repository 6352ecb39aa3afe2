'use client';

import { Check, Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button } from '@/components/ui/button';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { STARTING_HEROES, type ReadyHero } from '@/lib/rulesets/oddwater/heroes';
import { PlacesFull } from './make-room';

const USUAL_FOUR = STARTING_HEROES.slice(0, 4);

function joinedAs({ state }: Table, { id }: ReadyHero): Hero | undefined {
  return state.party.heroes.find(({ sheet }) => readSheet(sheet).origin === id);
}

/** It is decided in its turn, so that nobody joins twice however fast the GM presses. */
function joining(ready: ReadyHero): (table: Table) => Command | null {
  const { name, sheet } = ready;
  return (table) => (joinedAs(table, ready) ? null : { type: 'hero.add', name, sheet });
}

function ReadyHeroButton({ ready }: { ready: ReadyHero }): ReactElement {
  const send = useSend();
  const joined = joinedAs(useTable(), ready);
  const { maxHp, ac } = heroNumbers(ready.sheet);
  const Icon = joined ? Check : Plus;
  const whereabouts = joined?.inReserve ? 'in reserve' : 'in the Company';
  return (
    <button
      type="button"
      title={ready.text}
      aria-disabled={joined !== undefined}
      onClick={() => send(joining(ready))}
      className="bg-raised hover:border-faint aria-disabled:border-line flex size-full items-center gap-2 rounded-lg border px-2.5 py-1.5 text-left aria-disabled:cursor-default aria-disabled:bg-transparent"
    >
      <Icon aria-hidden size={15} className={joined ? 'text-green' : 'text-amber'} />
      <span className="min-w-0 flex-1">
        <b className="block">{ready.name}</b>{' '}
        <span className="text-soft block text-xs">
          {ready.sheet.calling} · {joined ? whereabouts : `${maxHp} HP · AC ${ac}`}
        </span>
      </span>
    </button>
  );
}

export function ReadyHeroes(): ReactElement {
  return (
    <section aria-label="Ready-made heroes" className="mb-2">
      <PlacesFull />
      <h3 className="mb-1.5 font-semibold">
        Ready-made, in one press{' '}
        <span className="text-faint ml-1 text-xs font-normal">
          Tablewright’s heroes, not the guide’s
        </span>
      </h3>
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {STARTING_HEROES.map((ready) => (
          <li key={ready.id}>
            <ReadyHeroButton ready={ready} />
          </li>
        ))}
      </ul>
      <h3 className="mt-3.5 border-t pt-3 font-semibold">Or make your own</h3>
    </section>
  );
}

export function UsualParty(): ReactElement {
  const send = useSend();
  const press = useOnePress(() => Promise.all(USUAL_FOUR.map((ready) => send(joining(ready)))));
  return (
    <Button tone="go" icon={Users} {...press}>
      Take the usual four
    </Button>
  );
}
