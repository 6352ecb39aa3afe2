'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { PrintedFigures } from '@/components/prep/fights/printed-figures';
import { RosterText } from '@/components/prep/fights/roster-text';
import { FightSpoils } from '@/components/table/fight-spoils';
import { PlannedTerms } from '@/components/table/fight-view';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { usePayCommand } from '@/components/table/use-award';
import { Chip, chipLook } from '@/components/ui/chip';
import { Dialog } from '@/components/ui/dialog';
import { usePrepActions } from '@/lib/client/prep';
import { useRehearse } from '@/lib/client/rehearsal/use-rehearse';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatures } from '@/lib/client/use-library';
import { usePreview } from '@/lib/client/use-preview';
import { useSend, useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import type { Fight } from '@/lib/engine/state/fight';
import { counted } from '@/lib/engine/words';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { addressOfFight } from '@/lib/rulesets/oddwater/atlas/fight-in-book';
import { plannedFightOf } from '@/lib/rulesets/oddwater/atlas/planned-fight';
import { beatenAt } from '@/lib/rulesets/oddwater/expedition/run';
import { isSettled } from '@/lib/rulesets/oddwater/expedition/progress';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { describeTerms, storedTerms } from '../tracker/terms';
import { order } from '../use-oddwater';
import { ActButton } from './act-button';
import { AwardButton } from './award-button';
import { barsOf, LineControls, SkipButton } from './line-controls';
import { Figures, LineFrame } from './line-frame';
import { Paid } from './paid';
import { useReceipts, type Line } from './use-line';
import { useOrder } from './use-order';
import { useAftermaths, type Aftermath } from './use-aftermaths';
import { receiptGist } from './words';

function Forces({ line, planned }: { line: Line; planned: PlannedFight }): ReactElement {
  const { run, dealing, spot } = line;
  const rehearse = useRehearse();
  const { roster, terms, rule } = planned;
  const blocks = useCreatures(roster.map(({ creatureId }) => creatureId));
  const beaten = beatenAt(dealing).length;
  const notes = [
    ...(run && !run.isFinished ? [`at ${TIERS[run.tier].name}`] : []),
    ...(beaten > 0 ? [`${counted(beaten, 'foe')} beaten already`] : []),
    ...describeTerms(storedTerms(terms)),
  ];
  return (
    <>
      <Figures>
        <span className="text-ink text-sm">
          {roster.length > 0 ? <RosterText roster={roster} partySize={0} /> : 'Nobody is left'}
        </span>
        {notes.map((note) => ` · ${note}`)}
        <span className="print:hidden">
          {' · '}
          <button
            type="button"
            title="Try this fight on a copy of the party"
            onClick={() => rehearse(addressOfFight(spot))}
            className="hover:text-ink underline"
          >
            Rehearse
          </button>
        </span>
      </Figures>
      {rule && (
        <p className="text-soft text-[13px] leading-snug print:hidden">
          <span className="label mr-1">Special rule</span> {rule}
        </p>
      )}
      <PrintedFigures fight={planned} blockOf={(id) => blocks.get(id)} />
    </>
  );
}

/** Opens the spoils in full, where the GM can choose who counts and who shares. */
function EndChip({ aftermath }: { aftermath: Aftermath }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { dealing, fightId, name, isLost } = aftermath;
  const unwon = isLost ? 'Lost last time' : 'Broken off';
  const words = dealing.isWon ? 'Won' : unwon;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={`${words}: the spoils of ${name}`}
        title="Open the spoils"
        onClick={() => setOpen(true)}
        className="inline-flex min-h-6 items-center rounded-full hover:brightness-125"
      >
        <span className={chipLook(dealing.isWon ? 'green' : 'red')}>{words}</span>
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <FightSpoils fightId={fightId} />
        </Dialog>
      )}
    </>
  );
}

function Owed({ fightId }: { fightId: string }): ReactElement {
  const { receipt } = usePreview(usePayCommand(fightId));
  return (
    <Figures>
      Not yet awarded{receipt && ': '}
      <span className="text-ink">{receipt && receiptGist(receipt)}</span>
    </Figures>
  );
}

function ResumeFight({ line, fight }: { line: Line; fight: Fight }): ReactElement {
  const { tracker } = useCampaign();
  const [{ state }, send, router] = [useTable(), useSend(), useRouter()];
  const sessionId = useTonight()?.id;
  const isOnTheTable = state.now.fightId === fight.id;

  async function resume(): Promise<void> {
    if (isOnTheTable || (await send({ type: 'fight.resume', fightId: fight.id, sessionId })).ok) {
      router.push(tracker);
    }
  }

  return (
    <ActButton act={resume} {...line.emphasis}>
      {isOnTheTable ? 'To the fight' : 'Resume the fight'}
    </ActButton>
  );
}

export function CombatLine({ line }: { line: Line }): ReactElement {
  const [table, give] = [useTable(), useOrder()];
  const { whenSaved } = usePrepActions();
  const { interaction, spot, sessionId, run, dealing, progress, emphasis } = line;
  const fought = useAftermaths(run).aftermaths.filter(
    (each) => each.dealing.fightId === dealing?.fightId,
  );
  const aftermath = fought.find(({ fightId }) => fightId === dealing?.fightId);
  const [starting, setStarting] = useState<{ overrule: boolean }>();
  const planned = plannedFightOf(interaction, beatenAt(dealing));
  const fight = table.state.fights.find(({ id }) => id === dealing?.fightId);
  const isPaused = fight?.id !== table.state.now.fightId;
  const awardedBeside = line.isBesideSpoils ? table.state.now.lastFightId : null;
  const owed = fought.find(({ isOwed, fightId }) => isOwed && fightId !== awardedBeside)?.fightId;
  const receipts = [...fought.flatMap((each) => each.receipts), ...useReceipts(line)];
  const isOver = isSettled(progress);

  async function start(overrule: boolean): Promise<void> {
    // The server reads the roster from the book, which may have been edited a moment ago.
    await whenSaved();
    if (planned.roster.length > 0) setStarting({ overrule });
    else await give({ type: 'engage', spot, sessionId, overrule });
  }

  function controls(): ReactElement {
    if (fight) return <ResumeFight line={line} fight={fight} />;
    return (
      <>
        {owed && <AwardButton fightId={owed} emphasis={emphasis} />}
        <LineControls line={line} onOverrule={() => start(true)}>
          <SkipButton line={line} />
          <ActButton act={() => start(false)} {...(!owed && emphasis)}>
            {planned.roster.length > 0 ? 'Start fight' : 'Call it won'}
          </ActButton>
        </LineControls>
      </>
    );
  }

  const standing = (
    <>
      {fight && (
        <Chip tone="red">
          {isPaused ? 'Paused in round' : 'Round'} {fight.round}
        </Chip>
      )}
      {aftermath && <EndChip aftermath={aftermath} />}
      {isOver && !aftermath && <Chip tone="green">Won</Chip>}
    </>
  );
  return (
    <PlannedTerms value={{ ...planned.terms, ...(run && !run.isFinished && { tier: run.tier }) }}>
      <LineFrame
        line={line}
        bars={fight ? [] : barsOf(table, line)}
        standing={standing}
        controls={controls()}
      >
        {!isOver && <Forces line={line} planned={planned} />}
        {progress !== 'open' && interaction.victory && (
          <p className="font-spoken text-[14.5px] leading-normal">
            <span className="label mr-1 font-sans">Afterwards</span> {interaction.victory}
          </p>
        )}
        <Paid receipts={receipts} />
        {owed && <Owed fightId={owed} />}
      </LineFrame>
      {starting && (
        <StartFightDialog
          planned={planned}
          sessionId={sessionId}
          begin={(opening) => order({ type: 'engage', spot, ...starting, ...opening })}
          onClose={() => setStarting(undefined)}
        />
      )}
    </PlannedTerms>
  );
}
