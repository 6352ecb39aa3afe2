import type { Domain } from '@/lib/engine/state/domain';
import type { Site } from '@/lib/places/site';
import type { SiteView } from '../desk';
import { VIEWS } from './address';

function isStocked({ levels, sections, stockings }: Site): boolean {
  return (
    stockings.some(({ preview }) => preview.length > 0) ||
    levels.some(({ treasure }) => treasure !== null) ||
    [...levels, ...sections].some(({ tags }) => tags.length > 0)
  );
}

function hasFronts({ levels, sections }: Site, domain: Domain): boolean {
  return (
    domain.reports.length > 0 ||
    levels.some(({ stakes }) => stakes !== '') ||
    sections.some(({ danger }) => danger.impulse || danger.doom || danger.portents.length > 0) ||
    [...levels, ...sections].some(({ assets }) => assets.length > 0)
  );
}

/** Stocking and fronts have no tab until the site uses them, or they are open. */
export function viewsInUse(site: Site, domain: Domain, open: SiteView): SiteView[] {
  const isFolded: Partial<Record<SiteView, boolean>> = {
    stock: !isStocked(site),
    fronts: !hasFronts(site, domain),
  };
  return VIEWS.filter((view) => view === open || !isFolded[view]);
}
