import type { TagName } from '../tags';

export const ANY_BUILDERS = [
  'The first owners, on the day that they left',
  'A hired engineer, who was never paid',
  'Earlier delvers, to guard their retreat',
  'Whoever lives here now, from salvage',
];

export const BUILDERS: Record<TagName, readonly string[]> = {
  Ancient: ['A people whose name is lost', 'Masons who measured in a forgotten unit'],
  Arcane: ['A wizard who distrusted her apprentices', 'An apprentice, as an examination piece'],
  Bandits: ['The gang’s locksmith', 'A poacher who joined the gang'],
  Caverns: ['Hunters who wintered in the caves', 'Smugglers who knew the caves'],
  Chaos: ['Nobody: it was there one morning', 'A prophet, working from a dream'],
  Cult: ['Initiates, as a test of obedience', 'The cult’s doorkeeper'],
  Demonic: ['A summoner, against his own guest', 'An imp with a century to fill'],
  Divine: ['A saint’s jealous followers', 'Pilgrims under a vow'],
  Dwarven: ['A dwarven guild, whose mark is on it', 'The hold’s last warden'],
  Fungus: ['Mushroom farmers, against thieves', 'A hermit, before the spores took him'],
  Gate: ['The gate’s wardens', 'Something that came through, and means to go back'],
  Mines: ['Miners, against claim jumpers', 'The mine’s paymaster'],
  Monsters: ['A captive tinker, under threat', 'The monsters, copying one that caught them'],
  Nest: ['Egg thieves, to slow the chase', 'Villagers, to keep the brood in'],
  Prison: ['The gaolers, against escapes', 'A prisoner, in return for a window'],
  Religion: ['Lay brothers, after a robbery', 'The faith’s inquisitors'],
  Temple: ['The temple’s treasurer', 'The priests, to keep the laity out'],
  Tomb: ['The tomb’s architect, who lies nearby', 'The heirs, who had robbed it first'],
  Volcanic: ['Smiths who worked the mountain’s heat', 'Sulphur diggers, against rivals'],
};
