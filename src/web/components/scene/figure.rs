//! One person, standing or walking.

use std::rc::Rc;

use yew::prelude::*;

use crate::text;
use crate::web::layout::{Point, bounded};
use crate::web::staging::{Actor, Arms, Build, Costume, Mood};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub costume: Rc<Costume>,
    pub actor: Actor,
    #[prop_or_default]
    pub has_torch: bool,
    #[prop_or_default]
    pub is_chosen: bool,
    #[prop_or_default]
    pub is_lit: bool,
}

#[component]
pub fn Figure(props: &Props) -> Html {
    let Props { costume, actor, .. } = props;
    let person = &costume.person;
    let stature = costume.stature();
    let posture = format!(
        "scale({} {stature})rotate({:.0})",
        stature * actor.facing(),
        actor.lean
    );
    let mark = |is_set: bool| is_set.then_some("");
    html! {
        <g class="figure" transform={actor.at.shifted(actor.nudge.x, 0.0).transform(actor.size)}
            data-person={costume.position.map(|position| position.to_string())} data-figure={person.figure()}
            data-colour={person.colour()} data-skin={(person.look.skin + 1).to_string()}
            data-mood={mood_key(actor.mood)} data-walking={mark(actor.stride.is_some())}
            data-lit={mark(props.is_lit)} data-torch={mark(props.has_torch)} data-chosen={mark(props.is_chosen)}>
            <ellipse class="footing" rx="17" ry="4" />
            <g class="body" transform={Point::new(0.0, actor.nudge.y / actor.size).transform(1.0)}>
                if props.is_lit || props.is_chosen {
                    <ellipse class="spotlight" cy="-35" rx="23" ry="41" />
                }
                <g transform={posture}>{ body(costume, actor) }</g>
                if person.wears_name() {
                    <text class="tag" x={format!("{:.0}", actor.lean * actor.facing() / 2.0)} y="-23">{ &*person.name }</text>
                }
                if let Some(weight) = costume.weight {
                    // The weight stays legible on a small figure.
                    <g class="heft" transform={Point::new(-13.0 * actor.facing(), 0.0).transform(bounded(0.75 / actor.size, 1.0, 1.6))}>
                        <use href="#heft" />
                        <text y="-3">{ text::brief(weight).plain() }</text>
                    </g>
                }
            </g>
        </g>
    }
}

/// The mood's name in the style sheet and in static/figures.svg.
fn mood_key(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "calm",
        Mood::Objecting => "objecting",
        Mood::Fierce => "fierce",
        Mood::Shivering => "shivering",
        Mood::Dismayed => "dismayed",
        Mood::Cheering => "cheering",
        Mood::Content => "content",
    }
}

/// The path of a pair of legs from a hip at this x and this height.
fn legs(hip: f64, height: f64, stride: Option<f64>) -> String {
    let (apart, step) = stride.map_or((4.0, 0.0), |stride| (0.0, stride * height * 0.6));
    let leg = |side: f64| {
        let top = hip + side * apart;
        format!("M{top}-{height}L{:.1}-2h2", top + side * step)
    };
    leg(-1.0) + &leg(1.0)
}

fn body(costume: &Costume, actor: &Actor) -> Html {
    match costume.person.figure() {
        "cabbage" => html! { <use class="head" href="#body-cabbage" /> },
        figure @ ("wolf" | "goat" | "dog" | "cat") => animal(figure, actor),
        _ => human(costume, actor),
    }
}

fn animal(figure: &str, actor: &Actor) -> Html {
    let paws = legs(-10.0, 15.0, actor.stride) + &legs(5.0, 15.0, actor.stride);
    let maw_y = if matches!(figure, "dog" | "cat") {
        "8"
    } else {
        "0"
    };
    html! {
        <>
            <path class="legs paws" d={paws} />
            <use class="head" href={format!("#body-{figure}")} />
            if actor.mood == Mood::Fierce {
                <use href="#maw" y={maw_y} />
            }
        </>
    }
}

/// The sprite of a human's torso, and the transform that puts a head on it. A plain figure has the
/// torso of its build, and any other has its own.
fn torso_and_head(costume: &Costume) -> (String, &'static str) {
    let figure = costume.person.figure();
    let own = format!("#body-{figure}");
    match (figure, costume.build) {
        ("toddler", _) => (own, "translate(1 -52)scale(1.4)"),
        ("granny", _) => (own, "translate(3 -51)"),
        ("wheelchair", _) => (own, "translate(-1 -50)"),
        _ if !costume.person.look.is_plain() => (own, "translate(0 -53)"),
        (_, Build::Quick) => ("#body-quick".into(), "translate(1 -53)"),
        (_, Build::Steady) => ("#coat".into(), "translate(0 -53)"),
        (_, Build::Laden) => ("#body-laden".into(), "translate(2 -52)"),
        (_, Build::Slow) => ("#body-slow".into(), "translate(7 -47)rotate(8)"),
    }
}

fn human(costume: &Costume, actor: &Actor) -> Html {
    let figure = costume.person.figure();
    let (torso, head) = torso_and_head(costume);
    let arms = match actor.arms {
        Arms::Down => None,
        Arms::Out => Some("#arm-out"),
        Arms::Up => Some("#arms-up"),
    };
    let is_seated = figure == "wheelchair";
    html! {
        <>
            if !is_seated {
                <path class="legs" d={legs(0.0, 16.0, actor.stride)} />
            }
            if let Some(href) = arms {
                <use {href} />
            }
            <use href={torso} transform={format!("scale({:.2} 1)", costume.girth)} />
            if is_seated {
                <use href="#wheel" transform={format!("translate(-6 -12)rotate({:.0})", actor.at.x * actor.facing() * 5.0 / actor.size)} />
            }
            <g transform={head}>
                <use class="head" href={format!("#face-{}", mood_key(actor.mood))} />
                <use class="head" href={format!("#hat-{figure}")} />
            </g>
        </>
    }
}
