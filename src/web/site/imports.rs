//! Shortens the names by which the page's module calls its script. wasm-bindgen puts a hash in each,
//! which gzip cannot shrink, and which the first download would hold twice.

use anyhow::{Result, ensure};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use super::files::Files;

const GENERATED: &str = "__wbg_";

pub fn shorten(code: &mut Files) -> Result<()> {
    let mut script = code.take_text("page.js")?;
    let bytes = code.get("page_bg.wasm")?;
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for (index, import) in imports.into_imports().enumerate() {
                    let import = import?;
                    let mut name = import.name.to_owned();
                    if name.starts_with(GENERATED) {
                        name = format!("_{index}");
                        let key = format!("{}:", import.name);
                        ensure!(
                            script.matches(&key).count() == 1,
                            "page.js must define {key} once"
                        );
                        script = script.replace(&key, &format!("{name}:"));
                    }
                    section.import(
                        import.module,
                        &name,
                        wasm_encoder::EntityType::try_from(import.ty)?,
                    );
                }
                module.section(&section);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection {
                        id,
                        data: &bytes[range.start as usize..range.end as usize],
                    });
                }
            }
        }
    }
    code.insert("page_bg.wasm", module.finish());
    code.insert("page.js", script);
    Ok(())
}
