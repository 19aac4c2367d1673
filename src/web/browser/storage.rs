//! Local storage, which many iframes and private windows refuse.

use crate::course::{LESSONS, Lesson};

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn write(key: &str, value: &str) {
    storage().inspect(|storage| _ = storage.set_item(&format!("bridge-torch.{key}"), value));
}

/// By lesson of the course. Each has a key of its own, so that two tabs never undo each other.
pub fn solved() -> [bool; LESSONS.len()] {
    let read = |link| storage()?.get_item(&format!("bridge-torch.solved{link}")).ok()?;
    LESSONS.each_ref().map(|lesson| read(lesson.link).is_some())
}

pub fn keep_solved(lesson: &Lesson) {
    write(&format!("solved{}", lesson.link), "1");
}
