//! Holds the imports in src/ to the layers that docs/architecture.md gives. Unit tests may import
//! anything, and are left out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const BROWSER_CRATES: [&str; 5] = [
    "web_sys",
    "js_sys",
    "wasm_bindgen",
    "gloo_events",
    "gloo_timers",
];

/// A path from the crate's root, such as `["web", "state"]`.
type ModulePath = Vec<String>;

/// The layer of each module that the tables name.
fn layers() -> BTreeMap<ModulePath, u32> {
    let mut layers = BTreeMap::new();
    for row in include_str!("../docs/architecture.md").lines() {
        if let ["", layer, modules, ..] = row.split('|').collect::<Vec<_>>()[..]
            && let Ok(layer) = layer.trim().parse()
        {
            for file in modules.split(',') {
                let file = file.trim().trim_matches('`');
                layers.insert(module_of(Path::new(file)), layer);
            }
        }
    }
    layers
}

/// `file` is a file or a folder, from src/.
fn module_of(file: &Path) -> ModulePath {
    let bare = file.with_extension("");
    let names = bare.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod").collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// Each module of the library, with its code up to any tests of its own.
fn modules() -> Vec<(ModulePath, TokenStream)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = Vec::new();
    for file in files_under(&root) {
        let module = module_of(file.strip_prefix(&root).unwrap());
        let is_test = module.iter().any(|name| name.ends_with("tests"));
        if is_test || ["bin", "lib", "testing"].contains(&&*module[0]) {
            continue;
        }
        let source = fs::read_to_string(&file).unwrap().replace('\r', "");
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        modules.push((module, code.parse().unwrap()));
    }
    modules
}

/// Every path that some tokens spell after a prefix. `a::{b, c::d}` spells `a::b` and `a::c::d`.
fn paths(tokens: TokenStream, prefix: &[String]) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    let mut path = prefix.to_vec();
    let mut colons = 0;
    for token in tokens {
        let goes_on = colons == 2;
        colons = match &token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => colons + 1,
            _ => 0,
        };
        match token {
            TokenTree::Ident(name) if goes_on => path.push(name.to_string()),
            TokenTree::Ident(name) => {
                found.push(path);
                path = [prefix, &[name.to_string()]].concat();
            }
            TokenTree::Group(list) if goes_on && list.delimiter() == Delimiter::Brace => {
                found.extend(paths(list.stream(), &path));
                path.clear();
            }
            TokenTree::Group(group) => found.extend(paths(group.stream(), &[])),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
    found.push(path);
    found.retain(|path| path.len() > prefix.len());
    found
}

/// What a path means in a module, if it starts with `crate` or `super`.
fn resolved(path: &[String], module: &[String]) -> Option<ModulePath> {
    if path[0] == "crate" {
        return Some(path[1..].to_vec());
    }
    let steps_up = path.iter().take_while(|&name| name == "super").count();
    (steps_up > 0).then(|| [&module[..module.len() - steps_up], &path[steps_up..]].concat())
}

#[test]
fn the_tables_name_every_module_and_no_other() {
    let mut in_code: Vec<ModulePath> = modules().into_iter().map(|(module, _)| module).collect();
    in_code.retain(|module| module.len() == 1 || (module.len() == 2 && module[0] == "web"));
    in_code.sort();
    assert_eq!(in_code, layers().into_keys().collect::<Vec<_>>());
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let layers = layers();
    let mut faults = Vec::new();
    for (module, code) in modules() {
        for path in paths(code, &[]) {
            let Some(import) = resolved(&path, &module) else {
                continue;
            };
            // The two are compared where their paths part, if the tables reach that far.
            if let Some(fork) = module.iter().zip(&import).position(|(a, b)| a != b)
                && let Some(own_layer) = layers.get(&module[..=fork])
                && layers
                    .get(&import[..=fork])
                    .is_none_or(|layer| layer >= own_layer)
            {
                faults.push(format!("{} uses {}", module.join("::"), import.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_browser_and_worker_name_the_browsers_crates() {
    let mut callers = Vec::new();
    for (module, code) in modules() {
        if let [web, folder, ..] = &module[..]
            && web == "web"
            && paths(code, &[])
                .iter()
                .any(|path| BROWSER_CRATES.contains(&&*path[0]))
        {
            callers.push(folder.clone());
        }
    }
    callers.sort();
    callers.dedup();
    assert_eq!(callers, ["browser", "worker"]);
}
