//! Shortens the names by which the page's module calls its script. wasm-bindgen puts a hash in each,
//! which gzip cannot shrink, and which the first download would hold twice.

use anyhow::{Result, ensure};
use wasm_encoder::{EntityType, ImportSection, Module, RawSection};
use wasmparser::{ImportSectionReader, Parser, Payload};

use super::files::Files;

/// How the name of each import that wasm-bindgen has generated begins.
const GENERATED: &str = "__wbg_";

pub fn shorten(code: &mut Files) -> Result<()> {
    let mut script = code.take_text("page.js")?;
    let bytes = code.get("page_bg.wasm")?;
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            module.section(&with_short_names(imports, &mut script)?);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &bytes[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    code.insert("page_bg.wasm", module.finish());
    code.insert("page.js", script);
    Ok(())
}

/// Names each generated import by its index, both in the section and in the script that defines it.
fn with_short_names(imports: ImportSectionReader, script: &mut String) -> Result<ImportSection> {
    let mut section = ImportSection::new();
    for (index, import) in imports.into_imports().enumerate() {
        let import = import?;
        let mut name = import.name.to_owned();
        if name.starts_with(GENERATED) {
            let key = format!("{name}:");
            ensure!(
                script.matches(&key).count() == 1,
                "page.js must define {key} once"
            );
            name = format!("_{index}");
            *script = script.replace(&key, &format!("{name}:"));
        }
        section.import(import.module, &name, EntityType::try_from(import.ty)?);
    }
    Ok(section)
}
