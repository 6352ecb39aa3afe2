import type { SiteState } from '@/lib/engine/state/site';
import type { Danger } from '@/lib/prep/records/front';
import type { Section } from '@/lib/prep/records/site';

export function portentKey(sectionId: string, portentId: string): string {
  return `${sectionId}/${portentId}`;
}

export function hasComeToPass({ domain }: SiteState, section: Section, portentId: string): boolean {
  return domain.portents.includes(portentKey(section.id, portentId));
}

export function isDoomAtHand(state: SiteState, section: Section): boolean {
  const { portents } = section.danger;
  return portents.length > 0 && portents.every(({ id }) => hasComeToPass(state, section, id));
}

export function hasBlanks({ impulse, portents, doom }: Danger): boolean {
  return impulse === '' || portents.length === 0 || doom === '';
}

/** Fills only what is blank. Portents get new ids, so that none is born ticked. */
export function withSuggestion(written: Danger, suggested: Danger, newId: () => string): Danger {
  const fresh = suggested.portents.map(({ text }) => ({ id: newId(), text }));
  return {
    impulse: written.impulse || suggested.impulse,
    portents: written.portents.length > 0 ? written.portents : fresh,
    doom: written.doom || suggested.doom,
  };
}
