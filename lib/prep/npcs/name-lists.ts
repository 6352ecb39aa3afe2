/** Names that sound as if they come from one place. */
export interface Tongue {
  given: string[];
  family: string[];
}

function tongue(given: string, family: string): Tongue {
  const words = (list: string): string[] => list.trim().split(/\s+/);
  return { given: words(given), family: words(family) };
}

/** Each name can be said aloud at first sight, and suits no one trade or station. */
export const TONGUES: readonly Tongue[] = [
  // Hedge and market town.
  tongue(
    `Abner Bettany Colley Dorcas Edwy Fenna Gamel Hepsie Ibbot Jory Kezia Lettice Mungo Nance
     Osric Perrin Quenby Rafe Sukey Tolly Ursel Verity Wystan Yardley`,
    `Applegarth Brack Cobbold Dimmock Elderkin Furlong Gosling Hallow Inchley Larkin Mudge
     Nettleship Oddy Pargeter Rudd Sallow Thackray Wicken`,
  ),
  // Fjord and fell.
  tongue(
    `Arnvid Bodil Dagny Eskil Frode Gunvor Halla Ingvar Jorunn Ketil Liv Magnhild Njal Oddny
     Ragna Sunniva Torvald Ulla Vigdis Yngve Brand Estrid Solvei Hakon`,
    `Askvik Brekke Dalgard Eldvang Fossum Grimsal Hovden Isbrand Kolstad Lyngmo Myrvold Nesheim
     Rimstad Skarre Tangen Ulvang Varde Ytterby`,
  ),
  // Warm harbours.
  tongue(
    `Amaro Benicia Calisto Delfina Evaristo Fiamma Gaspare Ilaria Jacinta Leandro Marisol Nuncio
     Ottavia Paloma Quirino Rosalba Silvano Tullia Ugo Vittoria Zelia Baldo Cosima Nerea`,
    `Albarello Bracamar Corvino Dalmasso Escalda Farrago Galeano Lucerna Maravel Navarete
     Olivane Pellicano Quintal Rovere Salinar Tormenta Valdoro Zafferan`,
  ),
  // Birch forest and river.
  tongue(
    `Anzhel Bozena Casimir Dobra Evgen Fedosia Gavril Ilka Jarek Kveta Lubor Milena Nadya Ostap
     Petrik Radko Stanka Tihomir Ulyana Vesna Yarina Zdenko Bogna Mirko`,
    `Berezin Chernak Dubrava Gorlitz Holubek Jezerin Kalinka Lisko Morozan Novik Orlik Pchelar
     Rybak Sokolin Trava Vrana Yavor Zimorod`,
  ),
  // Caravan road.
  tongue(
    `Anahit Bahram Dilara Esfand Farida Golnar Hamid Idris Jamila Kaveh Laleh Mazin Nasrin Omid
     Parviz Rashida Samira Tahmin Yasmin Zubin Darya Nadim Soraya Firuz`,
    `Abrishan Baharlu Darvazi Fanous Golestan Hamdani Jeyhun Karvani Lajvard Marjani Nakhoda
     Parandeh Rahban Sarabi Shabnam Tabari Yaghut Zarrin`,
  ),
  // Grassland and great river.
  tongue(
    `Abeni Bakari Chiamo Dayo Ekundi Femi Gamba Halima Imani Jelani Kesi Lumo Makena Nuru Obafe
     Pendo Rudo Sefu Tendai Uzoma Wanjira Yewande Zuberi Amadou`,
    `Adeyo Bandele Chikore Dumisa Ekwere Falade Gatimu Kambale Lusala Mandara Ndoro Okonde
     Rukuni Sankare Tembo Umbeka Wekesa Zamani`,
  ),
  // Rain and standing stones.
  tongue(
    `Aled Briallen Cadoc Delyth Emrys Fintan Gethin Hedra Idwal Jowan Kerra Lowri Morwen Nessa
     Oran Pasco Rhoswen Sorley Tegan Una Wenna Ysella Bran Elowen`,
    `Angove Bodrugan Carlyon Dunmorrow Glasney Hendra Keast Lanyon Maddern Nancarrow Penhallow
     Quill Roskilly Skewes Trevanion Uren Vosper Wynne`,
  ),
  // High passes and steppe.
  tongue(
    `Altan Bayar Chimeg Dorje Erdene Gerel Jargal Kunsang Lhamo Mergen Norbu Oyuna Pema Rinzen
     Saran Temur Ulagan Yeshe Zaya Batu Dechen Nomin Tashi Sonam`,
    `Arslan Burged Chuluun Delger Ganzor Jigme Khasar Lungta Munkh Nuur Orkhon Salkhi Shonkor
     Tengis Tsering Uulan Yalgun Zambar`,
  ),
  // Monsoon coast.
  tongue(
    `Anjali Bhanu Chandra Devika Eshan Gauri Harsha Indira Jayant Kavita Lalit Meera Nilam Ojas
     Padma Rohan Savitri Tarun Uma Vasant Yamini Ketaki Madhav Ishani`,
    `Ambekar Bhandar Chitale Deshvar Gandhar Haldar Jalvani Kesari Lohar Malkani Nagvel Pattani
     Rangrez Sagaram Talvar Udayan Varsha Zaveri`,
  ),
  // Under the mountain.
  tongue(
    `Azgra Brunka Dorrim Ebrek Frakka Grumme Hurda Irgan Jodrak Korra Lodda Murgo Norrik Orsk
     Ruvka Skorri Thrudda Urmak Vondra Yurrok Zagna Bekkum Dagga Hobrek`,
    `Ashlode Blackseam Coldrivet Deepdrum Emberpit Flintlock Greyvein Halfanvil Ironmoss
     Kilnwarden Leadfoot Mattock Oreling Pitprop Slagburn Tinwhistle Underbell Wedge`,
  ),
  // The old woods.
  tongue(
    `Aelith Caelis Dathiel Elyse Faelan Galenne Hyrielle Ithren Liriel Maevis Naeven Oriel
     Phaeris Quessa Rhiael Sylvane Thessaly Ulien Vaelis Wrenna Ylvie Zephrin Isaure Lioren`,
    `Alderlight Briarwane Dewfall Evenmere Fernhush Gloaming Hazelrime Ivywhist Lindenfar
     Mothwing Ninebark Owlsleep Rainmantle Sedgewater Thornlull Vetch Willowash Yewshade`,
  ),
];
