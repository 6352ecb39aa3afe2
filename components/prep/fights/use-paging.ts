import { useRouter } from 'next/navigation';
import { notify } from '@/lib/client/notices';
import { usePrepActions, usePrepLoader } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { changed } from '@/lib/prep/change';
import { foldIntoNight, newPageOf, nightsPlacing } from '@/lib/prep/fight-page';
import { recordsOfKind } from '@/lib/prep/records';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { findSessionPrep } from '@/lib/prep/session-prep';

interface Paging {
  /** Gives the fight a page, and opens it. */
  givePage(): Promise<void>;
  /** Makes it a foldout again. Gives the id of the night that it is then on, unless refused. */
  foldBack(): Promise<string | undefined>;
}

export function usePaging(fight: PlannedFight, sessionId: string | undefined): Paging {
  const { home } = useCampaign();
  const { edit } = usePrepActions();
  const load = usePrepLoader();
  const router = useRouter();

  return {
    async givePage() {
      if (!sessionId) return;
      const pageOf = newPageOf(recordsOfKind(await load('kind=fight'), 'fight'), sessionId);
      if (edit(`giving ${fight.name} a page`, [changed(fight, { pageOf })])) {
        router.push(`${home}/fights/${fight.id}`);
      }
    },

    async foldBack() {
      const nights = nightsPlacing(await load(`linksTo=${fight.id}`), fight.id);
      // A foldout is deleted with its line, which would take it from the other nights too.
      if (nights.length > 1) {
        notify(
          `A fight with no page belongs to one night, and this one is on ${nights.length}. Take it off the others first.`,
        );
        return undefined;
      }
      const nightId = nights[0] ?? sessionId;
      const prep = nightId && findSessionPrep(await load(`session=${nightId}`), nightId);
      if (!prep) {
        notify('There is no night to put it on. Add a session first.');
        return undefined;
      }
      return edit(`putting ${fight.name} back on the one-sheet`, foldIntoNight(fight, prep))
        ? nightId
        : undefined;
    },
  };
}
