//! The top of a screen: its name, and the way back.

use super::{Area, Capitals, area, bold, one_line};
use crate::{
    game::{
        base::{Go, Screen, Source, children},
        input::{Asked, Verb, answer},
        theme::palette,
    },
    words::Phrase,
};
use bevy::prelude::*;

pub fn heading<M, N>(kicker: impl Source<Phrase, M>, title: impl Source<Phrase, N>) -> impl Bundle {
    (
        area(Area::Heading),
        children![
            (bold(kicker, 13.0, palette::KICKER), Capitals, one_line()),
            (bold(title, 25.0, palette::TEXT), one_line(), super::access::Title),
        ],
    )
}

/// The corner's button for a screen that is left by going back to another.
pub fn way_back(to: Screen) -> impl Bundle {
    let go = move |_: On<Asked>, mut commands: Commands| commands.trigger(Go(to));
    let back = super::back_button();
    (area(Area::Corner), children![back, answer([Verb::Back, Verb::Leave], go)])
}
