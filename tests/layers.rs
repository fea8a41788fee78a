//! Imports point down: between crates, and between the modules of each. `docs/architecture.md` has the table.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use syn::{Item, UseTree, visit::Visit};

/// Lowest first. Modules named together may use each other. `*` stands for all the rest, which may not.
const LAYERS: [(&str, &[&str]); 3] = [
    ("games", &["chance phrase refusal seat", "game preset room", "*", "lib"]),
    (
        "server",
        &[
            "address clock config metrics name occasionally pasted qr random",
            "store",
            "files tls",
            "*",
            "rooms",
            "app auth",
            "courier director upkeep",
            "http",
            "node",
            "lib",
        ],
    ),
    ("ui", &["words", "screen", "game_page", "widgets", "trouble", "account", "room", "*", "lib"]),
];

const CRATES: [(&str, &[&str]); 7] = [
    ("games", &[]),
    ("maps", &["games"]),
    ("protocol", &["games"]),
    ("words", &["games"]),
    ("server", &["games", "protocol", "words"]),
    ("actions", &["games", "protocol", "server"]),
    ("ui", &["actions", "games", "protocol", "words"]),
];

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn parsed(file: &Path) -> syn::File {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap()
}

fn flattened(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            flattened(&path.tree).into_iter().map(|rest| [vec![path.ident.to_string()], rest].concat()).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(flattened).collect(),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![vec![ident.to_string()]]
        }
        UseTree::Glob(_) => vec![vec![]],
    }
}

#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.0.extend(flattened(&item.tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

/// Each module of a crate, with a path in that crate which it names.
fn imports(name: &str) -> Vec<(Vec<String>, Vec<String>)> {
    let mut found = Vec::new();
    for file in rust_files(&source(name)) {
        let relative = file.strip_prefix(source(name)).unwrap().with_extension("");
        let module: Vec<_> =
            relative.iter().map(|part| part.display().to_string()).filter(|part| part != "mod").collect();
        let mut paths = Paths::default();
        paths.visit_file(&parsed(&file));
        for path in paths.0 {
            match path.iter().take_while(|segment| *segment == "super").count() {
                0 if path.len() > 1 && path[0] == "crate" => found.push((module.clone(), path[1..].to_vec())),
                0 => {}
                // As in `pub(super)`.
                up if up == path.len() => {}
                up => found.push((module.clone(), [&module[..module.len() - up], &path[up..]].concat())),
            }
        }
    }
    found
}

/// The module that each name at a crate's root comes from.
fn homes(name: &str) -> BTreeMap<String, String> {
    let names = parsed(&source(name).join("lib.rs")).items.into_iter().flat_map(|item| match item {
        Item::Mod(module) => vec![vec![module.ident.to_string()]],
        Item::Use(import) => flattened(&import.tree),
        _ => Vec::new(),
    });
    names.map(|path| (path.last().unwrap().clone(), path[0].clone())).collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    let mut upward = BTreeSet::new();
    for (name, layers) in LAYERS {
        let (homes, imports) = (homes(name), imports(name));
        assert!(imports.len() > 100, "{name} was not read");
        let listed = |module: &str| layers.iter().position(|layer| layer.split(' ').any(|other| other == module));
        let height = |module: &str| listed(module).or(listed("*")).unwrap();
        for (module, path) in imports {
            let (user, used) = (module[0].as_str(), homes.get(&path[0]).map_or("lib", String::as_str));
            let side_by_side = user == used || (listed(user).is_some() && listed(user) == listed(used));
            if !side_by_side && height(used) >= height(user) {
                upward.insert(format!("{name}::{} uses {}", module.join("::"), path.join("::")));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn a_crate_uses_only_those_below_it() {
    for (name, allowed) in CRATES {
        let manifest = fs::read_to_string(source(name).join("Cargo.toml")).unwrap();
        let used = manifest.lines().filter_map(|line| line.strip_prefix("parlor-")?.split([' ', '.']).next());
        assert_eq!(Vec::from_iter(used), allowed, "{name}");
    }
}

#[test]
fn the_lease_uses_nothing_else_of_the_rooms() {
    let of_lease = imports("server").into_iter().filter(|(module, _)| *module == ["rooms", "lease"]);
    let used: BTreeSet<_> = of_lease.map(|(_, path)| path[0].clone()).collect();
    assert!(used.contains("store") && !used.contains("rooms"), "{used:?}");
}

#[test]
fn what_serves_every_game_names_none() {
    let folders = fs::read_dir(source("games")).unwrap().map(|entry| entry.unwrap().file_name().display().to_string());
    let games: Vec<_> = folders.filter(|name| name != "room" && source("ui").join(name).is_dir()).collect();
    assert!(games.len() >= 2, "{games:?}");
    for file in ["games/room", "protocol", "server", "ui/room", "ui/widgets"]
        .map(source)
        .iter()
        .flat_map(|folder| rust_files(folder))
    {
        let text = fs::read_to_string(&file).unwrap().to_lowercase();
        let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        assert_eq!(code.find(|line| games.iter().any(|game| line.contains(game))), None, "{}", file.display());
    }
}
