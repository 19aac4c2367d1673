//! Gathers a release's code into one folder, named for its content, so that no cache can pair a new
//! page with an old worker.

use anyhow::{Result, ensure};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::files::Files;
use super::template::{SheetNames, Template};
use super::{catalogues, imports};

/// What wasm-split calls its loader. GitHub Pages drops a file whose name starts with `_`.
const SPLIT_LOADER: &str = "__wasm_split.js";
const LOADER: &str = "parts.js";

/// Moves the code into its folder, and gives the folder's name.
pub fn gather(site: &mut Files, template: &mut Template) -> Result<String> {
    let mut code = site.take_all(&[".js", ".wasm", ".css", ".ftl"]);
    join_styles(&mut code, template)?;
    join_first_scripts(&mut code, template)?;
    adopt_loader(&mut code, template)?;
    imports::shorten(&mut code)?;
    catalogues::split(&mut code)?;
    for (name, script) in code.take_all(&[".js"]).iter() {
        code.insert(name, trimmed(str::from_utf8(script)?));
    }

    let name = format!("app-{}", hash(&code, template));
    template.move_files(&code, &name);
    site.add_folder(&name, code);
    Ok(name)
}

/// Makes one sheet for the first screen, and one that comes with the later parts.
fn join_styles(code: &mut Files, template: &mut Template) -> Result<()> {
    let SheetNames { first, later } = template.take_sheets();
    for (joined, sheets) in [("style.css", first), ("later.css", later)] {
        ensure!(!sheets.is_empty(), "index.html has no sheet for {joined}");
        let sheets = sheets.iter().map(|name| code.take_text(name));
        let styles: String = sheets.collect::<Result<_>>()?;
        code.insert(joined, styles);
    }
    template.add_link("stylesheet", "style.css");
    Ok(())
}

/// Joins the scripts that hold up the first paint, so that they take one request.
fn join_first_scripts(code: &mut Files, template: &mut Template) -> Result<()> {
    const JOINED: &str = "first.js";
    let mut joined = String::new();
    for name in template.replace_first_scripts(JOINED) {
        let script = code.take_text(&name)?;
        joined.extend([&script, ";\n"]);
        // The modules and the worker import this one too.
        if name == "download.js" {
            code.insert(&name, script);
        }
    }
    code.insert(JOINED, joined);
    Ok(())
}

/// Has wasm-split's loader fetch as the rest of the page does, under a name that any host serves.
fn adopt_loader(code: &mut Files, template: &mut Template) -> Result<()> {
    // The page says so itself if a part that it needs is missing.
    let loader = replaced(&code.take_text(SPLIT_LOADER)?, "console.error(e);", "")?;
    let import = r#"import { fetchPart as fetch } from "./files.js";"#;
    code.insert(LOADER, format!("{import}\n{loader}"));

    let from = |name| format!(r#"from "./{name}""#);
    let page = replaced(
        &code.take_text("page.js")?,
        &from(SPLIT_LOADER),
        &from(LOADER),
    )?;
    code.insert("page.js", page);
    template.add_link("modulepreload", LOADER);
    Ok(())
}

/// Edits a script that a tool has written. It fails if `old` is missing, as another version of the
/// tool may leave it.
fn replaced(script: &str, old: &str, new: &str) -> Result<String> {
    ensure!(
        script.contains(old),
        "a generated script no longer has {old}"
    );
    Ok(script.replace(old, new))
}

/// Drops indentation and whole lines of comment. trunk cannot minify most modules, and leaves them whole.
fn trimmed(script: &str) -> String {
    let lines = script.lines().map(str::trim);
    let kept = lines.filter(|line| !line.is_empty() && !is_comment(line));
    kept.flat_map(|line| [line, "\n"]).collect()
}

/// Whether a trimmed line has nothing but a comment, or a part of one.
fn is_comment(line: &str) -> bool {
    let is_line_comment = line.starts_with("// ");
    let is_whole_block = line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
    let is_part_of_block =
        matches!(line, "/**" | "*") || line.starts_with("* ") || line.starts_with("*/");
    is_line_comment || is_whole_block || is_part_of_block
}

/// A short hash of the folder's content. That includes the shell, which is made from the template.
fn hash(code: &Files, template: &Template) -> String {
    let mut hash = Sha256::new_with_prefix(template.shell(""));
    for (path, content) in code.iter() {
        hash.update(path);
        hash.update(content);
    }
    HEXLOWER.encode(&hash.finalize()[..6])
}
