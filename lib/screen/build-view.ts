import { heroActor, plightOf, type HostedTable, type Table } from '@/lib/engine/actors';
import type { Receipt } from '@/lib/engine/history';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf, describeAmount } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { activeFight } from '@/lib/engine/state/table-state';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { spokenText, type LinkWords } from '@/lib/prep/markdown/read-aloud';
import type { BinnedNames } from '@/lib/prep/protocol';
import { linkWords, npcWords } from '@/lib/prep/recap/public-names';
import { findRecord, isWritten, type PrepIndex } from '@/lib/prep/records';
import { fallbackMap } from './map/fallback-map';
import { isLevelPicture } from './map/level-pictures';
import { publicDelve } from './map/public-delve';
import { publicMap, type CutNamer } from './map/public-map';
import { publicConditions, publicDeathSaves, publicFight, publicPool } from './public-fight';
import { publicGains, publicJourney } from './public-journey';
import { npcScene } from './public-npc';
import { hasRecaps, recapScene } from './public-recaps';
import type { PublicFight, PublicHero, PublicScene, PublicView } from './public-view';
import type { MapSubject, Showing } from './showing';

export interface ViewSources {
  campaign: Pick<CampaignInfo, 'name' | 'settings'>;
  table: HostedTable;
  prep: PrepIndex;
  binned?: ReadonlyMap<string, BinnedNames>;
  showing: Showing;
  /** The receipt that is being shown, if it is still live. */
  receipt: Receipt | null;
  /** The view so far, which a hidden combatant's turn leaves as it is. Null starts afresh. */
  before: PublicView | null;
  nameCut: CutNamer;
}

function publicHeroes(table: Table): PublicHero[] {
  return table.state.party.heroes
    .filter(({ inReserve, absent }) => !inReserve && !absent)
    .map((hero) => {
      const actor = heroActor(table, hero);
      const { calling, level } = table.rules.describeHero(hero.sheet);
      return {
        name: hero.name,
        calling,
        level,
        isCompanion: hero.companion !== null,
        hp: hero.vitals.hp,
        maxHp: actor.maxHp,
        tempHp: hero.vitals.tempHp,
        ...publicPool(table, actor),
        ...publicDeathSaves(table, actor),
        conditions: publicConditions(table, actor),
        plight: plightOf(actor, table.rules),
      };
    });
}

function partyScene(table: HostedTable): PublicScene {
  const coin = balanceOf(table.state.party, PURSE, 'coin');
  const purse = coin > 0 ? formatCoins(coin, table.rules.coins) : null;
  return { kind: 'party', heroes: publicHeroes(table), purse };
}

function journeyScene({ table, prep, showing, receipt }: ViewSources): PublicScene | null {
  const subject = showing.subject.kind === 'journey' ? showing.subject : undefined;
  const journey = table.rules.journeyOf?.(table, prep, subject);
  if (!journey) return null;
  const heroes = publicHeroes(table);
  const gains = subject?.receiptId && receipt ? publicGains(table, receipt, heroes.length) : [];
  return { kind: 'journey', journey: publicJourney(journey), gains, heroes };
}

/** The receipt's name and arithmetic are the GM's, and may name a foe or a secret. */
function rewardScene({ rules }: Table, receipt: Receipt): PublicScene {
  const gains = new Map<string, { name: string; amounts: string[] }>();
  for (const line of receipt.lines.filter(({ amount }) => amount > 0)) {
    const gain = gains.get(line.holder) ?? { name: line.holderName, amounts: [] };
    gain.amounts.push(describeAmount(line, rules.coins));
    gains.set(line.holder, gain);
  }
  return { kind: 'reward', gains: [...gains.values()] };
}

function runningFight({ table, campaign, before }: ViewSources): PublicFight | null {
  const fight = activeFight(table.state);
  if (!fight || fight.round === 0) return null;
  const shown = before && 'fight' in before.scene ? before.scene.fight : null;
  return publicFight(table, fight, campaign.settings.foeHealth, shown);
}

function fightScene(sources: ViewSources): PublicScene | null {
  const fight = runningFight(sources);
  return fight && { kind: 'fight', fight };
}

function mapScene(sources: ViewSources, subject: MapSubject | null): PublicScene | null {
  if (!subject) return null;
  const { state } = sources.table;
  const map = publicMap(state, sources.prep, subject, sources.nameCut);
  const delve = publicDelve(state, subject.siteId);
  return map && { kind: 'map', map, delve, fight: runningFight(sources) };
}

/** Where the party is, for when the subject is gone. */
function restingScene(sources: ViewSources): PublicScene {
  const { table, showing } = sources;
  const map = mapScene(sources, fallbackMap(table.state, showing.subject));
  return map ?? journeyScene(sources) ?? partyScene(table);
}

/** Null when the subject is gone. */
function subjectScene(sources: ViewSources): PublicScene | null {
  const { table, prep, showing, receipt } = sources;
  const { subject } = showing;
  switch (subject.kind) {
    case 'party':
      return partyScene(table);
    case 'fight':
      return fightScene(sources);
    case 'journey':
      return journeyScene(sources);
    case 'homecoming': {
      const home = table.rules.homecomingOf?.(table, prep);
      if (!home) return null;
      const { title, joined, isDefeat } = home;
      return { kind: 'homecoming', title, joined, isDefeat };
    }
    case 'readAloud': {
      const page = prep.get(subject.pageId);
      // Typed words are read out, so masking them would show the table whose alias a name is.
      const wordsOf: LinkWords = (id, shown) => {
        const binned = sources.binned?.get(id);
        if (binned) return npcWords(binned, shown);
        return prep.has(id) ? linkWords(prep, id, shown) : (shown ?? '');
      };
      const paragraphs =
        isWritten(page) && spokenText(page.markdown, subject.blockId, subject.layers, wordsOf);
      return paragraphs ? { kind: 'readAloud', paragraphs } : null;
    }
    case 'image':
      if (!findRecord(prep, 'image', subject.imageId)) return null;
      if (isLevelPicture(prep, subject.imageId)) return null;
      return { kind: 'image', imageId: subject.imageId, fight: runningFight(sources) };
    case 'map':
      return mapScene(sources, subject) ?? fightScene(sources);
    case 'npc':
      return npcScene(table, prep, subject.npcId);
    case 'recap':
      return recapScene(prep, subject.sessionId, subject.page);
    case 'reward':
      return receipt && rewardScene(table, receipt);
  }
}

/** The one way out to the players. It copies what is public, and never deletes what is not. */
export function buildView(sources: ViewSources): PublicView {
  const { campaign, prep, showing } = sources;
  const scene: PublicScene = showing.curtain
    ? { kind: 'curtain' }
    : (subjectScene(sources) ?? restingScene(sources));
  return { campaignName: campaign.name, scene, roll: showing.roll, hasRecaps: hasRecaps(prep) };
}
