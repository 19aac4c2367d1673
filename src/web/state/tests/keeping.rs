//! Storage that refuses, and files of progress.

use super::*;
use crate::game::Medal;

fn file_of(tab: &Tab) -> Action {
    let file = progress::file::write(&tab.state.progress).unwrap();
    Action::MergeProgress(progress::file::read(&file).unwrap())
}

fn medal_of_classic(tab: &Tab) -> Option<Medal> {
    tab.state.progress.tick(&Puzzle::classic())?.medal
}

#[test]
fn what_storage_refuses_is_known_and_is_written_once_there_is_room() {
    let mut tab = after(CLASSIC, []).play("AB");
    tab.is_full = true;
    let older = tab.storage.clone();
    let mut tab = tab.play("A CD B AB").then([Action::StorageChanged(older)]);
    assert!(tab.made() == 5 && !tab.state.progress.is_kept());

    tab.is_full = false;
    let tab = tab.then([Action::Turn(Turn::Restart)]);
    assert!(tab.state.progress.is_kept());
    assert_eq!(
        medal_of_classic(&Tab::open("", &tab.storage)),
        Some(Medal::Perfect)
    );
}

#[test]
fn a_file_brings_the_further_game_and_the_better_medal() {
    let other = "#mode=play&times=1,3,6,9&torch=30";
    let hinted = after(CLASSIC, [Action::Turn(Turn::Hint)])
        .play(SOLUTION)
        .follow(other)
        .play("AB A AC");
    let perfect = after(CLASSIC, []).play(SOLUTION).follow(other).play("AB");
    for (here, there) in [(&hinted, &perfect), (&perfect, &hinted)] {
        let tab = here.clone().then([file_of(there)]);
        for tab in [tab.reloaded(), tab] {
            assert_eq!(
                (tab.made(), medal_of_classic(&tab)),
                (3, Some(Medal::Perfect))
            );
        }
    }
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let file = r#"{"format":"bridge-torch-progress","version":1,"records":{
        "day12":"begun",
        "game#times=1,2,5,10":"moves=AB-A-CD-B-AB&made=5&shown=0&score=1,2,1,0&won=17&with=1,2,0,0",
        "medal.solved#times=1,2,5,10&torch=17":"hinted",
        "solved#times=1,2,5,10&torch=17":"1"}}"#;
    let tab = after(
        CLASSIC,
        [Action::MergeProgress(progress::file::read(file).unwrap())],
    );
    let Some(game_status::Ending::Won(score)) = tab.ending() else {
        panic!("it is not won")
    };
    assert_eq!(
        (score.tries(), score.hints, score.has_looked),
        (2, 2, false)
    );
    assert_eq!(medal_of_classic(&tab), Some(Medal::Hinted));
    assert_eq!(tab.state.progress.day(Day(12)), progress::DayState::Begun);
    assert_eq!(progress::file::read(&file.replace(":1,", ":4,")), None);
}
