import * as z from 'zod';
import { delveSettingsSchema } from './delve-settings';

export const MAP_PROMPT_OPENING =
  'A D&D battle map as 16-bit pixel art in the style of Chrono Trigger.';

const RATE = 'A rate is of whole numbers, from 1 to 10,000.';
const rateSchema = z.int(RATE).min(1, RATE).max(10_000, RATE);

/** A coin found in hoards: `count` of them are worth `gold` gold pieces. */
const hoardCoinSchema = z.object({
  name: z.string().trim().min(1, 'Give the coin a name.').max(60, 'That name is too long.'),
  count: rateSchema,
  gold: rateSchema,
});

export type HoardCoin = z.infer<typeof hoardCoinSchema>;

export const PLAIN_COINS: HoardCoin[] = [
  { name: 'gold pieces', count: 1, gold: 1 },
  { name: 'silver pieces', count: 10, gold: 1 },
  { name: 'copper pieces', count: 100, gold: 1 },
];

export const settingsSchema = z.object({
  heroRolls: z.enum(['players', 'app']).default('players'),
  foeRolls: z.enum(['app', 'gm']).default('app'),
  /** How much of a creature's health the players' screen gives away. */
  foeHealth: z.enum(['band', 'exact', 'none']).default('band'),
  rollHitPoints: z.boolean().default(false),
  /** What a check loses for each step down the time scale. */
  hurryPenalty: z.int().min(0).max(30).default(10),
  /** The level at which heroes stop rising. Null leaves it to the rule set. */
  levelCap: z.int().min(1).max(100).nullable().default(null),
  /** How many ways there should be to learn a critical fact. */
  routesPerFact: z.int().min(2).max(3).default(2),
  /** The sentence that opens every battle-map prompt, so that the maps match. */
  mapPromptOpening: z.string().trim().min(1).max(500).default(MAP_PROMPT_OPENING),
  /** The creatures and rules that stay folded in rooms' keys. A map, so that a patch can name one. */
  knownInKeys: z.record(z.string().max(300), z.literal(true)).default({}),
  hoardCoins: z
    .array(hoardCoinSchema)
    .max(8, 'There can be 8 coins at most.')
    .refine(
      (coins) => coins.some(({ gold }) => gold === 1),
      'One coin must be counted against 1 gold piece, or odd sums could not be made up.',
    )
    .default(PLAIN_COINS),
  delve: delveSettingsSchema.prefault({}),
  /** The rule set's own settings, which it checks itself. */
  rules: z.record(z.string(), z.unknown()).default({}),
});

export type CampaignSettings = z.infer<typeof settingsSchema>;

export interface CampaignInfo {
  id: string;
  name: string;
  ruleSet: string;
  settings: CampaignSettings;
}

export interface CampaignList {
  campaigns: {
    id: string;
    name: string;
    ruleSetName: string;
    sessionCount: number;
    createdAt: number;
  }[];
  ruleSets: { id: string; name: string }[];
  samples: { id: string; name: string; summary: string; ruleSetName: string }[];
}
