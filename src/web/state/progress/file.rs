//! Progress as a file, to keep or to take to another device. docs/formats.md describes it.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{Progress, games, sets, ticks};

const FORMAT: &str = "bridge-torch-progress";
const VERSION: u32 = 3;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    format: String,
    version: u32,
    records: BTreeMap<String, String>,
}

/// The player's record, without the settings and the hand-ins.
pub fn write(progress: &Progress) -> Option<String> {
    let records = progress
        .values
        .iter()
        .filter(|(key, value)| is_record(key, value))
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect();
    let file = ProgressFile {
        format: FORMAT.into(),
        version: VERSION,
        records,
    };
    serde_json::to_string(&file).ok()
}

/// A file's records, unless any of them is damaged.
pub fn read(text: &str) -> Option<HashMap<String, String>> {
    let json = text.trim_start_matches(BYTE_ORDER_MARK);
    let file: ProgressFile = serde_json::from_str(json).ok()?;
    let is_known = file.format == FORMAT && (1..=VERSION).contains(&file.version);
    let is_sound = file
        .records
        .iter()
        .all(|(key, value)| is_record(key, value));
    (is_known && is_sound).then(|| file.records.into_iter().collect())
}

/// Whether a key is one of a player's record, with a value that it can have.
fn is_record(key: &str, value: &str) -> bool {
    sets::read_record(key, value).is_some()
        || games::is_record(key, value)
        || ticks::is_record(key, value)
}

impl Progress {
    /// Adds the records that [`read`] has given. Of two games it keeps the further, of two medals the
    /// better, and of two copies of a set the later.
    pub fn merge(&mut self, records: HashMap<String, String>) {
        for (key, value) in records {
            if let Some(puzzle) = games::puzzle_of_key(&key) {
                self.merge_game(&puzzle, &value);
            } else if let Some((set, holding)) = sets::read_record(&key, &value) {
                self.merge_set(set, holding);
            } else {
                self.merge_tick(key, value);
            }
        }
    }
}
