//! The library's lists, as values that an option takes.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use curling::{
    grid::Tile,
    maze::{Method, Style},
    rink::Idea,
    say,
    words::Phrase,
};

pub fn style() -> impl TypedValueParser<Value = Style> {
    one_of(&Style::ALL, Style::id, Style::summary)
}

pub fn method() -> impl TypedValueParser<Value = Method> {
    one_of(&Method::ALL, Method::id, Method::summary)
}

pub fn piece() -> impl TypedValueParser<Value = Tile> {
    one_of(&Tile::PIECES, Tile::id, |piece| say!(about_piece, piece = piece.id()))
}

pub fn idea() -> impl TypedValueParser<Value = Idea> {
    one_of(&Idea::ALL, Idea::id, Idea::summary)
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
    summary: fn(T) -> Phrase,
) -> impl TypedValueParser<Value = T> {
    let listed = all.iter().map(|&it| PossibleValue::new(id(it)).help(summary(it).to_string()));
    PossibleValuesParser::new(listed).map(move |name| {
        *all.iter().find(|&&it| id(it).eq_ignore_ascii_case(&name)).expect("clap has checked it")
    })
}
