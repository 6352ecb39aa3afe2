// What hoards are made of. Every figure is in gold pieces.

/** By the worth of one stone. */
export const GEMS: readonly { worth: number; names: readonly string[] }[] = [
  { worth: 2, names: ['Amber bead', 'Seed pearl', 'Chip of rose quartz', 'Jet button'] },
  { worth: 10, names: ['Banded agate', 'Thumb of malachite', 'Smoky quartz', 'Rough turquoise'] },
  { worth: 25, names: ['Carnelian', 'Bloodstone', 'Crooked river pearl', 'Milky moonstone'] },
  { worth: 50, names: ['Garnet', 'Amber with a gnat in it', 'Amethyst', 'Red coral twig'] },
  { worth: 100, names: ['Apple-green jade', 'Honey topaz', 'Teardrop pearl', 'Tourmaline'] },
  { worth: 250, names: ['Aquamarine', 'Black pearl', 'Flawed emerald', 'Cat’s-eye'] },
  { worth: 500, names: ['Fire opal', 'Cornflower sapphire', 'Uncut diamond'] },
  { worth: 1000, names: ['Square-cut emerald', 'Star sapphire', 'Blood ruby'] },
  { worth: 5000, names: ['Walnut-sized diamond', 'Ruby graven with a king’s face'] },
];

/** Each can be carried out by one person, and is worth from `least` to `most`. */
export const GEAR: readonly { least: number; most: number; names: readonly string[] }[] = [
  {
    least: 1,
    most: 9,
    names: [
      'Pewter flask, still sloshing',
      'Pair of loaded bone dice',
      'Brass candle snuffer',
      'Horn cup with a tin rim',
      'Packet of steel needles',
      'Copper bracelet gone green',
      'Whistle carved as a wren',
      'Cake of violet soap',
    ],
  },
  {
    least: 10,
    most: 39,
    names: [
      'Silver thimble',
      'Tortoiseshell comb',
      'Tin of peppercorns',
      'Spectacles in a sharkskin case',
      'Merchant’s folding scales',
      'Locket holding a milk tooth',
      'Fox-fur mittens',
      'Sealed bottle of plum brandy',
      'Dagger with an antler grip',
      'Silver spurs, one bent',
    ],
  },
  {
    least: 40,
    most: 149,
    names: [
      'Surgeon’s tools in a calfskin roll',
      'Silver salt cellar shaped like a ship',
      'Bolt of sea-green silk',
      'Signet ring with the crest filed off',
      'Jar of saffron, sealed with wax',
      'Ivory flute',
      'Hunting horn banded in silver',
      'Herbal with painted plates',
      'Enamelled belt of linked hounds',
      'Hand mirror backed with pearl shell',
    ],
  },
  {
    least: 150,
    most: 599,
    names: [
      'Brass astrolabe set for strange stars',
      'Gold torc with ram’s-head ends',
      'Chess set of jet and walrus ivory',
      'Ermine cape with a mended hole',
      'Gilt chalice, dented by teeth',
      'Parade helm with silver wings',
      'Crystal vial of attar of roses',
      'Spyglass bound in white leather',
      'Mayor’s chain from a drowned town',
      'Rolled tapestry of a boar hunt',
    ],
  },
  {
    least: 600,
    most: 2499,
    names: [
      'Clockwork linnet in a gold cage',
      'Death mask of beaten gold',
      'Book of hours in a jewelled cover',
      'Sabre in a jade scabbard',
      'Reliquary shaped like a hand',
      'Bridal veil sewn with pearls',
      'Rock-crystal ewer',
      'Atlas of coasts that nobody knows',
    ],
  },
  {
    least: 2500,
    most: 12_000,
    names: [
      'Child’s crown set with sapphires',
      'Gold orrery with seven moons',
      'Sceptre of narwhal ivory',
      'Emerald collar made for a leopard',
      'Platinum idol with its eyes shut',
      'Coronation robe of cloth of gold',
    ],
  },
];
