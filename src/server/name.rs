//! Players' names.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, Emoji, ExtendedPictographic, GeneralCategory, Script},
};
use parlor_games::phrase;
use parlor_protocol::Problem;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

const MOST_CHARACTERS: usize = 20;
/// Enough for the longest emoji, and too few for a tower of accents.
const MOST_CODE_POINTS_PER_CHARACTER: usize = 12;

/// A name that is fit to show: trimmed, normalised, short and wholly visible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// # Errors
    /// With what the player should change.
    pub fn parse(typed: &str) -> Result<Name, Problem> {
        let refuse = |message, phrase| Err(Problem::new(400, "bad_name", message).worded(phrase));
        let normal: String = without_stray_marks(typed).trim().nfc().collect();
        let words: Vec<_> = normal.split(|c| category(c) == GeneralCategory::SpaceSeparator).collect();
        let name = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let too_tall = |character: &str| character.chars().count() > MOST_CODE_POINTS_PER_CHARACTER;
        if name.is_empty() {
            refuse("Type a name first.", phrase!("refusal-name-empty"))
        } else if name.graphemes(true).count() > MOST_CHARACTERS || name.graphemes(true).any(too_tall) {
            refuse("A name can have 20 characters at most.", phrase!("refusal-name-too-long", most = MOST_CHARACTERS))
        } else if !is_wholly_visible(&name) {
            refuse(
                "A name cannot have control, invisible or direction-changing characters.",
                phrase!("refusal-name-invisible"),
            )
        } else {
            Ok(Name(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Without what comes unseen with copied text: marks of direction, and an emoji's selector after what is no emoji.
fn without_stray_marks(typed: &str) -> String {
    let mut kept = String::new();
    for c in typed.chars() {
        let is_stray = match c {
            '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202D}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' => {
                true
            }
            '\u{FE0E}' | '\u{FE0F}' => !kept.chars().next_back().is_some_and(|base| shapes(c, base)),
            _ => false,
        };
        kept.extend((!is_stray).then_some(c));
    }
    kept
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn is_ignorable(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn is_wholly_visible(name: &str) -> bool {
    const BRAILLE_BLANK: char = '\u{2800}';
    let mut base = None;
    name.chars().all(|c| {
        use GeneralCategory::*;
        if is_ignorable(c) {
            return base.is_some_and(|base| shapes(c, base));
        }
        if !matches!(category(c), NonspacingMark | EnclosingMark) {
            base = Some(c);
        }
        c != BRAILLE_BLANK && !matches!(category(c), Control | Format | LineSeparator | ParagraphSeparator | PrivateUse)
    })
}

/// Whether an invisible character is one that emoji or a script need after `base`.
fn shapes(invisible: char, base: char) -> bool {
    let pictograph = CodePointSetData::new::<ExtendedPictographic>().contains(base);
    let emoji = CodePointSetData::new::<Emoji>().contains(base);
    let script = CodePointMapData::<Script>::new().get(base);
    let joining_script =
        ![Script::Latin, Script::Greek, Script::Cyrillic, Script::Han, Script::Common].contains(&script);
    match invisible {
        '\u{200C}' => joining_script,
        '\u{200D}' => joining_script || pictograph || (emoji && !base.is_ascii()),
        '\u{FE0E}' | '\u{FE0F}' => emoji,
        '\u{180B}'..='\u{180F}' => script == Script::Mongolian,
        '\u{E0020}'..='\u{E007F}' => base == '\u{1F3F4}',
        '\u{E0100}'..='\u{E01EF}' => script == Script::Han,
        _ => false,
    }
}

/// What a name looks like, for telling whether two could be mistaken for each other.
#[derive(Clone, Debug)]
pub struct Likeness {
    skeletons: [String; 2],
    /// For a name in the plain Latin alphabet, which its readers know too well to take "rn" for "m".
    plain: Option<[String; 2]>,
}

impl Likeness {
    pub fn of(name: &str) -> Likeness {
        let fold = |text: &str| text.to_uppercase().to_lowercase();
        let shape = |text: &str| skeleton(text).collect::<String>();
        let visible: String = name.nfkc().filter(|&c| !is_ignorable(c)).collect();
        let is_plain = visible.nfd().all(|c| c.is_ascii() || category(c) == GeneralCategory::NonspacingMark);
        Likeness {
            // Both orders are needed: "Ian" is "ian" by case, and "lan" by shape.
            skeletons: [shape(&fold(&visible)), shape(&fold(&shape(&visible)))],
            plain: is_plain.then(|| {
                [fold(&visible.replace('0', "o").replace(['1', '|'], "l")), visible.replace(['I', '1', '|'], "l")]
            }),
        }
    }

    pub fn resembles(&self, other: &Likeness) -> bool {
        let (own, theirs) =
            self.plain.as_ref().zip(other.plain.as_ref()).unwrap_or((&self.skeletons, &other.skeletons));
        own.iter().zip(theirs).any(|(own, theirs)| own == theirs)
    }
}
