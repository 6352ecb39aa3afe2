'use client';

import { Ellipsis } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useFightPanels, usePanels } from '@/components/rulesets/use-panels';
import { AddCreaturesDialog } from '@/components/table/add-creatures-dialog';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Dialog } from '@/components/ui/dialog';
import { Menu, MenuItem } from '@/components/ui/menu';
import { onDemand } from '@/components/ui/on-demand';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSend, useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { actorsIn, type Table } from '@/lib/engine/actors';
import { isDecided, isLost, isWon } from '@/lib/engine/fight/outcome';
import type { Fight } from '@/lib/engine/state/fight';
import { heroesPresent } from '@/lib/engine/state/party';
import { capitalised } from '@/lib/engine/words';
import { FightBriefing } from './fight-briefing';
import { UpPointer } from './order-in-view';
import { OrderSearchDialog } from './order-search-dialog';
import type { TrackerHands } from './tracker-hands';
import { WaveNews } from './wave-card';

const FightSpoils = onDemand(
  async () => (await import('@/components/table/fight-spoils')).FightSpoils,
);
const EditFightDialog = onDemand(async () => (await import('./edit-fight-dialog')).EditFightDialog);
const PlaceBriefing = onDemand(async () => (await import('./place-briefing')).PlaceBriefing);
const RoomLink = onDemand(async () => (await import('./place-briefing')).RoomLink);

function outcomeOf(table: Table, fight: Fight): { words: string; look: string } | null {
  if (isLost(table, fight)) return { words: 'Every hero has fallen.', look: 'bg-red/10 text-red' };
  if (!isWon(table, fight)) return null;
  const words = isDecided(table, fight) ? 'No foe is left.' : 'Every foe is down, for now.';
  return { words, look: 'bg-green/10 text-green' };
}

interface FightHeaderProps {
  fight: Fight;
  hands: TrackerHands;
  showsSheet: boolean;
  onToggleSheet: () => void;
}

export function FightHeader({
  fight,
  hands,
  showsSheet,
  onToggleSheet,
}: FightHeaderProps): ReactElement {
  const table = useTable();
  const send = useSend();
  const { isRehearsal } = useCampaign();
  const { words } = usePanels();
  const { FightNote } = useFightPanels();
  const tonight = useTonight();
  const [dialog, setDialog] = useState<'add' | 'begin' | 'edit' | 'search' | 'xp' | null>(null);
  const close = (): void => setDialog(null);

  const hasBegun = fight.round > 0;
  const foes = actorsIn(table, fight).filter(({ combatant }) => combatant?.side === 'foes');
  const outcome = hasBegun && outcomeOf(table, fight);
  const owed = fight.tuning ? 'spoils' : 'XP';
  const rating = hasBegun
    ? null
    : table.rules.rateFight(
        heroesPresent(table.state.party).map(({ sheet }) => sheet),
        foes.map(({ stats }) => stats),
      );
  const advance = (): void => (hasBegun ? hands.nextTurn() : setDialog('begin'));
  const isOver = isDecided(table, fight);
  const end = (): void => void send({ type: 'fight.end' });
  useHotkeys({
    // A key that is held down runs through the turns, and stops short of ending the fight.
    n: ({ repeat }) => (hasBegun ? !(repeat && isOver) && hands.carryOn() : advance()),
    N: advance,
    E: ({ repeat }) => !repeat && end(),
    a: () => setDialog('add'),
    O: onToggleSheet,
    '.': () => setDialog('search'),
  });

  return (
    <header className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="title mr-0.5 whitespace-nowrap">
          {hasBegun ? `Round ${fight.round}` : 'Setting up'}
        </h1>
        <p className="text-soft w-0 grow truncate">
          <UpPointer fight={fight}>{fight.name}</UpPointer>
        </p>
        {fight.place && !isRehearsal && <RoomLink fight={fight} />}
        {rating && (
          <Chip tone={rating.isDangerous ? 'red' : 'plain'} title={rating.working.join('\n')}>
            {rating.label}
          </Chip>
        )}
        <Menu trigger={<IconButton icon={Ellipsis} label="More for this fight" />}>
          {!isRehearsal && (
            <MenuItem hotkey="O" disabled={!tonight} onSelect={onToggleSheet}>
              {showsSheet ? 'Put the one-sheet away' : 'One-sheet beside the fight'}
            </MenuItem>
          )}
          <MenuItem hotkey="." onSelect={() => setDialog('search')}>
            Select by name or letter
          </MenuItem>
          <MenuItem onSelect={() => setDialog('edit')}>Set its name or round</MenuItem>
          {!isRehearsal && (
            <>
              {' '}
              <MenuItem disabled={!hasBegun} onSelect={() => setDialog('xp')}>
                Award the {owed} so far
              </MenuItem>
              <MenuItem onSelect={() => void send({ type: 'fight.pause' })}>
                Pause for later
              </MenuItem>
            </>
          )}
        </Menu>
        <Button hotkey="a" onClick={() => setDialog('add')}>
          Add
        </Button>
        <Button tone={isOver ? 'go' : 'plain'} hotkey={isOver ? 'n' : 'E'} onClick={end}>
          {hasBegun ? 'End fight' : 'Call off'}
        </Button>
        <Button
          tone={isOver ? 'plain' : 'go'}
          hotkey={isOver ? 'N' : 'n'}
          // If it took the focus, the Enter that lets an attack fly would pass the turn instead.
          onMouseDown={(event) => event.preventDefault()}
          onClick={advance}
        >
          {hasBegun ? 'Next turn' : words.begin}
        </Button>
      </div>
      {outcome && (
        <p className={`${outcome.look} rounded-lg px-3 py-1.5`}>
          {outcome.words} End the fight when you are ready.
        </p>
      )}
      <WaveNews fight={fight} />
      {FightNote && <FightNote fight={fight} />}
      <FightBriefing fight={fight} />
      {fight.place && !isRehearsal && <PlaceBriefing fight={fight} />}

      {dialog === 'add' && <AddCreaturesDialog onClose={close} />}
      {dialog === 'begin' && <StartFightDialog sessionId={tonight?.id} onClose={close} />}
      {dialog === 'edit' && <EditFightDialog fight={fight} onClose={close} />}
      {dialog === 'search' && <OrderSearchDialog hands={hands} onClose={close} />}
      {dialog === 'xp' && (
        <Dialog
          title={`${capitalised(owed)} so far`}
          description="No foe pays twice, so the rest can wait for the end."
          onClose={close}
        >
          <FightSpoils fightId={fight.id} />
        </Dialog>
      )}
    </header>
  );
}
