//! Makes names that can be said, belong together and never repeat.

use std::collections::BTreeSet;
use std::sync::Arc;

use seastack_procgen::Stream;
use seastack_terrain::Seed;

use super::Style;
use super::examples::Examples;
use crate::RealmsError;
use crate::design::folded;

/// Parts of obscenities and slurs, chiefly English, in ROT13 so that nobody has to read them.
const OBSCENITIES: &str = "\
    nany nahf nefr nff onfgneq ovgpu obyybpx obare obbo ohttre ohgg puvax pyvg pbpx pbba penc phz \
    phag qntb qnza qvpx qvyqb qlxr snt snaal sneg shpx shx shp tbbx uvgyre ubzb wnc wvm xvxr xhag \
    xbx zreq zvys anmv arteb avt avcc betl cnxv crqb cravf cvff cbbc cbea cevpx chor chff chgn encr \
    encvfg ergneq fpebg frzra frk fung fuvg fynt fyhg fcrez fcvp fchax gvg gheq gjng intva ihyin \
    jnax juber jbc xnxn pnpn svpx sbgm uher xhejn pnmm chgr chgb chgh pbab phpx snpx srpx";
/// Parts of words that would make a reader of English laugh at a name.
const UNFORTUNATE: &str = "\
    bald barf beria bimbo bong booz brat bum burp cann condom coward crotch cun daft dead dirt dolt dong dork drool \
    drunk dull dumb dump dung fatt filth flab fool groin gross gunk harlot horny idiot kink leper lice loser \
    lous mafia moist moron muck nast nerd nipp nude pant pee pimp poo prat puke punk puss rect scab scam scrap scum \
    sewer sick slap slime slob slop slug slum smell smut snot spam spew spit stab stink stup suck tard testi thong \
    thug toilet tosser tramp trash ugl urin vomit wart wee wimp worm";
/// The fewest examples from which a culture is learnt.
const LEAST_EXAMPLES: usize = 5;
/// After this many names that are taken or banned, the next has another syllable.
const TRIES_FOR_LENGTH: u32 = 8;
/// Names of eight syllables are too many to run out, so by now only banned words are in the way.
const MOST_TRIES: u32 = 4000;
const MOST_SYLLABLES: u32 = 8;
/// No own name is longer, in characters.
const LONGEST_NAME: usize = 100;

/// What a name is of. Each has endings of its own.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Town,
    Country,
    Water,
    Heights,
}

/// One people's way with a [`Style`]: the sounds and endings that it favours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Culture {
    style: Style,
    /// Each list of the style, commonest first.
    sounds: [Vec<&'static str>; 4],
    endings: [Vec<&'static str>; 4],
    /// These take the place of the lists.
    examples: Option<Arc<Examples>>,
}

impl Culture {
    /// A dialect of `style`.
    pub fn new(seed: Seed, style: Style) -> Self {
        let mut draws = seed.stream("dialect");
        let mut favour = |list: &'static str| {
            let mut items: Vec<&str> = list.split(' ').map(|item| item.trim_matches('-')).collect();
            draws.shuffle(&mut items);
            items.truncate((3 * items.len()).div_ceil(4));
            items
        };
        let tongue = style.tongue();
        Self {
            style,
            examples: None,
            sounds: [tongue.starts, tongue.vowels, tongue.middles, tongue.closes].map(&mut favour),
            endings: [
                tongue.towns,
                tongue.countries,
                tongue.waters,
                tongue.heights,
            ]
            .map(&mut favour),
        }
    }

    /// A culture whose names sound like `examples`, and are none of them.
    ///
    /// ```
    /// use seastack_realms::{Culture, Namer, Seed};
    ///
    /// let examples = ["Lothien", "Ariandel", "Thalion", "Eriador", "Mithlond", "Anorien"];
    /// let elves = Culture::from_examples(&examples.map(String::from))?;
    /// let name = Namer::default().name(Seed::new(7), &elves)?;
    /// assert!(!examples.contains(&name.as_str()));
    /// # Ok::<(), seastack_realms::RealmsError>(())
    /// ```
    #[doc(alias = "Markov")]
    pub fn from_examples(examples: &[String]) -> Result<Self, RealmsError> {
        let words = examples
            .iter()
            .map(|example| fold(example))
            .collect::<Result<BTreeSet<_>, _>>()?;
        if words.len() < LEAST_EXAMPLES {
            return Err(bad(
                &examples.join(", "),
                "is too few examples; give at least 5 that differ, and 20 if you can",
            ));
        }
        Ok(Self {
            examples: Some(Arc::new(Examples::new(words))),
            ..Self::new(Seed::new(0), Style::Own)
        })
    }

    pub(super) fn style(&self) -> Style {
        self.style
    }

    /// A stem of `syllables` and an ending, in small letters. Vowels and consonants alternate.
    fn word(&self, draws: &mut Stream, subject: Subject, syllables: u32) -> String {
        let mut pick = |items: &[&'static str]| {
            let (first, second) = (draws.unit(), draws.unit());
            items[(first * (0.35 + 0.65 * second) * items.len() as f64) as usize]
        };
        let [starts, vowels, middles, closes] = &self.sounds;
        let ending = pick(&self.endings[subject as usize]);
        let mut word = [pick(starts), pick(vowels)].concat();
        for _ in 1..syllables {
            word.extend([pick(middles), pick(vowels)]);
        }
        let joint = if ending.starts_with(is_vowel) {
            middles
        } else {
            closes
        };
        word.extend([pick(joint), ending]);
        word
    }
}

fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

/// No four consonants or three vowels in a row, no letter thrice, and no stutter.
fn is_easy(word: &str) -> bool {
    let letters = word.as_bytes();
    // An `h` joins the letter before it into one sound.
    let sounds: Vec<bool> = word
        .chars()
        .filter(|&letter| letter != 'h')
        .map(is_vowel)
        .collect();
    let is_echo = |run: &[u8]| run[..2] == run[run.len() - 2..];
    let is_lisp = |run: &[u8]| b"lr".contains(&run[0]) && run[0] == run[2];
    letters.len() > 3
        && !letters.windows(3).any(is_lisp)
        && !(4..=6).any(|span| letters.windows(span).any(is_echo))
        && !sounds.windows(4).any(|run| run == [false; 4])
        && !sounds.windows(3).any(|run| run == [true; 3])
        && !letters
            .windows(3)
            .any(|run| run[0] == run[1] && (run[1] == run[2] || run[2] == b'h'))
}

/// Makes names, and remembers them so that none comes twice in any letter case.
///
/// ```
/// use seastack_realms::{Culture, Namer, Seed, Style};
///
/// let seed = Seed::new(7);
/// let northerners = Culture::new(seed, Style::Fjord);
/// let mut namer = Namer::default();
/// namer.ban("vik")?;
/// let (first, second) = (namer.name(seed, &northerners)?, namer.name(seed, &northerners)?);
/// assert!(first != second && !first.contains("vik"));
/// # Ok::<(), seastack_realms::RealmsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Namer {
    /// Both in small letters.
    taken: BTreeSet<String>,
    banned: BTreeSet<String>,
    /// In bytes.
    longest_banned: usize,
}

impl Default for Namer {
    /// A namer that shuns common obscenities.
    fn default() -> Self {
        let turn = |letter: u8| char::from(b'a' + (letter - b'a' + 13) % 26);
        let obscene = OBSCENITIES
            .split(' ')
            .map(|word| word.bytes().map(turn).collect());
        let banned: BTreeSet<String> = obscene
            .chain(UNFORTUNATE.split(' ').map(String::from))
            .collect();
        Self {
            taken: BTreeSet::new(),
            longest_banned: banned.iter().map(String::len).max().unwrap_or(0),
            banned,
        }
    }
}

impl Namer {
    /// Keeps `word` out of every later name, in any letter case.
    pub fn ban(&mut self, word: &str) -> Result<(), RealmsError> {
        let folded = fold(word)?;
        self.longest_banned = self.longest_banned.max(folded.len());
        self.banned.insert(folded);
        Ok(())
    }

    /// Marks a name of your own as taken.
    pub fn reserve(&mut self, name: &str) -> Result<(), RealmsError> {
        if self.taken.insert(fold(name)?) {
            return Ok(());
        }
        Err(bad(
            name,
            "is given twice; names must differ by more than letter case",
        ))
    }

    /// A new name for a place. Names grow longer as the short ones run out.
    pub fn name(&mut self, seed: Seed, culture: &Culture) -> Result<String, RealmsError> {
        self.make(
            seed.index(self.taken.len() as u64),
            culture,
            Subject::Town,
            ["", ""],
        )
    }

    /// A new name with fixed words `before` and `after` it, which are left out if they are banned.
    pub(super) fn make(
        &mut self,
        seed: Seed,
        culture: &Culture,
        subject: Subject,
        [before, after]: [&str; 2],
    ) -> Result<String, RealmsError> {
        let is_title_banned = [before, after]
            .iter()
            .any(|words| self.is_banned(&words.to_lowercase()));
        let [before, after] = if is_title_banned {
            ["", ""]
        } else {
            [before, after]
        };
        let mut draws = seed.stream("name");
        let long_share = match subject {
            Subject::Town | Subject::Water => culture.style.tongue().long_share,
            Subject::Country | Subject::Heights => 0.4 * culture.style.tongue().long_share,
        };
        let shortest = 1 + u32::from(draws.chance(long_share));
        for attempt in 0..MOST_TRIES {
            let syllables = shortest + attempt / TRIES_FOR_LENGTH % MOST_SYLLABLES;
            let word = match &culture.examples {
                Some(examples) => examples.word(&mut draws, attempt),
                None => {
                    Some(culture.word(&mut draws, subject, syllables)).filter(|word| is_easy(word))
                }
            };
            let Some(word) = word.filter(|word| !self.taken.contains(word)) else {
                continue;
            };
            let name = [before, &capitalised(&word), after].concat();
            let folded = name.to_lowercase();
            if !self.is_banned(&folded) && self.taken.insert(folded) {
                self.taken.insert(word);
                return Ok(name);
            }
        }
        Err(RealmsError::NoNameLeft(culture.style.name()))
    }

    fn is_banned(&self, text: &str) -> bool {
        (0..text.len()).any(|start| {
            let last = text.len().min(start + self.longest_banned);
            (start + 1..=last).any(|end| {
                text.get(start..end)
                    .is_some_and(|part| self.banned.contains(part))
            })
        })
    }
}

/// `word` with a capital at the start of each of its parts.
fn capitalised(word: &str) -> String {
    let part = |part: &str| {
        let mut letters = part.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect::<String>()
    };
    word.trim().split_inclusive([' ', '-']).map(part).collect()
}

fn bad(text: &str, problem: &'static str) -> RealmsError {
    let text = text.chars().take(LONGEST_NAME).collect();
    RealmsError::BadName { text, problem }
}

fn fold(text: &str) -> Result<String, RealmsError> {
    match text.trim() {
        "" => Err(bad(text, "is empty; write a word, or leave it out")),
        text if text.chars().count() > LONGEST_NAME => {
            Err(bad(text, "is too long; use at most 100 characters"))
        }
        text if text.contains(char::is_control) => Err(bad(
            text,
            "holds a tab, line break or other control character; remove it",
        )),
        text if text.contains(char::REPLACEMENT_CHARACTER) => Err(bad(
            text,
            "has lost a letter to its encoding; save the file as UTF-8",
        )),
        text => Ok(folded(text)),
    }
}
