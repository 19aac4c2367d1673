//! The figure that a name calls for, and the one that the user has chosen.

use super::*;
use crate::puzzle::Look;

/// Types a name over the old one, a letter at a time, and leaves the field.
fn name(person: usize, name: &str) -> Vec<Action> {
    let keys = (1..=name.len())
        .map(|length| EditorAction::Type(Setting::Name(person), name[..length].into()).into());
    keys.chain([FINISH]).collect()
}

fn looks(tab: &Tab) -> String {
    let looks = tab.state.puzzle().looks();
    let looks: Vec<String> = looks.iter().map(Look::to_string).collect();
    looks.join(" ")
}

#[test]
fn naming_a_family_gives_its_figures_and_the_link_keeps_them() {
    let names = ["Mum", "Dad", "Grandma", "Catherine"];
    let typing = names
        .iter()
        .enumerate()
        .flat_map(|(person, text)| name(person, text));
    let tab = after("#times=2,3,11,7", typing);
    let family = "woman-blue man-green-2 granny-violet-2 wizard-red";
    assert_eq!(looks(&tab), family);
    assert_eq!(looks(&after(tab.address(), [])), family);
    assert_eq!(
        looks(&tab.then([UNDO, UNDO])),
        "woman-blue man-green-2 brim-violet wizard-red"
    );
}

#[test]
fn a_figure_stays_through_a_name_that_calls_for_none() {
    let tab = after("#times=1,2", name(0, "Dog")).then(name(0, "Rex"));
    assert_eq!(looks(&tab), "dog-blue bobble-green");
}

#[test]
fn a_figure_that_was_chosen_stays_through_any_name() {
    let choice = Edit::Look(1, Look::read("wheelchair-green").unwrap());
    let tab = after("#times=1,2,3", [edit(choice), edit(Edit::Remove(0))])
        .then(name(0, "Grandpa"))
        .then(name(1, "Wolf"));
    assert_eq!(looks(&tab), "wheelchair-green wolf-violet");
}
