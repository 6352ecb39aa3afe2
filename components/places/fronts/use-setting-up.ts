import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { hasBlanks, withSuggestion } from '@/lib/places/fronts/dangers';
import { musterOf } from '@/lib/places/fronts/muster';
import { changed } from '@/lib/prep/change';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { useStarters } from '../stock/use-starters';

/** Each is one edit, and is undefined while it has nothing to do or is not ready. */
interface SettingUp {
  suggest?(sections: Section[]): void;
  suggestAll?(): void;
  musterAll?(): void;
}

export function useSettingUp(): SettingUp {
  const { site, level, residents } = useDesk();
  const { edit } = usePrepActions();
  const starters = useStarters();
  const sections = site.sectionsOn(level.id);
  const unwritten = sections.filter(({ danger }) => hasBlanks(danger));
  const musters = sections.flatMap((section) => {
    const more = musterOf(site, section, residents);
    return more.length > 0 ? changed(section, { assets: [...section.assets, ...more] }) : [];
  });

  const suggest =
    starters &&
    ((wanted: Section[]): void => {
      const changes = wanted.map((section) => {
        const suggested = starters.dangerFor(site, section);
        return changed(section, { danger: withSuggestion(section.danger, suggested, newRecordId) });
      });
      edit(wanted.length === 1 ? 'suggesting a danger' : 'suggesting dangers', changes);
    });

  return {
    suggest,
    suggestAll: suggest && unwritten.length > 0 ? () => suggest(unwritten) : undefined,
    musterAll: musters.length > 0 ? () => edit('drawing assets from groups', musters) : undefined,
  };
}
