'use client';

import { Award, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { actionInWords } from '@/components/rulesets/oddwater/party/action-words';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { useTable } from '@/lib/client/use-table';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import type { House } from '@/lib/rulesets/oddwater/house';
import { benefitOffer, spellOffer } from '@/lib/rulesets/oddwater/town/offers';
import { IfYours, ListMark } from './marks';
import { Recruits } from './recruits';
import { Stall, Ware } from './stall';
import { BuyButton } from './town-button';
import { Training } from './training';

function Spells(): ReactElement {
  const table = useTable();
  const house = useHouse();
  const paths = Object.keys(house.spells).map((id) => `spells.${id}.price`);
  return (
    <Stall icon={Sparkles} title="Spells" aside={<ListMark paths={paths} />}>
      <ul>
        {Object.entries(house.spells).map(([spellId, spell]) => (
          <Ware
            key={spellId}
            name={spell.action.name}
            marks={
              <>
                <span className="text-soft text-xs">from level {spell.level}</span>
                <IfYours path={`spells.${spellId}`} />
              </>
            }
            text={actionInWords(spell.action, house)}
          >
            <BuyButton
              offer={spellOffer(table, spellId, spell)}
              command={{ type: 'learnSpell', spellId }}
              verb="Learn"
              soldOut={companyOf(table).spells.includes(spellId) && 'Learned'}
              className="min-w-20"
            />
          </Ware>
        ))}
      </ul>
    </Stall>
  );
}

function benefitInWords({ text, goldPercent, xpPercent }: House['benefits'][string]): string {
  const gains = [goldPercent && `+${goldPercent}% gold`, xpPercent && `+${xpPercent}% XP`];
  return [text, gains.filter(Boolean).join(', ')].join(' ');
}

function Benefits(): ReactElement {
  const table = useTable();
  const { benefits } = useHouse();
  const paths = Object.keys(benefits).map((id) => `benefits.${id}.price`);
  return (
    <Stall icon={Award} title="Company benefits" aside={<ListMark paths={paths} />}>
      <ul>
        {Object.entries(benefits).map(([benefitId, benefit]) => (
          <Ware
            key={benefitId}
            name={benefit.name}
            marks={<IfYours path={`benefits.${benefitId}`} />}
            text={benefitInWords(benefit)}
          >
            <BuyButton
              offer={benefitOffer(table, benefitId, benefit)}
              command={{ type: 'buyBenefit', benefitId }}
              soldOut={companyOf(table).benefits.includes(benefitId) && 'Held'}
              className="min-w-20"
            />
          </Ware>
        ))}
      </ul>
    </Stall>
  );
}

export function Guild(): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-3">
      <Training />
      <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-2 @5xl:grid-cols-[9fr_8fr_9fr]">
        <Spells />
        <Benefits />
        <Recruits />
      </div>
    </div>
  );
}
