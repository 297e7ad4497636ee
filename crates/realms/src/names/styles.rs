//! The sounds of each style of name. None is a real language.

use seastack_terrain::Biome;

/// A family of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Short and hard, for cold coasts.
    Fjord,
    /// Long vowels and doubled consonants, for the northern forest.
    Taiga,
    /// Homely, for farmland and woods.
    Shire,
    /// Soft and breathy, for wet hills.
    Glen,
    /// Rich in clusters, for plains and marshes.
    Plain,
    /// Open and flowing, for warm, dry coasts.
    Riviera,
    /// Guttural, for the grass and the cold desert.
    Steppe,
    /// Dry and aspirate, for the desert.
    Dune,
    /// Drumming, for the savanna.
    Savanna,
    /// Few consonants and many vowels, for the tropics.
    Lagoon,
    /// Soft and nasal, for vineyards and mild woods.
    Vale,
    /// Heavy and compound, for inland forest.
    March,
    /// Bright and classical, for dry, sunny shores.
    Isles,
    /// Even, open syllables, for warm, wet hills.
    Jade,
    /// Long and rolling, for hot river plains.
    Monsoon,
    /// Crisp, with three vowels, for high, dry land.
    Sierra,
    /// Low and clipped, for the ice and the tundra.
    Floe,
    /// That of any culture which is learnt from examples.
    Own,
}

/// Lists with a space between items, where `-` is nothing at all.
pub(super) struct Tongue {
    /// What a name starts with.
    pub starts: &'static str,
    pub vowels: &'static str,
    /// What stands between two vowels.
    pub middles: &'static str,
    /// What stands before an ending that starts with a consonant.
    pub closes: &'static str,
    pub towns: &'static str,
    pub countries: &'static str,
    pub waters: &'static str,
    pub heights: &'static str,
    /// The share of stems that have two syllables and not one.
    pub long_share: f64,
}

impl Style {
    /// Every style that needs no examples.
    pub const ALL: &[Self] = &[
        Self::Fjord,
        Self::Taiga,
        Self::Shire,
        Self::Glen,
        Self::Plain,
        Self::Riviera,
        Self::Steppe,
        Self::Dune,
        Self::Savanna,
        Self::Lagoon,
        Self::Vale,
        Self::March,
        Self::Isles,
        Self::Jade,
        Self::Monsoon,
        Self::Sierra,
        Self::Floe,
    ];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fjord => "fjord",
            Self::Taiga => "taiga",
            Self::Shire => "shire",
            Self::Glen => "glen",
            Self::Plain => "plain",
            Self::Riviera => "riviera",
            Self::Steppe => "steppe",
            Self::Dune => "dune",
            Self::Savanna => "savanna",
            Self::Lagoon => "lagoon",
            Self::Vale => "vale",
            Self::March => "march",
            Self::Isles => "isles",
            Self::Jade => "jade",
            Self::Monsoon => "monsoon",
            Self::Sierra => "sierra",
            Self::Floe => "floe",
            Self::Own => "own",
        }
    }

    /// The biomes that it is at home in, and its coldest and warmest yearly mean in °C.
    pub(super) fn home(self) -> (&'static [Biome], [f64; 2]) {
        use Biome::*;
        const ANY: f64 = f64::INFINITY;
        match self {
            Self::Floe => (&[Glacier, Tundra, ColdDesert], [-ANY, -1.0]),
            Self::Fjord => (
                &[Glacier, Tundra, Taiga, TemperateForest, TemperateRainforest],
                [-ANY, 9.0],
            ),
            Self::Taiga => (&[Glacier, Tundra, Taiga, Wetland, Grassland], [-ANY, 6.0]),
            Self::Shire | Self::Own => (&[TemperateForest, Grassland, Wetland], [5.0, 15.0]),
            Self::Glen => (&[TemperateForest, TemperateRainforest, Taiga], [2.0, 13.0]),
            Self::Plain => (
                &[TemperateForest, Grassland, Steppe, Wetland, Taiga],
                [1.0, 13.0],
            ),
            Self::March => (
                &[TemperateForest, Grassland, TemperateRainforest],
                [4.0, 13.0],
            ),
            Self::Vale => (&[TemperateForest, Grassland, Wetland], [8.0, 17.0]),
            Self::Riviera => (
                &[Shrubland, Grassland, TemperateForest, SeasonalForest],
                [11.0, 21.0],
            ),
            Self::Isles => (&[Shrubland, Grassland, TemperateForest], [11.0, 21.0]),
            Self::Jade => (
                &[TemperateForest, TemperateRainforest, SeasonalForest],
                [9.0, 21.0],
            ),
            Self::Steppe => (&[Steppe, ColdDesert, Grassland, Desert], [-4.0, 16.0]),
            Self::Sierra => (
                &[Steppe, ColdDesert, Shrubland, Grassland, Desert],
                [4.0, 22.0],
            ),
            Self::Dune => (&[Desert, ColdDesert, Shrubland, Savanna], [11.0, ANY]),
            Self::Savanna => (
                &[Savanna, SeasonalForest, Rainforest, Shrubland],
                [18.0, ANY],
            ),
            Self::Monsoon => (
                &[SeasonalForest, Savanna, Rainforest, Wetland, Shrubland],
                [17.0, ANY],
            ),
            Self::Lagoon => (&[Rainforest, SeasonalForest], [19.0, ANY]),
        }
    }

    pub(super) fn tongue(self) -> Tongue {
        match self {
            Self::Fjord => Tongue {
                starts: "sk h v t br g r s n f st hv k tr sv gr b -",
                vowels: "a o e i a o u ei",
                middles: "ld rn nd v g r l rv st ng rk lm",
                closes: "r l n rs ls m s rn ld g",
                towns: "vik stad nes by holm dal sund heim vang berg",
                countries: "mark land heim gard rike und",
                waters: "a en elv vatn ra sa",
                heights: "fjell tind horn egg",
                long_share: 0.05,
            },
            Self::Taiga => Tongue {
                starts: "k h t s v l p r j m n -",
                vowels: "a u i o e aa uo ai",
                middles: "kk ll rv nt lm v r s tt hm rk n",
                closes: "- - n r l s",
                towns: "la nen koski niemi salo vaara lahti isto ikka anta",
                countries: "maa enia la inu ola ari",
                waters: "joki ari ma anka vesi",
                heights: "tunturi selka ava ro",
                long_share: 0.3,
            },
            Self::Shire | Self::Own => Tongue {
                starts: "w b h th m br st c l r wh d f gr sh -",
                vowels: "a e o i a e ea u",
                middles: "nd ld rl st tt v nw dd rr lb nst ll",
                closes: "n l r m ck x d rn ld s",
                towns: "ton ford wick ham bury ley stow field ington worth combe",
                countries: "shire mere wold march land ia ney",
                waters: "ent er well bourne ey on",
                heights: "fell tor down ridge",
                long_share: 0.05,
            },
            Self::Glen => Tongue {
                starts: "c d gl br ll t m k gw dr f str r -",
                vowels: "a e i o ai ae y u",
                middles: "nn rr l v ch nv dr th lw r n rw",
                closes: "n l r th m rn",
                towns: "more ach wyn loch dun an och mory iel vane",
                countries: "edd ain ion och wys ria",
                waters: "wy on dee ar y",
                heights: "ben orm aig drum",
                long_share: 0.12,
            },
            Self::Plain => Tongue {
                starts: "v z br kr m d sl r b gr st l p tr",
                vowels: "o e a i o e u",
                middles: "r l sn v zn d br sh st n lk",
                closes: "r l s v n z -",
                towns: "ov grad itsa sk ets ovo in pol mir ava",
                countries: "avia ia esia ina ovia any",
                waters: "na ava va itsa ra",
                heights: "gora aty ar nik",
                long_share: 0.2,
            },
            Self::Riviera => Tongue {
                starts: "v c m s l t p b r f tr c - -",
                vowels: "a e o i a e",
                middles: "l r nt ss v ll rr nc st m ld n",
                closes: "r l n s -",
                towns: "ona ano ella ento ino era monte ara ezza oli",
                countries: "ia ania oria ena ura esia",
                waters: "o one ia era io",
                heights: "ini erra ale ante",
                long_share: 0.25,
            },
            Self::Steppe => Tongue {
                starts: "k t b kh s ch y d z - t k",
                vowels: "a u o a i e",
                middles: "r lt rg sh y ng z rkh d l",
                closes: "r l n sh z k",
                towns: "kent tau gan bek uk balik tash ur dai khot",
                countries: "stan ai ghar un tai ut",
                waters: "su gol ys darya un",
                heights: "tau dag ur khan",
                long_share: 0.25,
            },
            Self::Dune => Tongue {
                starts: "q z h m s kh sh d j n b r -",
                vowels: "a a i u a ai",
                middles: "r z hr sh l d m f br sr dh",
                closes: "r l h s z m",
                towns: "abad ah un ir ara at im iya esh dar",
                countries: "an ir ara istan az ud",
                waters: "ir at ab an rud",
                heights: "ar kuh al az",
                long_share: 0.3,
            },
            Self::Savanna => Tongue {
                starts: "m k b z t ny mb d s l w ng",
                vowels: "a u o e i a",
                middles: "mb ng l nd r z k w nj s b",
                closes: "- - - m n",
                towns: "ala ongo embe ura ele oro asa ika ezi uma",
                countries: "anda esi ali ongo wana ara",
                waters: "ezi ue opo ana ila",
                heights: "aro ori enge ulu",
                long_share: 0.35,
            },
            Self::Lagoon => Tongue {
                starts: "k h m t l n p w r f - -",
                vowels: "a a o u i e ai au",
                middles: "k l n h m p r t ng v",
                closes: "-",
                towns: "nui loa ki hua moa lani roa iti pua tea",
                countries: "nua roa iki ao lea tu",
                waters: "wai lua ko ri na",
                heights: "mauna kea rangi pu",
                long_share: 0.55,
            },
            Self::Vale => Tongue {
                starts: "b ch m v l s r c fl br t -",
                vowels: "a e o au i ou",
                middles: "v r l ss nt rm ll nc rv",
                closes: "r l n m s -",
                towns: "ville court mont ac ay eux ange erre elle ignan",
                countries: "ogne aine ence anie oux ois",
                waters: "onne ance elle ere ise",
                heights: "mont aret ors ise",
                long_share: 0.12,
            },
            Self::March => Tongue {
                starts: "w h b r l k st gr fr d -",
                vowels: "a e ei o au i",
                middles: "ld nd ss rn tt mm lz",
                closes: "n l r ls rn ns",
                towns: "burg bach dorf stein feld au ingen hausen bruck thal",
                countries: "gau mark ingia land enz ien",
                waters: "ach er itz au",
                heights: "wald kamm stein",
                long_share: 0.05,
            },
            Self::Isles => Tongue {
                starts: "th k p m l n d ph s - -",
                vowels: "a e i o a y",
                middles: "r l n th ss k nth nd m",
                closes: "r l n s -",
                towns: "os polis ia ene ion ara ikos essa andros",
                countries: "ia is onia ora ike aia",
                waters: "os eus ios issa",
                heights: "os ion ara",
                long_share: 0.3,
            },
            Self::Jade => Tongue {
                starts: "k s t n h m y sh -",
                vowels: "a i o u a e",
                middles: "k s t n m r z g",
                closes: "- - - n",
                towns: "saki moto hama zawa mura oka shiro no hara",
                countries: "shu kuni mi ra to sato",
                waters: "gawa se mizu",
                heights: "yama dake mine",
                long_share: 0.65,
            },
            Self::Monsoon => Tongue {
                starts: "k r s v m ch j p d bh -",
                vowels: "a a i u e",
                middles: "nd r l v sh m nt dh",
                closes: "r n l m -",
                towns: "pur garh nagar kot vati ana oli patam",
                countries: "desh ara anga ala ika avar",
                waters: "vati ari ada ini",
                heights: "giri achal adri",
                long_share: 0.3,
            },
            Self::Sierra => Tongue {
                starts: "k ch p t w y s h -",
                vowels: "a i u a",
                middles: "nk r ll y ch m sk",
                closes: "- - n r s",
                towns: "marka pampa tambo wasi pata kancha aya",
                countries: "suyu aya anka ima ari",
                waters: "mayu yaku pura",
                heights: "urku rasu ani",
                long_share: 0.45,
            },
            Self::Floe => Tongue {
                starts: "k q n s t m - -",
                vowels: "a i u aa",
                middles: "v n ng m ss ll t",
                closes: "- r k l",
                towns: "vik tuq sivik aq miut luk issat",
                countries: "nuna vut ivik aat miut",
                waters: "kuuk tasiq uk",
                heights: "qaq alik aat",
                long_share: 0.5,
            },
        }
    }
}
