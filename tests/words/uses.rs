//! The keys that the code names, and the refusals that it words by their codes.

use std::{collections::BTreeSet, fs, path::Path};

use proc_macro2::{
    TokenStream,
    TokenTree::{self, Group, Ident, Literal, Punct},
};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

pub struct Use {
    pub file: String,
    pub key: String,
    pub arguments: BTreeSet<String>,
}

#[derive(Default)]
pub struct Source {
    pub uses: Vec<Use>,
    pub refusals: BTreeSet<String>,
}

fn text_of(token: &TokenTree) -> Option<String> {
    let Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn listed(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let is_comma = |token: &TokenTree| matches!(token, Punct(mark) if mark.as_char() == ',');
    Vec::from_iter(tokens).split(is_comma).filter(|item| !item.is_empty()).map(<[_]>::to_vec).collect()
}

impl Source {
    pub fn read() -> Source {
        let mut source = Source::default();
        source.read_folder(SOURCE.as_ref());
        source
    }

    fn read_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let file = path.strip_prefix(SOURCE).unwrap().display().to_string();
                self.scan(&file, fs::read_to_string(&path).unwrap().parse().unwrap());
            }
        }
    }

    /// By tokens, since a `view!` is not Rust's syntax.
    fn scan(&mut self, file: &str, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for start in 0..tokens.len() {
            match &tokens[start..] {
                [Ident(name), Punct(_), Group(call), ..]
                    if ["t", "key", "phrase"].iter().any(|known| name == known) =>
                {
                    let items = listed(call.stream());
                    let Some(key) = items.first().and_then(|item| text_of(&item[0])) else { continue };
                    let is_named =
                        |item: &&Vec<_>| matches!(&item[..], [Ident(_), Punct(mark), ..] if mark.as_char() == '=');
                    let arguments = items.iter().filter(is_named).map(|item| item[0].to_string()).collect();
                    self.uses.push(Use { file: file.to_owned(), key, arguments });
                }
                [Ident(problem), _, _, Ident(new), Group(call), rest @ ..] if problem == "Problem" && new == "new" => {
                    let is_worded = matches!(rest, [_, Ident(next), ..] if next == "worded");
                    self.refusals.extend(text_of(&listed(call.stream())[1][0]).filter(|_| !is_worded));
                }
                [Ident(keyword), Ident(name), Group(body), ..]
                    if keyword == "enum" && name.to_string().ends_with("Refusal") && file.starts_with("games") =>
                {
                    let variants = body.stream().into_iter().filter(|token| matches!(token, Ident(_)));
                    self.refusals.extend(variants.map(|variant| variant.to_string()));
                }
                [Group(group), ..] => self.scan(file, group.stream()),
                _ => {}
            }
        }
    }
}
