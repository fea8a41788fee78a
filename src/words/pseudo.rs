//! English stretched by a third, without a plain letter in it, to show what overflows and what is not translated.

use std::borrow::Cow;

pub const LANGUAGE: &str = "en-XA";

const CAPITALS: &str = "ÅƁÇĎÉƑĞĤÎĴĶŁṀÑÖÞǪŘŠŤÜṼŴẊÝŽ";
const SMALL: &str = "åƀçďéƒğĥîĵķłṁñöþǫřšťüṽŵẋýž";

pub fn stretch(text: &str) -> Cow<'_, str> {
    let accented = |letter: char| match letter {
        'A'..='Z' => CAPITALS.chars().nth(letter as usize - 'A' as usize),
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        _ => Some(letter),
    };
    let times = |letter| 1 + usize::from("aeiou".contains(letter));
    text.chars().flat_map(|letter| std::iter::repeat_n(letter, times(letter))).filter_map(accented).collect()
}
