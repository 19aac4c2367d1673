//! Answers of every form, from the text to the verdict.

use proptest::prelude::*;

use super::*;
use crate::export;
use crate::judge::{Judgement, Rejection};
use crate::locale::Locale;
use crate::schedule::{goes_over, replay};
use crate::solve::best;
use crate::testing::{cases, puzzle, puzzles, schedule, seeded};
use crate::text::{self, Describe};

/// The crossings, or the fault in words.
fn verdict(puzzle: &Puzzle, text: &str) -> Result<Schedule, String> {
    let judgement = Judgement::new(puzzle, &read(puzzle, text), false);
    match judgement.result {
        Ok(_) => Ok(judgement.attempt.schedule),
        Err(Rejection::Illegal(illegal)) => Err(illegal.to_string()),
        Err(Rejection::Unreadable(doubt)) => Err(doubt.describe().plain()),
    }
}

/// The crossings in letters, with `draft` before them or the first illegal one after, and the claim.
fn summary(puzzle: &Puzzle, text: &str) -> String {
    let answer = read(puzzle, text);
    let Judgement {
        attempt, result, ..
    } = Judgement::new(puzzle, &answer, false);
    let moves = crate::schedule::write_moves(&attempt.schedule);
    match (result, attempt.claimed) {
        _ if attempt.says_none => "none".into(),
        (Err(Rejection::Unreadable(_)), _) if moves.is_empty() => "unreadable".into(),
        (Err(Rejection::Unreadable(_)), _) => format!("draft {moves}"),
        (Err(Rejection::Illegal(illegal)), _) => {
            format!("{moves} illegal {}", illegal.crossing + 1)
        }
        (Ok(_), Some(claimed)) => format!("{moves} claims {claimed}"),
        (Ok(_), None) => moves,
    }
}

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
        "A+B\nA\nC+D\nB\nA+B",
        "A+B: 2\nA: 1\nC+D: 10\nB: 2\nA+B: 2",
        "Over: A, B\nBack: A\nOver: C, D\nBack: B\nOver: A, B",
        "P1 and P2 cross. P1 returns. P3 and P4 cross. P2 returns. P1 and P2 cross.",
        "C D | A B\nA C D | B\nA | B C D\nA B | C D\n| A B C D",
        "Ann and Bo cross. Ann returns. Cy and Di cross. Bo returns. Ann and Bo cross.",
        "A and B cross, A returns.\nC and D cross, B returns.\nA and B cross, total 17",
        "First A and B cross\nA returns\nC and D cross with a torch\nB brings a torch back\nFinally A and B cross",
        "Step 1 - 1 and 2 cross (2)\nStep 2 - 1 returns (1)\nStep 3 - 5 and 10 cross (10)\nStep 4 - 2 returns (2)\nStep 5 - 1 and 2 cross (2)",
        "17\r\n1 2\r\n1\r\n5 10\r\n2\r\n1 2\r\n",
        "\u{feff}AB\nA\n\nCD\nB\nAB\nTotal: 17 minutes",
        "Ann and Bo cross, Ann returns, Cy Lee and Di cross, Bo returns, then ann & bo cross",
        "1. Ann and Bo cross (2 min)\n2. Ann returns (1 min)\n3. Cy Lee and Di cross\n4. Bo goes back\n5. Ann and Bo cross",
        "1) 1, 2 -> (2)\n2) 1 <- (1)\n3) 5, 10 -> (10)\n4) 2 <- (2)\n5) 1, 2 -> (2)",
        "| Near | Move | Far |\n|---|---|---|\n| C D | A B → | A B |\n| A C D | ← A | B |\n| A | C D → | B C D |\n| A B | ← B | C D |\n| | A B → | A B C D |",
        "Step\tWho\tWay\tTime\n1\tA, B\t->\t2\n2\tA\t<-\t3\n3\tC, D\t->\t13\n4\tB\t<-\t15\n5\tA, B\t->\t17",
    ] {
        assert_eq!(
            verdict(&named, text),
            Ok(schedule("AB A CD B AB")),
            "{text}"
        );
    }
}

#[test]
fn tells_apart_what_looks_alike() {
    for (link, text, expected) in [
        ("times=1,2,5,10", "A B", "AB"),
        ("times=1,2,5,10", "A A", "A A"),
        (
            "times=1,1,4,4,4&capacity=3",
            "1+1 1 4+4+4 1 1+1",
            "AB A CDE B AB",
        ),
        ("names=Bo,Ann,Zed&times=1,2,3", "BZ B", "AC A"),
        ("names=Xi,Yu,Zed&times=1,2,3", "AC A", "AC A"),
        ("times=7", "7\n7", "A"),
        ("times=1.5,2", "2\n1.5 2", "AB"),
    ] {
        assert_eq!(
            verdict(&puzzle(link), text),
            Ok(schedule(expected)),
            "{text}"
        );
    }
}

#[test]
fn names_what_is_wrong_and_where() {
    for (text, cause) in [
        (" ", "no crossing"),
        ("AB\nA\nC+Zed", "on line 3, “Zed” is not understood"),
        ("AB, Zed, CD, B, AB", "“Zed”"),
        ("AB A CE", "“CE”"),
        ("A+B ->\nA <-\nAX", "on line 3"),
        ("A+B ->\nA <-\nC+D", "on line 3, it is not clear"),
        (
            "AB ->, A <-, CD <-, B ->",
            "crossing 3 is not allowed: it goes back",
        ),
        ("1+2 1 5+7", "on line 1, it is not clear"),
        ("AB C", "crossing 2 is not allowed: C is on the near bank"),
        (
            "ABC A",
            "crossing 1 is not allowed: the bridge holds only 2",
        ),
        ("AB ->\nCD ->", "crossing 2 is not allowed: it goes over"),
        ("AB A CD B AB\nAB B CD A AB", "more than one schedule"),
    ] {
        let message = verdict(&Puzzle::classic(), text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn judges_answers_as_people_and_chatbots_write_them() {
    let mut wrong = Vec::new();
    for (head, text) in cases(include_str!("../../../tests/texts/answers.txt")) {
        let (link, expected) = head.split_once(' ').unwrap();
        let got = summary(&puzzle(link), text);
        let has_verdict = got != "unreadable" && !got.starts_with("draft");
        if got != expected && (expected != "no verdict" || has_verdict) {
            wrong.push(format!("{got}, and not {expected}: {text:.60}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn only_the_last_answer_line_counts_in_any_case_and_markup() {
    let steps = "1. A and B cross\n2. C returns\n";
    for (text, expected) in [
        (
            "ANSWER: AB A CD B AB\nWait.\nANSWER: AB, A, AC, A, AD",
            "AB-A-AC-A-AD",
        ),
        ("It cannot be done. **Final answer**: None.", "none"),
        ("\\textbf{Answer:} $\\boxed{\\text{AB A CD}}$", "AB-A-CD"),
        (
            "### Answer:\n\n```\nab a cd\n```\nI hope that helps A.",
            "AB-A-CD",
        ),
        ("> The answer is: [[1,2],[1],[5,10]]", "AB-A-CD"),
        ("Answer: {\"crossings\": [[0,1],[0]]}", "AB-A"),
        (
            "Answer:\nA and B cross.\nA returns.\nC and D cross.",
            "AB-A-CD",
        ),
        (
            "Answer: AB A AC A AD\n1. A and B cross, since they are quick.",
            "AB-A-AC-A-AD",
        ),
        (
            "ANSWER: AB A CD B AB\nANSWER: let me think",
            "draft AB-A-CD-B-AB",
        ),
        ("I must end with `ANSWER: XY X XZ`.", "unreadable"),
        (&format!("{steps}Answer: see above"), "AB-C illegal 2"),
        (
            "Answer: A and B trudge over.\nA returns.\nC and D cross.",
            "draft AB-A-CD",
        ),
    ] {
        assert_eq!(summary(&Puzzle::classic(), text), expected, "{text}");
    }
}

#[test]
fn an_answer_line_that_leaves_out_the_only_carrier_is_held_to_that() {
    let rowed = puzzle("times=1,1,1&carriers=A");
    let text = "1. A and B cross\n2. A returns\n3. A and C cross\nANSWER: BC B AB";
    assert_eq!(summary(&rowed, text), "BC-B-AB illegal 1");
}

#[test]
fn an_answer_is_read_to_its_end_up_to_the_limit() {
    let text = "A and B cross. A and B return. ".repeat(1000);
    assert_eq!(verdict(&Puzzle::classic(), &text).unwrap().len(), 2000);
    assert_eq!(
        read(&Puzzle::classic(), &text.repeat(40)),
        Answer::refused(Doubt::TooLong)
    );
}

/// How steps can be written: `#` is a step's number, `@` its people and `%` its time.
#[derive(Clone, Copy, Debug)]
struct StepTemplates {
    over: &'static str,
    back: &'static str,
    /// What stands between two people.
    joint: &'static str,
}

const TEMPLATES: [StepTemplates; 8] = [
    StepTemplates {
        over: "#. @ cross (% min)\n",
        back: "#. @ return with the torch (% min)\n",
        joint: " and ",
    },
    StepTemplates {
        over: "**Step #:** Send @ across.\n   - Time: % minutes\n\n",
        back: "**Step #:** Send @ back.\n   - Time: % minutes\n\n",
        joint: ", ",
    },
    StepTemplates {
        over: "| # | @ | → | % |\n",
        back: "| # | @ | ← | % |\n",
        joint: " + ",
    },
    StepTemplates {
        over: "- $@ \\rightarrow$ % min\n",
        back: "- $@ \\leftarrow$ % min\n",
        joint: ", ",
    },
    StepTemplates {
        over: "Then @ walk over in % minutes. ",
        back: "Then @ come back. ",
        joint: " and ",
    },
    StepTemplates {
        over: "<move>@ go over</move>\n",
        back: "<move>@ go back</move>\n",
        joint: " & ",
    },
    StepTemplates {
        over: "#) @ cruzan el puente: % minutos\n",
        back: "#) @ vuelven: % minutos\n",
        joint: " y ",
    },
    StepTemplates {
        over: "第#步：@过桥，用时%分钟。\n",
        back: "第#步：@返回，用时%分钟。\n",
        joint: "和",
    },
];
const PREAMBLES: [&str; 4] = [
    "",
    "Sure! The trick is to let Wei and Kofi cross together.\n\n",
    "Noor = 1, Luca = 2, Wei = 5, Kofi = 10\n",
    "Let me think.\n\n### Plan\n",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_schedule_in_any_style_is_read_as_it_is_written(
        crossings in prop::collection::vec(prop::sample::subsequence(vec![0_u32, 1, 2, 3], 1..=3), 1..8),
        is_best in any::<bool>(),
        StepTemplates { over, back, joint } in prop::sample::select(&TEMPLATES[..]),
        preamble in prop::sample::select(&PREAMBLES[..]),
    ) {
        let named = puzzle("names=Noor,Luca,Wei,Kofi&times=1,2,5,10");
        let meant = if is_best { schedule("AB A CD B AB") } else { crossings.into_iter().collect() };
        let is_english = over.is_ascii() && joint != " y ";
        let mut text = String::from(if is_english { preamble } else { "" });
        for (index, people) in meant.crossings().enumerate() {
            let who: Vec<String> = people.iter().map(|&person| named.name(person as usize)).collect();
            let template = if goes_over(index) { over } else { back };
            let step = template.replace('#', &(index + 1).to_string());
            text += &step.replace('@', &who.join(joint)).replace('%', &named.pace(people).to_string());
        }
        let expected = replay(&named, &meant).map(|_| meant).map_err(|error| error.to_string());
        let got = verdict(&named, &text);
        // Only numbered steps may have any text before them.
        let is_numbered = over.contains('#') && !over.starts_with('|');
        let may_be_draft = is_english && !is_numbered && !preamble.is_empty() && !preamble.starts_with("Noor");
        if !(may_be_draft && read(&named, &text).doubt.is_some()) {
            prop_assert_eq!(got, expected, "{}", text);
        }
    }

    #[test]
    fn any_words_are_read_without_a_panic(
        text in "([AB12 ,;:|\n(){}=.<>$*\\\\\\[\\]-]|[0-9]{20}| go | return |Step |total| with | and |\\\\text|\\PC){0,40}",
    ) {
        let answer = read(&Puzzle::classic(), &text);
        for attempt in answer.attempts {
            prop_assert_eq!(attempt.sources.len(), attempt.schedule.len());
            prop_assert!(attempt.sources.into_iter().all(|source| text.get(source.span).is_some()));
        }
    }

    #[test]
    fn every_export_reads_back_in_every_language_with_any_names(
        puzzle in puzzles(7),
        names in prop::sample::subsequence(vec!["Min", "over", "1", "A, B", "=x", "Jo Ann", "和", "and", "B"], 7),
        locale in prop::sample::select(&Locale::ALL[..]),
    ) {
        text::set_locale(locale, text::source(locale));
        let puzzle = puzzle.named(names[..puzzle.people()].iter().map(|&name| name.into()).collect());
        let Some(best) = best(&puzzle).filter(|best| !best.is_empty()) else { return Ok(()) };
        let wording = text::table_wording(&puzzle);
        let mut table = Vec::new();
        let mut csv = Vec::new();
        let mut json = Vec::new();
        export::text(&mut table, &puzzle, &best, &wording).unwrap();
        export::csv(&mut csv, &puzzle, &best, &wording).unwrap();
        export::json_line(&mut json, best.duration(&puzzle), &best).unwrap();
        for file in [table, csv, json].map(|bytes| String::from_utf8(bytes).unwrap()) {
            prop_assert_eq!(verdict(&puzzle, &file), Ok(best.clone()), "{}", file);
        }
    }

    #[test]
    fn any_text_is_refused_or_read_without_inventing_anyone(
        text in "([ABCDab125 ,;+<>\\-\n(){}=.|\\\\\\[\\]:]|\\PC){0,30}",
    ) {
        let Ok(schedule) = verdict(&Puzzle::classic(), &text) else { return Ok(()) };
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
        let expected = replay(&Puzzle::classic(), &meant).map(|_| meant).map_err(|error| error.to_string());
        prop_assert_eq!(verdict(&Puzzle::classic(), &written(inside, between)), expected);
    }
}
