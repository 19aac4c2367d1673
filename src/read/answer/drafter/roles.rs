//! The parts that a token can play in a sentence that is drafted.

use crate::read::answer::statement::Mention;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Someone(Mention),
    /// A verb of motion, or a word that does for one.
    Verb,
    Break(Break),
    /// A word such as “because”, after which nobody in the clause moves.
    Remark,
    He,
    They,
    Negation,
    /// “Back”, with nobody before it.
    Back,
    Other,
}

/// What may part two clauses, from the least sure to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    /// “And” between two people.
    ListAnd,
    And,
    /// A comma between two people.
    ListComma,
    Comma,
    /// A semicolon, a colon, an arrow or “then”.
    Stop,
}

impl Role {
    pub fn ends_list(self) -> bool {
        matches!(self, Self::Break(Break::Comma | Break::Stop))
    }

    pub fn is_someone(self) -> bool {
        matches!(self, Self::Someone(_))
    }
}

/// Everyone who is mentioned among some roles.
pub fn people(roles: &[Role]) -> Vec<Mention> {
    let mention = |role: &Role| match role {
        Role::Someone(mention) => Some(*mention),
        _ => None,
    };
    roles.iter().filter_map(mention).collect()
}
