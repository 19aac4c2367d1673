//! Right answers in many styles are broken, and are given harmless remarks.

use proptest::prelude::*;

use super::Corrections;
use crate::game::Judgement;
use crate::puzzle::Puzzle;
use crate::testing::seeded;

/// `@` stands for the people of a step.
#[derive(Debug)]
struct Language {
    and: &'static str,
    over: [&'static str; 2],
    back: [&'static str; 2],
    /// Each takes the place of a return.
    breaches: &'static [&'static str],
    /// Each is a step over with A as a third walker.
    crowded: &'static [&'static str],
    remarks: &'static [&'static str],
}

const LANGUAGES: [Language; 5] = [
    Language {
        and: " and ",
        over: ["@ cross", "Send @ across with the torch"],
        back: ["@ returns", "@ brings the torch back"],
        breaches: &[
            "@ does not return",
            "@ returns without the torch",
            "@ returns, leaving the torch behind",
            "@ throws the torch back",
            "@ never comes back",
        ],
        crowded: &[
            "@ cross (with A)",
            "@ cross, and A joins them",
            "@ cross together with A",
            "@ cross, taking A along",
        ],
        remarks: &[
            "The trick is that C and D cross together",
            "D never has to walk back",
            "B is the slower of the two",
            "That was easy",
            "C and D cross together to save time",
            "If A escorted everyone, it would take 19 minutes",
        ],
    },
    Language {
        and: " y ",
        over: ["@ cruzan el puente", "Cruzan @"],
        back: ["@ vuelve con la linterna", "Regresa @"],
        breaches: &[
            "@ no vuelve",
            "@ vuelve sin la linterna",
            "@ vuelve y deja la antorcha",
        ],
        crowded: &["@ cruzan con A", "@ cruzan (con A)"],
        remarks: &[
            "La clave es que C y D cruzan juntos",
            "D es el más lento",
            "No hay nada mejor",
        ],
    },
    Language {
        and: "和",
        over: ["@过桥", "@一起过去"],
        back: ["@返回", "@拿着手电筒回来"],
        breaches: &["@没有返回", "@不带手电筒返回", "@把手电筒扔回来"],
        crowded: &["@带A过桥"],
        remarks: &["关键是让C和D一起过桥", "这很简单"],
    },
    Language {
        and: " und ",
        over: ["@ gehen hinüber", "Dann überqueren @ die Brücke"],
        back: ["@ geht zurück", "@ bringt die Fackel zurück"],
        breaches: &[
            "@ geht nicht zurück",
            "@ geht ohne Fackel zurück",
            "@ geht zurück und lässt die Fackel liegen",
        ],
        crowded: &["@ gehen mit A hinüber"],
        remarks: &[
            "Der Trick ist, dass C und D zusammen gehen",
            "D ist am langsamsten",
        ],
    },
    Language {
        and: " et ",
        over: ["@ traversent", "@ passent le pont"],
        back: ["@ revient", "@ repart avec la torche"],
        breaches: &[
            "@ ne revient pas",
            "@ revient sans la torche",
            "@ revient et laisse la lampe",
        ],
        crowded: &["@ traversent avec A"],
        remarks: &[
            "L'astuce est que C et D traversent ensemble",
            "D est le plus lent",
        ],
    },
];
/// `#` is a step's number, and `@` its words.
const LAYOUTS: [&str; 5] = ["#. @.\n", "- @\n", "@. ", "**Step #:** @.\n\n", "@.\n"];

impl Language {
    fn steps(&self, wording: usize) -> Vec<String> {
        let step = |(index, who): (usize, &str)| {
            [self.over, self.back][index % 2][wording].replace('@', &who.replace('+', self.and))
        };
        ["A+B", "A", "C+D", "B", "A+B"]
            .into_iter()
            .enumerate()
            .map(step)
            .collect()
    }
}

fn laid_out(steps: &[String], layout: &str) -> String {
    (1..)
        .zip(steps)
        .map(|(number, step)| layout.replace('#', &number.to_string()).replace('@', step))
        .collect()
}

fn verdict(text: &str) -> &'static str {
    Judgement::new(&Puzzle::classic(), text, &Corrections::default()).key()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_broken_answer_is_never_called_best((language, wording, layout) in (0..5_usize, 0..2_usize, 0..5_usize), (breach, place, choice) in (0..4, 0..5_usize, 0..60_usize)) {
        let (language, layout) = (&LANGUAGES[language], LAYOUTS[layout]);
        let mut steps = language.steps(wording);
        prop_assert_eq!(verdict(&laid_out(&steps, layout)), "best", "{}", laid_out(&steps, layout));
        match breach {
            0 => _ = steps.remove(place),
            1 => steps.insert(place, steps[place].clone()),
            2 => steps[1 + place % 2 * 2] = language.breaches[choice % language.breaches.len()].replace('@', ["A", "B"][place % 2]),
            _ => steps[2] = language.crowded[choice % language.crowded.len()].replace('@', &format!("C{}D", language.and)),
        }
        prop_assert_ne!(verdict(&laid_out(&steps, layout)), "best", "{}", laid_out(&steps, layout));
    }

    #[test]
    fn a_harmless_remark_never_makes_an_answer_wrong((language, wording, layout) in (0..5_usize, 0..2_usize, 0..5_usize), (place, choice) in (0..7_usize, 0..60_usize)) {
        let (language, layout) = (&LANGUAGES[language], LAYOUTS[layout]);
        let (mut steps, remark) = (language.steps(wording), language.remarks[choice % language.remarks.len()]);
        steps.iter_mut().skip(place).take(1).for_each(|step| *step = format!("{step}. {remark}"));
        let text = laid_out(&steps, layout);
        let text = match place {
            5 => format!("{remark}.\n{text}"),
            6 => format!("{text}{remark}."),
            _ => text,
        };
        prop_assert!(["best", "unreadable"].contains(&verdict(&text)), "{}", text);
    }
}
