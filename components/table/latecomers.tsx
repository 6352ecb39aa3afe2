'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { notify } from '@/lib/client/notices';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import type { Hero } from '@/lib/engine/state/party';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';

/** Whoever has an initiative typed joins, whichever row's button or Enter is pressed. */
function LateHeroes({ heroes, onDone }: { heroes: Hero[]; onDone: () => void }): ReactElement[] {
  const send = useSend();
  const { ways } = usePanels();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const typedFor = ({ id }: Hero): string => typed[id] ?? '';

  function submit(event: FormEvent, chosen: Hero): void {
    event.preventDefault();
    const joining = heroes.filter((hero) => hero === chosen || typedFor(hero).trim() !== '');
    const fault = numberProblem(joining.map((hero) => ['Initiative', typedFor(hero)]));
    if (fault) return notify(fault);
    for (const hero of joining) {
      void send({ type: 'fight.join', heroId: hero.id, initiative: typedNumber(typedFor(hero)) });
    }
    onDone();
  }

  return heroes.map((hero) => (
    <form
      key={hero.id}
      onSubmit={(event) => submit(event, hero)}
      className="flex items-center gap-2"
    >
      <b className="grow truncate">{hero.name}</b>
      {ways.rollsInitiative && (
        <Input
          aria-label={`${hero.name}'s initiative`}
          inputMode="numeric"
          placeholder="roll"
          className="w-16 text-center"
          value={typedFor(hero)}
          onChange={({ target }) => setTyped({ ...typed, [hero.id]: target.value })}
        />
      )}
      <Button type="submit" aria-label={`${hero.name} joins`}>
        Join
      </Button>
    </form>
  ));
}

/** Heroes who are not in the fight, and the rows that belong to nobody. */
export function Latecomers({
  fight,
  onDone,
}: {
  fight: Fight;
  onDone: () => void;
}): ReactElement | null {
  const { state, rules } = useTable();
  const send = useSend();
  const isIn = (hero: Hero): boolean => fight.combatants.some(({ id }) => id === hero.id);
  // Until the fight begins, the heroes join together as it starts.
  const heroes = state.party.heroes.filter(
    (hero) => fight.round > 0 && !hero.fallen && !isIn(hero),
  );
  const markers = rules.markers.filter(
    ({ name }) => !fight.markers.some((row) => row.name === name),
  );
  if (heroes.length + markers.length === 0) return null;

  return (
    <section className="mt-4 grid grid-cols-1 gap-2 border-t pt-3">
      <h3 className="label">Or bring in</h3>
      <LateHeroes heroes={heroes} onDone={onDone} />
      {markers.map((marker) => (
        <Button
          key={marker.name}
          className="justify-self-start"
          onClick={() => {
            void send({ type: 'fight.addMarker', ...marker });
            onDone();
          }}
        >
          A row for {marker.name.toLowerCase()}, at {marker.initiative}
        </Button>
      ))}
    </section>
  );
}
