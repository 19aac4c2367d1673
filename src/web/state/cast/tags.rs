//! Tags: short forms of the names, no two of them the same.

/// For each name, the shortest form that nobody else would have.
pub fn tags(names: &[String]) -> Vec<String> {
    // A tag is empty until it is given.
    let mut tags = vec![String::new(); names.len()];
    let initials: Vec<String> = names
        .iter()
        .map(|name| telling_initials(name, names))
        .collect();
    give_unique_forms(&mut tags, &initials);
    let starts: Vec<String> = names.iter().map(|name| start(name, 3)).collect();
    give_unique_forms(&mut tags, &starts);
    for (person, name) in names.iter().enumerate() {
        if tags[person].is_empty() {
            let initial = start(name, 1);
            let mut numbered = (1..=names.len()).map(|number| format!("{initial}{number}"));
            tags[person] = numbered.find(|tag| !tags.contains(tag)).unwrap_or_default();
        }
    }
    tags
}

/// Gives each person who has no tag yet their form, unless it is also someone else's form or tag.
fn give_unique_forms(tags: &mut [String], forms: &[String]) {
    for (person, form) in forms.iter().enumerate() {
        let is_unique = forms.iter().filter(|other| *other == form).count() == 1;
        if tags[person].is_empty() && is_unique && !tags.contains(form) {
            tags[person].clone_from(form);
        }
    }
}

/// The first characters of a name, without its spaces.
fn start(name: &str, length: usize) -> String {
    let characters = name.chars().filter(|character| !character.is_whitespace());
    characters.take(length).collect()
}

/// The initial. If that is shared, the letter or digit that best sets the name apart follows it.
fn telling_initials(name: &str, everyone: &[String]) -> String {
    let Some(initial) = name.chars().next() else {
        return String::new();
    };
    let rivals = || {
        everyone
            .iter()
            .filter(|other| *other != name && other.starts_with(initial))
    };
    let mut tag = String::from(initial);
    if rivals().next().is_none() {
        return tag;
    }
    let rivals_with = |&(place, character): &(usize, char)| {
        rivals()
            .filter(|rival| rival.chars().nth(place) == Some(character))
            .count()
    };
    let later = name.chars().enumerate().skip(1);
    let candidates = later.filter(|(_, character)| character.is_alphanumeric());
    if let Some((_, telling)) = candidates.min_by_key(rivals_with) {
        tag.push(telling);
    }
    tag
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn tags_tell_people_apart() {
        assert_eq!(
            tags(&["Ann", "Anna", "Al", "Bo", "C", "Ann 2"].map(String::from)),
            ["An", "Aa", "Al", "B", "C", "A2"]
        );
        assert_eq!(
            tags(&["Jan", "Jon", "Jay", "Joy"].map(String::from)),
            ["Jan", "Jon", "Jay", "Joy"]
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_two_tags_are_the_same(names in prop::collection::hash_set("[Ja1][ab12]{0,4}", 1..=20)) {
            let mut tags = tags(&Vec::from_iter(names));
            tags.sort();
            prop_assert!(!tags[0].is_empty() && tags.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}
