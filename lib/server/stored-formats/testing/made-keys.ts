// Keys that are worked out afresh and compared with stored ones, so that their making is stored too.
import { planImport } from '@/lib/formats/import/plan-import';
import { findSite } from '@/lib/places/site';
import { standingOf, STARTER_SLOTS } from '@/lib/places/stocking/section-tables';
import { bestiaryOf } from '@/lib/prep/adventure/bestiary';
import { proposalsOf } from '@/lib/prep/adventure/proposals';
import { findingsOfCampaign } from '@/lib/prep/readiness';
import { recordsOfKind } from '@/lib/prep/records';
import { recapIdOf } from '@/lib/prep/records/recap';
import { findSessionPrep } from '@/lib/prep/session-prep';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { campaignInfo } from '../../campaigns/campaign-info';
import { db } from '../../database/database';
import { libraryOf } from '../../library';
import type { Tab } from '../../testing/campaign';
import { prepOf } from './facts';

/** The campaign as a browser has it, with nothing dismissed. */
export async function deskOf(tab: Tab) {
  const campaign = campaignInfo(await db().campaign.findUniqueOrThrow({ where: { id: tab.id } }));
  const rules = ruleSetOf(campaign);
  const records = (await prepOf(tab)).map((record) =>
    record.kind === 'session' ? { ...record, dismissed: [] } : record,
  );
  const library = libraryOf(rules.id).creatures.map(rules.describeCreature);
  const prep = new Map(records.map((record) => [record.id, record]));
  return { rules, settings: campaign.settings, state: tab.state, records, prep, library };
}

export function keysOfFindings(desk) {
  return findingsOfCampaign(desk).map(({ key }) => key);
}

export function keysOfProposals({ prep, rules, library }) {
  const reader = { rules, bestiary: bestiaryOf(library) };
  return recordsOfKind(prep, 'session')
    .flatMap(({ id }) => proposalsOf(findSessionPrep(prep, id), reader))
    .flatMap(({ keys }) => keys);
}

export async function recordsImported(desk, files) {
  const { pieces } = await planImport(files, { ...desk, heroNames: [] });
  return pieces.flatMap(({ records }) => records);
}

function untouchedStarters({ prep }) {
  return recordsOfKind(prep, 'section').flatMap((section) => {
    const shelf = { prep, site: findSite(prep, section.siteId) };
    const slots = STARTER_SLOTS.filter((slot) => standingOf(shelf, section, slot) === 'starter');
    return slots.map((slot) => `${section.id} ${slot}`);
  });
}

/** Each list may grow in a later release, and must never lose an entry. */
export async function madeKeysOf(tab: Tab, importedFiles) {
  const desk = await deskOf(tab);
  const imported = await recordsImported(desk, importedFiles);
  return {
    'keys of dismissed findings': keysOfFindings(desk),
    'keys of proposals': keysOfProposals(desk),
    'ids that an import hashes from names': imported.map(({ id }) => id),
    'fingerprints of imported blocks': imported.flatMap((record) => record.imported ?? []),
    'hashes of untouched starter tables': untouchedStarters(desk),
    'ids of recaps': recordsOfKind(desk.prep, 'session').map(({ id }) => recapIdOf(id)),
    'ids of built-in creatures': desk.library.map(({ id }) => id),
  };
}
