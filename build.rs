//! Two things that must be done before the crate is compiled.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    keep_relocations();
    copy_famous_casts()
}

/// A release of the page is cut into parts, for which the linker must keep its relocations.
/// Asking for that in RUSTFLAGS would leave them in the worker too, and nothing removes them there.
fn keep_relocations() {
    if env::var_os("CARGO_CFG_SPLIT").is_some() {
        println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
    }
}

/// The link to a famous puzzle's page has its cast in that page's language. This copies the names out
/// of the catalogues, as lines like `es wolf = Granjero, Lobo`, so that to read a link needs none.
fn copy_famous_casts() -> io::Result<()> {
    const CATALOGUES: &str = "static/locales";
    println!("cargo::rerun-if-changed={CATALOGUES}");
    let mut casts = Vec::new();
    for entry in fs::read_dir(CATALOGUES)? {
        let file = entry?.path();
        if file.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let language = file.file_stem().unwrap_or_default().display();
        for line in fs::read_to_string(&file)?.lines() {
            let cast = line
                .strip_prefix("famous-")
                .and_then(|it| it.split_once("-cast = "));
            casts.extend(cast.map(|(key, names)| format!("{language} {key} = {names}\n")));
        }
    }
    casts.sort();
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("casts.txt"), casts.concat())
}
