use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Language {
    pub id: String,
    pub sources: Vec<String>,
    pub messages: BTreeMap<String, Message>,
}

#[derive(Default)]
pub struct Message {
    pub file: String,
    pub arguments: BTreeSet<String>,
    /// Those that are not for a number.
    pub variants: BTreeSet<String>,
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().display().to_string())
}

impl Language {
    pub fn all() -> Vec<Language> {
        names_in(LOCALES.as_ref()).map(|id| Language::read(&id)).collect()
    }

    pub fn read(id: &str) -> Language {
        let (folder, mut sources, mut messages) = (Path::new(LOCALES).join(id), Vec::new(), BTreeMap::new());
        for file in names_in(&folder) {
            let source = fs::read_to_string(folder.join(&file)).unwrap();
            let parsed = fluent_syntax::parser::parse_runtime(source.as_str());
            for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{id}/{file}: {errors:?}")).body {
                let Entry::Message(entry) = entry else { panic!("{id}/{file} has a term") };
                let mut message = Message { file: file.clone(), ..Message::default() };
                message.note(&entry.value.unwrap());
                assert!(
                    messages.insert(entry.id.name.to_owned(), message).is_none(),
                    "{id} has {} twice",
                    entry.id.name
                );
            }
            sources.push(source);
        }
        Language { id: id.to_owned(), sources, messages }
    }
}

impl Message {
    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let (inline, variants) = match element {
                PatternElement::TextElement { .. } => continue,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    (selector, &variants[..])
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.to_owned()),
                InlineExpression::StringLiteral { .. } => {}
                other => panic!("{} has {other:?}, which a page may not have fetched", self.file),
            }
            for variant in variants {
                if let VariantKey::Identifier { name } = variant.key
                    && !PLURALS.contains(&name)
                {
                    self.variants.insert(name.to_owned());
                }
                self.note(&variant.value);
            }
        }
    }
}
