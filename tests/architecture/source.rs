//! Works out which files of a crate use which others, from the tokens of its source code.
//!
//! Reading starts at `lib.rs` and follows each `mod`, skipping anything that is `#[cfg(test)]`. It records
//! what each module defines and imports, and every path that it mentions, including those in macro calls and
//! attributes. Each path is then followed through modules, imports and globs to the file that defines the
//! name. A `pub use` is followed like any import, but does not itself count as a use.

#![allow(clippy::unwrap_used, reason = "this is test code")]

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

type Path = Vec<String>;

/// The keywords that are followed by the name of a new item.
const ITEM_KEYWORDS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];

/// The most imports that are followed in looking up one name. Without a limit the lookup might never end, as
/// when two modules import each other's globs, or with `use winit::winit`.
const MAX_HOPS: usize = 8;

#[derive(Default)]
struct Module {
    /// The path of the module's file, relative to `src/`.
    file: String,
    defined: BTreeSet<String>,
    imports: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// Every path that the module's code mentions.
    paths: BTreeSet<Path>,
}

/// What a path refers to: a module, or an item that is defined in a module. Both hold the module's path.
enum Named {
    Module(Path),
    ItemOf(Path),
}

#[derive(Default)]
pub struct Sources {
    texts: BTreeMap<String, String>,
    modules: BTreeMap<Path, Module>,
    /// Each set of files that are alternatives for one module, on different platforms.
    variants: Vec<Vec<String>>,
    /// The identifiers in each file.
    words: BTreeMap<String, BTreeSet<String>>,
}

impl Sources {
    /// Reads a made-up crate, given the name and the text of each file.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let texts = files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect();
        let mut sources = Self { texts, ..Self::default() };
        sources.read_file("lib.rs");
        sources
    }

    pub fn of_this_crate() -> Self {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
        let mut sources = Self::default();
        for entry in walkdir::WalkDir::new(root) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(root).unwrap().display().to_string().replace('\\', "/");
                sources.texts.insert(name, std::fs::read_to_string(path).unwrap());
            }
        }
        sources.read_file("lib.rs");
        sources
    }

    /// Each file, with its identifiers.
    pub fn words(&self) -> impl Iterator<Item = (&str, &BTreeSet<String>)> {
        self.words.iter().map(|(file, words)| (file.as_str(), words))
    }

    /// Every pair of a file and another file that it uses.
    pub fn imports(&self) -> BTreeSet<(&str, &str)> {
        let mut imports = BTreeSet::new();
        for (name, module) in &self.modules {
            for path in &module.paths {
                let used = match self.resolve(name, path, 0) {
                    Some(Named::ItemOf(used)) => used,
                    // Naming an enclosing module, as `use super::*` does, does not by itself use anything in
                    // it.
                    Some(Named::Module(used)) if !name.starts_with(&used) => used,
                    Some(Named::Module(_)) | None => continue,
                };
                let used = &self.modules[&used].file;
                if *used == module.file {
                    continue;
                }
                imports.insert((module.file.as_str(), used.as_str()));
                // Code that uses one platform's version of a module depends on the other versions too.
                if let Some(files) = self.variants.iter().find(|files| files.contains(used))
                    && !files.iter().any(|file| name.starts_with(&module_of(file)))
                {
                    imports.extend(files.iter().map(|file| (module.file.as_str(), file.as_str())));
                }
            }
        }
        imports
    }

    /// What `path` refers to in the module `from`. Returns `None` for local variables and for other crates.
    fn resolve(&self, from: &[String], path: &[String], hops: usize) -> Option<Named> {
        let mut at = from.to_vec();
        for (place, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => at.truncate(at.len().saturating_sub(1)),
                "self" => {}
                name => {
                    let child = child(&at, name);
                    let is_child = self.modules.contains_key(&child);
                    // A module may share its name with a function, or with a local.
                    let found = if is_child && place + 1 < path.len() {
                        Some(Named::Module(child))
                    } else {
                        self.look_up(&at, name, hops)
                            .or((is_child && place > 0).then_some(Named::Module(child)))
                    };
                    match found {
                        Some(Named::Module(module)) => at = module,
                        Some(item @ Named::ItemOf(_)) => return Some(item),
                        // The module has no such name in its source, so assume that a macro defines it there.
                        None if place > 0 => return Some(Named::ItemOf(at)),
                        None => return None,
                    }
                }
            }
        }
        Some(Named::Module(at))
    }

    fn look_up(&self, at: &[String], name: &str, hops: usize) -> Option<Named> {
        let module = &self.modules[at];
        if module.defined.contains(name) {
            return Some(Named::ItemOf(at.to_vec()));
        }
        if hops == MAX_HOPS {
            return None;
        }
        if let Some(path) = module.imports.get(name) {
            return self.resolve(at, path, hops + 1);
        }
        // Skip a glob whose first name could only be found through globs, since looking for that would
        // recurse through all the globs again.
        let is_known = |first: &String| {
            ["crate", "super", "self"].contains(&first.as_str())
                || module.imports.contains_key(first)
                || self.modules.contains_key(&child(at, first))
        };
        module.globs.iter().filter(|glob| is_known(&glob[0])).find_map(|glob| {
            match self.resolve(at, &child(glob, "self"), hops + 1)? {
                Named::Module(other) => self.look_up(&other, name, hops + 1),
                Named::ItemOf(_) => None,
            }
        })
    }

    fn read_file(&mut self, file: &str) {
        let tokens = self.texts[file].parse().unwrap();
        self.read_module(file, &module_of(file), tokens);
    }

    /// Reads the file of `mod declared;`, or each file that its `path` attributes give.
    fn read_declared(&mut self, parent: &mut Module, name: &[String], declared: &str, paths: &[String]) {
        if paths.is_empty() {
            let stem = child(name, declared).join("/");
            let file =
                if self.texts.contains_key(&format!("{stem}.rs")) { stem + ".rs" } else { stem + "/mod.rs" };
            self.read_file(&file);
            return;
        }
        let files: Vec<String> = paths.iter().map(|path| child(name, path).join("/")).collect();
        for file in &files {
            self.read_file(file);
            let path = [vec!["crate".to_owned()], module_of(file), vec!["self".to_owned()]].concat();
            parent.imports.insert(declared.to_owned(), path);
        }
        self.variants.push(files);
    }

    fn read_module(&mut self, file: &str, name: &[String], tokens: TokenStream) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        self.words.entry(file.to_owned()).or_default();
        self.scan(&mut module, name, tokens, true);
        self.modules.insert(name.to_vec(), module);
    }

    /// Scans the tokens of a module. `is_top` is true for the module's top level, and false for tokens that
    /// are nested in brackets.
    fn scan(&mut self, module: &mut Module, name: &[String], tokens: TokenStream, is_top: bool) {
        let tokens = without_tests(tokens);
        let text: Vec<String> = tokens.iter().map(token_text).collect();
        let word = |at: usize| text.get(at).map_or("", String::as_str);
        let mut path_attributes = Vec::new();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let before = word(at.wrapping_sub(1));
            match token {
                TokenTree::Group(group) => {
                    if before == "#"
                        && let Some(path) = path_attribute(group)
                    {
                        path_attributes.push(path);
                    }
                    self.scan(module, name, group.stream(), false);
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
                TokenTree::Ident(_) if word(at) == "mod" => {
                    if let Some(TokenTree::Group(body)) = tokens.get(at + 2) {
                        self.read_module(&module.file, &child(name, word(at + 1)), body.stream());
                    } else {
                        self.read_declared(module, name, word(at + 1), &std::mem::take(&mut path_attributes));
                    }
                    at += 2;
                }
                TokenTree::Ident(_) if word(at) == "use" && word(at + 1) != "<" => {
                    let end = (at..tokens.len()).find(|&end| word(end) == ";").unwrap_or(tokens.len());
                    let is_public = before == "pub" || word(at.wrapping_sub(2)) == "pub";
                    self.scan_use(module, &tokens[at + 1..end], Vec::new(), is_public);
                    at = end;
                }
                TokenTree::Ident(_) => {
                    let is_macro = before == "!" && word(at.wrapping_sub(2)) == "macro_rules";
                    let is_lifetime = word(at.wrapping_sub(2)) == "'";
                    let is_definition = ITEM_KEYWORDS.contains(&before) && !is_lifetime || is_macro;
                    let is_member = before == "." && word(at.wrapping_sub(2)) != ".";
                    let mut path = vec![word(at).to_owned()];
                    while word(at + 1) == ":"
                        && word(at + 2) == ":"
                        && matches!(tokens.get(at + 3), Some(TokenTree::Ident(_)))
                    {
                        at += 3;
                        path.push(word(at).to_owned());
                    }
                    self.note_words(module, &path);
                    let is_label = path.len() == 1 && word(at + 1) == ":" && word(at + 2) != ":";
                    if is_definition && is_top {
                        module.defined.insert(path.remove(0));
                    } else if !is_definition && !is_member && !is_label {
                        module.paths.insert(path);
                    }
                }
            }
            at += 1;
        }
    }

    /// Scans one branch of a `use`. `path` is the prefix that comes before the branch.
    fn scan_use(&mut self, module: &mut Module, tokens: &[TokenTree], mut path: Path, is_public: bool) {
        let mut alias = None;
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => {
                    let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                    for branch in
                        inside.split(|token| token_text(token) == ",").filter(|branch| !branch.is_empty())
                    {
                        self.scan_use(module, branch, path.clone(), is_public);
                    }
                    return;
                }
                TokenTree::Ident(word) if word == "as" => {
                    alias = tokens.get(at + 1).map(token_text);
                    break;
                }
                TokenTree::Ident(word) => path.push(word.to_string()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
        self.note_words(module, &path);
        if tokens.last().is_some_and(|last| token_text(last) == "*") {
            module.globs.push(path.clone());
        } else if let Some(name) = alias.or_else(|| path.iter().rfind(|&name| name != "self").cloned()) {
            module.imports.insert(name, path.clone());
        }
        if !is_public {
            module.paths.insert(path);
        }
    }

    fn note_words(&mut self, module: &Module, path: &[String]) {
        self.words.entry(module.file.clone()).or_default().extend(path.iter().cloned());
    }
}

fn child(path: &[String], name: &str) -> Path {
    [path, &[name.to_owned()]].concat()
}

fn module_of(file: &str) -> Path {
    let parts = file.trim_end_matches(".rs").split('/').filter(|part| !["lib", "mod"].contains(part));
    parts.map(str::to_owned).collect()
}

/// The file that `[path = "..."]` names, alone or in a `cfg_attr`.
fn path_attribute(attribute: &Group) -> Option<String> {
    let text = attribute.stream().to_string().replace(' ', "");
    let (_, rest) = text.split_once("path=\"")?;
    rest.split('"').next().map(str::to_owned)
}

/// The text of a token, or an empty string for a bracketed group.
fn token_text(token: &TokenTree) -> String {
    if let TokenTree::Group(_) = token { String::new() } else { token.to_string() }
}

/// Removes each item that has a `#[cfg(test)]` attribute, up to the `;` or the body that ends it.
fn without_tests(tokens: TokenStream) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    let mut is_in_a_test = false;
    for token in tokens {
        if is_in_a_test {
            let is_body = matches!(&token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
            is_in_a_test = !is_body && token_text(&token) != ";";
        } else if is_test_attribute(&token) {
            is_in_a_test = true;
        } else {
            kept.push(token);
        }
    }
    kept
}

fn is_test_attribute(token: &TokenTree) -> bool {
    let TokenTree::Group(group) = token else { return false };
    if group.delimiter() != Delimiter::Bracket {
        return false;
    }
    let attribute = group.stream().to_string().replace(' ', "");
    attribute == "cfg(test)" || attribute.starts_with("cfg(all(test,")
}
