'use client';

import { UserPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { placesTaken } from '@/components/rulesets/oddwater/party/places';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Whose } from '@/components/rulesets/oddwater/whose';
import { Checkbox } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import {
  RECRUIT_IDS,
  RECRUIT_TERMS,
  recruitCalled,
  type RecruitId,
} from '@/lib/rulesets/oddwater/heroes';
import { arrivalLevel, isRecruited } from '@/lib/rulesets/oddwater/town/recruit';
import { Stall, Ware } from './stall';
import { TownButton } from './town-button';

function Recruit({ id }: { id: RecruitId }): ReactElement {
  const table = useTable();
  const { levelCap } = useCampaign().settings;
  const { name, sheet } = recruitCalled(id);
  const { when, catchesUp } = RECRUIT_TERMS[id];
  const [catchUp, setCatchUp] = useState(catchesUp);
  const hasJoined = isRecruited(table, id);
  const words = hasJoined
    ? 'Joined'
    : `Join at level ${arrivalLevel(table, id, levelCap, catchUp)}`;
  const marks = (
    <>
      <span className="text-soft grow text-xs">{sheet.calling}</span>
      {!hasJoined && (
        <Checkbox
          aria-label={`Catch-up for ${name}`}
          checked={catchUp}
          onChange={({ target }) => setCatchUp(target.checked)}
          className="text-soft text-xs"
        >
          Catch-up
        </Checkbox>
      )}
    </>
  );
  return (
    <Ware name={name} marks={marks} text={when}>
      <TownButton
        command={{ type: 'recruit', recruitId: id, catchUp }}
        reason={hasJoined ? `${name} is with the Company already.` : null}
        label={`${name}: ${words}`}
      >
        {words}
      </TownButton>
    </Ware>
  );
}

export function Recruits(): ReactElement {
  const taken = placesTaken(useTable().state.party);
  const places = useHouse().limits.activeHeroes;
  const aside = (
    <p className="text-faint text-xs">
      {taken} of {places} places taken · <Whose path="limits.activeHeroes" />
    </p>
  );
  return (
    <Stall icon={UserPlus} title="Recruits" aside={aside}>
      <ul>
        {RECRUIT_IDS.map((id) => (
          <Recruit key={id} id={id} />
        ))}
      </ul>
      <p className="text-faint border-t pt-1.5 text-xs">
        Each joins when an expedition gets that far, or here by your ruling. Catch-up lifts a
        recruit to the lowest active level.{' '}
        {taken >= places
          ? 'The places are full, so they go to reserve.'
          : 'Once the places are full, they go to reserve.'}
      </p>
    </Stall>
  );
}
