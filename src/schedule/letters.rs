//! A schedule spelled with a letter for each person, as in `AB-A-CD`. Links and saved games use it.

use super::Schedule;
use crate::puzzle::{letter, person_of_letter};

/// The most people whose moves can be spelled, at a letter each.
pub const LETTERED_PEOPLE: usize = 26;

pub fn write_moves(moves: &Schedule) -> String {
    let spell = |party: &[u32]| party.iter().map(|&person| letter(person)).collect();
    let parties: Vec<String> = moves.crossings().map(spell).collect();
    parties.join("-")
}

/// Reads only the spelling. Whether the moves are legal is for the replay to say.
pub fn read_moves(text: &str) -> Option<Schedule> {
    let is_allowed = |byte: u8| byte.is_ascii_alphabetic() || byte == b'-';
    if !text.bytes().all(is_allowed) {
        return None;
    }

    let parties = text.split_terminator('-');
    Some(
        parties
            .map(|party| party.bytes().map(person_of_letter))
            .collect(),
    )
}
