//! Progress as a file, to keep or to take to another device. docs/formats.md describes it.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::Progress;

const FORMAT: &str = "bridge-torch-progress";
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    format: String,
    version: u32,
    records: BTreeMap<String, String>,
}

pub fn write(progress: &Progress) -> Option<String> {
    let records = progress
        .records()
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect();
    serde_json::to_string(&ProgressFile {
        format: FORMAT.into(),
        version: VERSION,
        records,
    })
    .ok()
}

/// A file's records, unless any of them is damaged.
pub fn read(text: &str) -> Option<HashMap<String, String>> {
    let file: ProgressFile = serde_json::from_str(text.trim_start_matches('\u{FEFF}')).ok()?;
    let is_known = file.format == FORMAT && (1..=VERSION).contains(&file.version);
    let is_sound = file
        .records
        .iter()
        .all(|(key, value)| Progress::is_record(key, value));
    (is_known && is_sound).then(|| file.records.into_iter().collect())
}
