'use client';

import { Dices } from 'lucide-react';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { dismissProblems } from '@/lib/client/notices';
import { useRecordsWith } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useDesk } from '../desk';
import { PlaceTabs } from '../site/place-tabs';
import { Toolbar } from '../site/view-parts';
import { BudgetStep } from './budget/budget-step';
import { NoRooms } from './no-rooms';
import { PreviewStep } from './preview/preview-step';
import { ReviewStep } from './review/review-step';
import { returnToRefused } from './saving-input';
import { SpecialsStep } from './specials/specials-step';
import { StepBar } from './step-bar';
import { progressOf, statesOf, STEPS, USUAL_STEP } from './steps';
import { TablesStep } from './tables/tables-step';
import { TagsStep } from './tags/tags-step';
import { useStocking } from './use-stocking';

/** More would crowd the steps. */
const MOST_LEVEL_TABS = 3;

function LevelTabs(): ReactElement {
  const { site, level, openLevel } = useDesk();
  return (
    <div className="flex max-w-72 min-w-0 shrink-0 py-1.5">
      <PlaceTabs
        label="Levels"
        places={site.levels}
        most={MOST_LEVEL_TABS}
        openId={level.id}
        onOpen={openLevel}
      />
    </div>
  );
}

function Steps(): ReactElement {
  const { site, state, level, section, step: named, openStep } = useDesk();
  const prep = useRecordsWith([]);
  const { stocking, isReady, roll } = useStocking();
  const { progress, states } = useMemo(() => {
    const work = { site, state, prep, level, stocking };
    return { progress: progressOf(work), states: statesOf(work) };
  }, [site, state, prep, level, stocking]);
  const step = STEPS.find((each) => each === named) ?? USUAL_STEP[progress];
  // An address with no step follows the work, which must not turn the page under the GM's hands.
  useLayoutEffect(() => {
    if (step !== named) openStep(step);
  }, [step, named, openStep]);
  // The preview has a button and a key of its own for this.
  const canRoll = step !== 'roll' && progress !== 'stocked';
  const isRollNext = step !== 'review' || progress === 'unrolled';

  function rollLevel(): void {
    if (returnToRefused()) return;
    dismissProblems();
    if (roll()) openStep('roll');
  }

  const stepBy = (by: number): void => openStep(STEPS[STEPS.indexOf(step) + by] ?? step);
  useHotkeys({
    '[': () => stepBy(-1),
    ']': () => stepBy(1),
    U: canRoll ? ({ repeat }) => repeat || rollLevel() : undefined,
  });

  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-x-3 border-b px-5 print:hidden">
        <LevelTabs />
        <StepBar open={step} states={states} onOpen={openStep} />
        <div className="ml-auto flex w-40 justify-end py-1.5 @max-2xl/site:empty:hidden">
          {canRoll && (
            <Button
              tone={isRollNext ? 'go' : 'plain'}
              icon={Dices}
              hotkey="U"
              disabled={!isReady}
              onClick={rollLevel}
            >
              {progress === 'previewed' ? 'Roll it again' : 'Roll the level'}
            </Button>
          )}
        </div>
      </div>
      {step === 'tags' && <TagsStep />}
      {step === 'budget' && <BudgetStep />}
      {step === 'tables' && section && <TablesStep prep={prep} section={section} />}
      {step === 'specials' && <SpecialsStep />}
      {step === 'roll' && <PreviewStep onAccepted={() => openStep('review')} />}
      {step === 'review' && <ReviewStep progress={progress} />}
    </>
  );
}

export function StockSteps(): ReactElement {
  const { site, level } = useDesk();
  if (site.roomsOn(level.id).length > 0) return <Steps />;
  return (
    <>
      <Toolbar>
        <LevelTabs />
      </Toolbar>
      <NoRooms />
    </>
  );
}
