import * as z from 'zod';
import { assetKey } from '@/lib/places/fronts/assets';
import { hasComeToPass, isDoomAtHand, portentKey } from '@/lib/places/fronts/dangers';
import { dangerName, midSentence } from '@/lib/places/fronts/realm';
import { idSchema } from '@/lib/prep/records/fields';
import { assetSchema, MAX_STRENGTH } from '@/lib/prep/records/front';
import { defineCommand } from '../../command';
import { say } from '../../events';
import { tell } from '../../play';
import { refuse } from '../../refusal';
import { openSite, requireSite } from '../site-in-play';
import { changeStrength } from './changes';
import { assetIn } from './step';
import { takeTurn } from './take-turn';

const tickPortent = defineCommand({
  schema: z.object({
    type: z.literal('portent.tick'),
    siteId: idSchema,
    sectionId: idSchema,
    portentId: idSchema,
    isTicked: z.boolean(),
  }),
  run(play, { siteId, sectionId, portentId, isTicked }) {
    const site = requireSite(play, siteId);
    const section = site.sections.find(({ id }) => id === sectionId);
    const portent = section?.danger.portents.find(({ id }) => id === portentId);
    if (!section || !portent) refuse('That portent is no longer in the prep.');
    const state = openSite(play, site);
    if (hasComeToPass(state, section, portentId) === isTicked) {
      refuse(isTicked ? 'That portent has come to pass already.' : 'That portent is not ticked.');
    }

    const key = portentKey(sectionId, portentId);
    const others = state.domain.portents.filter((each) => each !== key);
    state.domain.portents = isTicked ? [...others, key] : others;
    const where = midSentence(dangerName(site, section));
    const what = isTicked ? 'comes to pass' : 'is unticked';
    tell(play, say`A portent ${what} in ${where}: ${portent.text}`);
    if (isDoomAtHand(state, section)) {
      const { doom } = section.danger;
      tell(play, say`The doom of ${where} is at hand${doom && `: ${doom}`}`);
    }
    return isTicked ? 'ticking a portent' : 'unticking a portent';
  },
});

const ofAnAsset = z.object({ siteId: idSchema, assetKey: z.string().max(200) });

/** For what happens between turns, such as the party's visit. */
const adjustAsset = defineCommand({
  schema: ofAnAsset.extend({
    type: z.literal('asset.adjust'),
    by: z.int().min(-MAX_STRENGTH).max(MAX_STRENGTH),
  }),
  run(play, command) {
    const site = requireSite(play, command.siteId);
    const state = openSite(play, site);
    const live = assetIn({ site, state }, command.assetKey);
    const { name } = live.asset;
    const strength = changeStrength(state, live, command.by);
    if (strength === live.strength) refuse(`${name}: the strength is ${strength} already.`);
    tell(play, say`${name}: strength ${live.strength} to ${strength}`);
    return `${command.by < 0 ? 'weakening' : 'restoring'} ${name}`;
  },
});

/** A raised asset is table state, so no prep edit can reach it. Null disbands it. */
const rewriteAsset = defineCommand({
  schema: ofAnAsset.extend({
    type: z.literal('asset.rewrite'),
    asset: assetSchema.omit({ id: true }).nullable(),
  }),
  run(play, { siteId, assetKey: key, asset }) {
    const { domain } = openSite(play, requireSite(play, siteId));
    const raised =
      domain.raised.find(({ homeId, id }) => assetKey(homeId, id) === key) ??
      refuse('No such asset has been raised in play.');
    const { name } = raised;
    if (asset) {
      Object.assign(raised, asset);
      tell(play, say`${name}: now ${asset.name}, of strength ${asset.strength}`);
      return `editing ${name}`;
    }
    domain.raised.splice(domain.raised.indexOf(raised), 1);
    domain.assets = domain.assets.filter((each) => each.key !== key);
    tell(play, say`Disbanded: ${name}`);
    return `disbanding ${name}`;
  },
});

export const DOMAIN_COMMANDS = [takeTurn, tickPortent, adjustAsset, rewriteAsset] as const;
