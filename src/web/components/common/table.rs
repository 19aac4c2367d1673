//! A table with a row of headings.

use yew::prelude::*;

use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub headings: Vec<Text>,
    /// The rows.
    pub children: Html,
}

#[component]
pub fn Table(Props { headings, children }: &Props) -> Html {
    html! {
        <table>
            <thead>
                <tr>
                    for heading in headings {
                        <th>{ heading.clone() }</th>
                    }
                </tr>
            </thead>
            <tbody>{ children.clone() }</tbody>
        </table>
    }
}
