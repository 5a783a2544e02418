//! The library's lists, as values that an option takes.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use curling::{
    grid::Tile,
    maze::{Method, Style},
    picture::Paper,
    rink::Idea,
    say,
    words::Phrase,
};

pub fn style() -> impl TypedValueParser<Value = Style> {
    one_of(&Style::ALL, Style::id, Style::summary)
}

pub fn method() -> impl TypedValueParser<Value = Method> {
    let second_name = |method| match method {
        Method::Shortest => Some("bfs"),
        Method::Stack => Some("dfs"),
        Method::AStar => None,
    };
    let named = |&method: &Method| {
        let second = second_name(method)
            .map(|name| (name, Phrase::verbatim(format!("The same as {}", method.id()))));
        let names = [(method.id(), method.summary())].into_iter().chain(second);
        names.map(move |(name, summary)| (name, summary, method))
    };
    named_values(Method::ALL.iter().flat_map(named).collect())
}

pub fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of(&Paper::ALL, Paper::id, Paper::title)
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
    named_values(all.iter().map(|&it| (id(it), summary(it), it)).collect())
}

fn named_values<T: Copy + Send + Sync + 'static>(
    values: Vec<(&'static str, Phrase, T)>,
) -> impl TypedValueParser<Value = T> {
    let listed =
        values.iter().map(|(name, summary, _)| PossibleValue::new(name).help(summary.to_string()));
    PossibleValuesParser::new(listed).map(move |given| {
        let found = values.iter().find(|(name, ..)| name.eq_ignore_ascii_case(&given));
        found.expect("clap has checked it").2
    })
}
