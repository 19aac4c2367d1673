use proptest::prelude::*;

use super::*;
use crate::format::export;
use crate::solve::best;
use crate::testing::{puzzle, puzzles, schedule, seeded};

#[test]
fn reads_the_classic_however_it_is_written() {
    let named = puzzle("names=Ann,Bo,Cy%20Lee,Di&times=1,2,5,10");
    for text in [
        "AB A CD B AB",
        "ab-a-cd-b-ab",
        "AB,A,CD,B,AB",
        "A,B A C,D B A,B = 17",
        "A B, A, C D, B, A B.",
        "A + B; A; C + D; B; A + B",
        "A+B ->, A <-, C+D ->, B <-, A+B ->",
        "→AB ←A →CD ←B →AB",
        "AB -> A -> CD -> B -> AB",
        "{A,B} + {A} + {C,D} + {B} + {A,B}",
        "+{1,2} -{1} +{5,10} -{2} +{1,2}",
        "Moves = [cross([a,b]),cross([a]),cross([c,d]),cross([b]),cross([a,b])].",
        "[cross([a,b]),\n cross([a]), cross([c,d]),\n cross([b]),cross([a,b])]",
        "1+2 1 5+10 2 1+2",
        "Best: AB，A，CD，B，AB",
        "(A,B),A,(C,D),B,(A,B)",
        "A+B; A\nC+D; B\nA+B",
        "A+B\nA\nC+10\nB\n1+B",
        "AB time 2, A time 1, CD time 10, B time 2, AB time 2",
        "A and B cross, A returns.\nC and D cross, B returns.\nA and B cross, total 17",
        "First A and B cross\nA returns\nC and D cross with a torch\nB brings a torch back\nFinally A and B cross",
        "Step 1 - 1 and 2 cross (2)\nStep 2 - 1 returns (1)\n5 and 10 cross (10)\n2 returns (2)\n1 and 2 cross (2)",
        "17\r\n1 2\r\n1\r\n5 10\r\n2\r\n1 2\r\n",
        "\u{feff}AB\nA\n\nCD\nB\nAB\nTotal: 17 minutes",
        "Ann and Bo cross, Ann returns, Cy Lee and Di cross, Bo returns, then ann & bo",
        "1. Ann and Bo cross (2 min)\n2. Ann returns (1 min)\n3. Cy Lee and Di cross\n4. Bo goes back\n5. Ann and Bo cross",
        "1) 1, 2 -> (2)\n2) 1 <- (1)\n3) 5, 10 -> (10)\n4) 2 <- (2)\n5) 1, 2 -> (2)",
        "| Near | Move | Far |\n|---|---|---|\n| C D | A B → | A B |\n| A C D | ← A | B |\n| A | C D → | B C D |\n| A B | ← B | C D |\n| | A B → | A B C D |",
        "Step\tWho\tWay\tTime\n1\tA, B\t->\t2\n2\tA\t<-\t3\n3\tC, D\t->\t13\n4\tB\t<-\t15\n5\tA, B\t->\t17",
    ] {
        assert_eq!(read(&named, text), Ok(schedule("AB A CD B AB")), "{text}");
    }
}

#[test]
fn tells_apart_what_looks_alike() {
    for (link, text, expected) in [
        ("times=1,2,5,10", "A B", "AB"),
        ("times=1,2,5,10", "A A", "A A"),
        ("times=1,1,4,4,4&capacity=3", "1+1 1 4+4+4 1 1+1", "AB A CDE B AB"),
        ("names=Bo,Ann,Zed&times=1,2,3", "BZ B", "AC A"),
        ("names=Xi,Yu,Zed&times=1,2,3", "AC A", "AC A"),
        ("times=7", "7\n7", "A"),
        ("times=1.5,2", "2\n1.5 2", "AB"),
    ] {
        assert_eq!(read(&puzzle(link), text), Ok(schedule(expected)), "{text}");
    }
}

#[test]
fn names_what_is_wrong_and_where() {
    for (text, cause) in [
        (" ", "no crossing"),
        ("AB\nA\nC+Zed", "on line 3, “Zed”"),
        ("AB A CE", "“CE”"),
        ("A+B ->\nA <-\nAX", "on line 3, “AX”"),
        ("A+B ->\nA <-\nLater C+D", "“Later”"),
        ("AB ->, A <-, CD <-, B ->, AB", "crossing 3 is not allowed: it goes back"),
        ("1+2 1 5+7", "“7”"),
        ("AB C", "crossing 2 is not allowed: C is on the near bank"),
        ("ABC A", "crossing 1 is not allowed: the bridge holds only 2"),
        ("AB ->\nCD ->", "crossing 2 is not allowed: it goes over"),
    ] {
        let message = read(&Puzzle::classic(), text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_exported_reads_back(puzzle in puzzles(9)) {
        if let Some(best) = best(&puzzle) {
            let mut text = Vec::new();
            export::text(&mut text, &puzzle, &best).unwrap();
            prop_assert_eq!(read(&puzzle, &String::from_utf8(text).unwrap()), Ok(best));
        }
    }

    #[test]
    fn any_text_is_refused_or_read_without_inventing_anyone(
        text in "([ABCDab125 ,;+<>\\-\n(){}=.|]|\\PC){0,30}",
    ) {
        let Ok(schedule) = read(&Puzzle::classic(), &text) else { return Ok(()) };
        for (person, (letter, digit)) in (0..).zip([('a', '1'), ('b', '2'), ('c', '5'), ('d', '1')]) {
            let crossings = schedule.crossings().filter(|people| people.contains(&person));
            prop_assert!(crossings.count() <= text.to_lowercase().matches([letter, digit]).count());
        }
    }

    /// Most of these break a rule, and must not be mended by a kinder reading.
    #[test]
    fn random_crossings_are_read_as_they_are_written(
        crossings in prop::collection::vec(prop::sample::subsequence(vec!["A", "B", "C", "D"], 1..=2), 1..5),
        (inside, between) in prop::sample::select(vec![("", " "), ("+", ", "), (",", "; "), (" and ", "\n")]),
    ) {
        let written = |inside, between| {
            crossings.iter().map(|people| people.join(inside)).collect::<Vec<_>>().join(between)
        };
        // `A B` is one crossing, since B could not bring the torch back.
        prop_assume!(crossings.iter().any(|people| people.len() == 2));
        let meant = schedule(&written("", " "));
        let expected = replay(&Puzzle::classic(), &meant).map(|_| meant).map_err(NotationError::from);
        prop_assert_eq!(read(&Puzzle::classic(), &written(inside, between)), expected);
    }
}
