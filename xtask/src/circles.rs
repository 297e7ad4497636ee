//! A test that no modules import each other in a circle. CONTRIBUTING.md says what counts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names that lead to a module or an item, from the crate's root.
type Names = Vec<String>;

/// What one crate's modules say of each other.
#[derive(Default)]
struct Crate {
    modules: BTreeSet<Names>,
    /// For each name that a `use` brings into a module, the path that it stands for.
    imported: BTreeMap<Names, Names>,
    /// A module, and a path in it.
    mentions: Vec<(Names, Names)>,
}

/// Gives the text of a module that has a file of its own.
type Files<'a> = &'a dyn Fn(&[String]) -> String;

impl Crate {
    fn read(files: Files) -> Self {
        let mut all = Self::default();
        all.scan(&[], files(&[]).parse().unwrap(), files);
        all
    }

    fn scan(&mut self, module: &[String], tokens: TokenStream, files: Files) {
        let tokens = Vec::from_iter(tokens);
        let word = |at: usize| tokens.get(at).map(word).unwrap_or_default();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            match (token, word(at).as_str()) {
                (TokenTree::Group(group), _)
                    if group.to_string().replace(' ', "") == "[cfg(test)]" =>
                {
                    at += tokens[at..].iter().position(ends_item).unwrap_or(0);
                }
                (TokenTree::Group(group), _) => self.scan(module, group.stream(), files),
                (_, "mod") => {
                    let inner = [module, &[word(at + 1)]].concat();
                    let body = match &tokens[at + 2] {
                        TokenTree::Group(body) => body.stream(),
                        _ => files(&inner).parse().unwrap(),
                    };
                    self.scan(&inner, body, files);
                    self.modules.insert(inner);
                    at += 2;
                }
                (_, "use") => at += self.follow(module, module.to_vec(), &tokens[at + 1..], true),
                (_, "crate" | "super") if word(at + 1) == ":" => {
                    at += self.follow(module, module.to_vec(), &tokens[at..], false) - 1;
                }
                _ => {}
            }
            at += 1;
        }
    }

    /// Notes the path or the tree of paths that `tokens` start with, and returns its length.
    fn follow(
        &mut self,
        module: &[String],
        mut path: Names,
        tokens: &[TokenTree],
        is_use: bool,
    ) -> usize {
        let word = |at: usize| tokens.get(at).map(word).unwrap_or_default();
        let mut at = 0;
        loop {
            match (tokens.get(at), word(at).as_str()) {
                (Some(TokenTree::Group(group)), _) => {
                    let inner = Vec::from_iter(group.stream());
                    for branch in inner.split(|token| self::word(token) == ",") {
                        if !branch.is_empty() {
                            self.follow(module, path.clone(), branch, is_use);
                        }
                    }
                    return at + 1;
                }
                (_, "crate") => path.clear(),
                (_, "super") => _ = path.pop(),
                (_, "self") => {}
                (_, name) => path.push(name.to_owned()),
            }
            if word(at + 1) != ":" || word(at + 2) != ":" {
                break;
            }
            at += 3;
        }
        if is_use {
            let alias = (word(at + 1) == "as").then(|| word(at + 2));
            let name = alias.or(path.last().cloned()).unwrap_or_default();
            self.imported
                .insert([module, &[name]].concat(), path.clone());
        }
        self.mentions.push((module.to_vec(), path));
        at + 1
    }

    /// The module that defines what `path` names, through any re-exports.
    fn home(&self, path: &[String]) -> Names {
        let depth = (1..=path.len())
            .take_while(|&depth| self.modules.contains(&path[..depth]))
            .count();
        match path.get(..=depth).and_then(|name| self.imported.get(name)) {
            // `use glam;` stands for itself.
            Some(source) if !source.starts_with(&path[..=depth]) => {
                self.home(&[source, &path[depth + 1..]].concat())
            }
            _ => path[..depth].to_vec(),
        }
    }

    /// Each import between siblings that is part of a circle, with one path that makes it.
    fn circles(&self) -> Vec<String> {
        let mut imports = BTreeMap::new();
        for (module, path) in &self.mentions {
            let home = self.home(path);
            if let Some(depth) = module.iter().zip(&home).position(|(a, b)| a != b) {
                let siblings = [module, &home].map(|names| names[..=depth].join("::"));
                imports.insert(
                    siblings,
                    format!("{} uses {}", module.join("::"), path.join("::")),
                );
            }
        }
        let leads_back = |[from, to]: &[String; 2]| {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![to]);
            while let Some(here) = waiting.pop() {
                let onward = imports.keys().filter(|[start, _]| start == here);
                waiting.extend(onward.map(|[_, end]| end).filter(|&end| seen.insert(end)));
            }
            seen.contains(from)
        };
        let circular = imports.iter().filter(|(siblings, _)| leads_back(siblings));
        (circular.map(|([from, to], cause)| format!("{from} -> {to}: {cause}"))).collect()
    }
}

fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(_) | TokenTree::Punct(_) => token.to_string(),
        _ => String::new(),
    }
}

fn ends_item(token: &TokenTree) -> bool {
    word(token) == ";"
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn circles_under(root: &Path) -> Vec<String> {
    let files = |module: &[String]| {
        let stem = root.with_file_name(module.join("/"));
        let places = match module {
            [] => vec![root.to_owned()],
            _ => vec![stem.with_extension("rs"), stem.join("mod.rs")],
        };
        let text = places
            .iter()
            .find_map(|place| std::fs::read_to_string(place).ok());
        text.unwrap_or_else(|| panic!("none of {places:?} can be read"))
    };
    let circles = Crate::read(&files).circles().into_iter();
    (circles.map(|circle| format!("{}: {circle}", root.display()))).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let crates = std::fs::read_dir(workspace.join("crates")).unwrap();
    let crates = crates
        .map(|entry| entry.unwrap().path())
        .chain([workspace.join("xtask")]);
    let roots =
        crates.flat_map(|folder| ["src/lib.rs", "src/main.rs"].map(|root| folder.join(root)));
    let roots = Vec::from_iter(roots.filter(|root| root.exists()));
    assert!(roots.iter().any(|root| root.ends_with("mesh/src/lib.rs")));
    let circles = Vec::from_iter(roots.iter().flat_map(|root| circles_under(root)));
    assert!(
        circles.is_empty(),
        "move what both need to a module of its own:\n{}",
        circles.join("\n")
    );
}

#[test]
fn a_circle_is_found_through_re_exports_and_inner_modules() {
    let circles = |last: &str| {
        let root = "mod a; mod b; mod c; pub use a::A as Top; pub use glam; struct Root;";
        let b = "mod inner { fn f() { crate::c::g(); } }";
        let texts = [
            ("", root),
            ("a", "use crate::{b::{self}, Root};"),
            ("b", b),
            ("c", last),
        ];
        let texts = BTreeMap::from(texts);
        Crate::read(&|module| texts[module.join("::").as_str()].to_owned()).circles()
    };
    assert_eq!(
        circles("use super::Top;"),
        [
            "a -> b: a uses b",
            "b -> c: b::inner uses c::g",
            "c -> a: c uses Top"
        ]
    );
    let harmless =
        "/// [`crate::Top`]\n use crate::{Root, glam}; #[cfg(test)] mod tests { use crate::Top; }";
    assert_eq!(circles(harmless), [""; 0]);
}
