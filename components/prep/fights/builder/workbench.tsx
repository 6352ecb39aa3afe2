import { useState, type ReactElement, type ReactNode } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import type { CreatureList } from '@/lib/formats/creature-list';
import { linesOf, type Rosters } from '@/lib/prep/outlook';
import { BlockColumn } from './block-column';
import { BuilderFoot } from './builder-foot';
import { FindColumn } from './find-column';
import { useChosenParty } from './party-choice';
import type { RosterDesk } from './roster-desk';
import { rosterOf } from './roster-edits';
import { RosterList } from './roster-list';
import { useBuilderKeys } from './use-builder-keys';
import { useFinder } from './use-finder';
import { useRosterHands } from './use-roster-hands';
import { Verdict } from './verdict';
import { bandOf, foesOf, gaugeWith, weigh, weighNeighbours } from './weigh';
import { Working } from './working';

interface WorkbenchProps {
  fight: Rosters;
  library: CreatureList;
  desk: RosterDesk;
  saveState: ReactNode;
  onClose(): void;
}

/** The bestiary, the fight and a stat block, side by side. */
export function Workbench({
  fight,
  library,
  desk,
  saveState,
  onClose,
}: WorkbenchProps): ReactElement {
  const { rules } = useCampaign();
  const party = useChosenParty();
  const { levels } = party;
  const hands = useRosterHands(fight, desk, levels.length);
  const root = useBuilderKeys(desk);
  // The stat block follows whichever of the list and the roster was used last.
  const [shownLineId, showLine] = useState<string>();

  const creatures = new Map(library.creatures.map((creature) => [creature.id, creature]));
  const lines = linesOf(fight);
  const weighing = weigh(rules, lines, creatures, levels);
  const finder = useFinder(library.creatures, levels.length, (creature, count) => {
    const outcome = gaugeWith(rules, weighing, creature, count);
    return outcome ? bandOf(outcome) : 0;
  });
  const shownLine = lines.find(({ id }) => id === shownLineId);

  return (
    <div ref={root} className="flex min-h-0 grow flex-col">
      <div className="grid min-h-0 grow grid-cols-1 max-sm:block max-sm:overflow-y-auto sm:grid-cols-2 sm:grid-rows-[minmax(0,2fr)_minmax(0,1fr)] lg:grid-cols-[minmax(0,10fr)_minmax(0,10fr)_minmax(0,11fr)] lg:grid-rows-1">
        <div
          className="contents"
          onFocus={() => showLine(undefined)}
          onClick={() => showLine(undefined)}
        >
          <FindColumn
            creatures={library.creatures}
            finder={finder}
            hands={hands}
            weighing={weighing}
            held={foesOf(rosterOf(fight, hands.waveId), creatures, levels.length)}
          />
        </div>
        <div className="flex min-h-0 min-w-0 flex-col overflow-y-auto">
          <Verdict
            party={party}
            weighing={weighing}
            neighbours={weighNeighbours(rules, lines, creatures, levels)}
          />
          <div className="relative flex flex-col justify-between sm:min-h-32 sm:flex-1 sm:overflow-y-auto">
            <RosterList
              fight={fight}
              creatures={creatures}
              partySize={levels.length}
              hands={hands}
              onShow={showLine}
            />
            <Working
              fight={fight}
              weighing={weighing}
              opening={weigh(rules, fight.roster, creatures, levels)}
            />
          </div>
        </div>
        <BlockColumn
          creature={shownLine ? creatures.get(shownLine.creatureId) : finder.chosen}
          name={shownLine?.name || undefined}
          attribution={library.attribution}
        />
      </div>
      <BuilderFoot desk={desk} problem={hands.problem} saveState={saveState} onClose={onClose} />
    </div>
  );
}
