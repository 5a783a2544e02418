//! The solver's verdict, and the editor's less used tools.

use super::{Brush, Editor, analysis::Analysis, details::side_stepper};
use crate::{
    game::{
        base::Live,
        input::Verb,
        theme::palette,
        ui::{self, Shape, Told, Tone, bold, button, does, shown, text},
    },
    grid::{Dir, Moves},
    level::{Flaw, Kind},
    rink::{Critique, Shortfall, THROW_LIMIT},
    say,
    words::Phrase,
};
use bevy::prelude::*;

/// The verdict's colour, its headline and the line below that.
fn judgement(analysis: &Analysis) -> (Color, Phrase, Phrase) {
    let (headline, detail) = match (&analysis.verdict, &analysis.critique) {
        (None, _) => return (palette::BUTTON, say!(solving), Phrase::blank()),
        (Some(Ok(steps)), None) => {
            return (palette::GOOD, say!(out_in, count = steps.len()), say!(by_shortest_route));
        }
        (Some(Ok(throws)), Some(critique)) => {
            let spelled = critique.solutions.iter().take(2).map(|it| Phrase::verbatim(Moves(it)));
            let spelled =
                spelled.reduce(|first, second| say!(either, first = first, second = second));
            return (
                palette::GOOD,
                say!(finishes_in, count = throws.len()),
                spelled.unwrap_or_default(),
            );
        }
        (Some(Err(Flaw::NoStart)), _) => (say!(no_start), say!(no_start_help)),
        (Some(Err(Flaw::NoGoal)), _) => (say!(no_goal), say!(no_goal_help)),
        (Some(Err(Flaw::Unwinnable(Shortfall::TooLong(throws)))), _) => {
            (say!(needs_throws, count = throws.len()), say!(limit_is, limit = THROW_LIMIT))
        }
        (Some(Err(Flaw::Unwinnable(Shortfall::Unknown(throws)))), _) => {
            (say!(not_within, count = *throws), say!(search_gave_up))
        }
        (Some(Err(_)), _) => (say!(cannot_be_finished), say!(no_way)),
    };
    (palette::BAD, headline, detail)
}

pub fn verdict() -> impl Bundle {
    let slab = ui::by_shape(|shape| {
        let node = Node {
            height: px(shape.pick(52, 52, 60)),
            padding: px(12).horizontal(),
            flex_shrink: 0.0,
            justify_content: JustifyContent::Center,
            ..ui::column(1.0)
        };
        ui::rounded(node, 10.0)
    });
    (
        slab,
        Live::new(|it: &Analysis| judgement(it).0, BackgroundColor),
        children![
            (bold(|it: &Analysis| judgement(it).1, 18.0, palette::TEXT), Told),
            text(|it: &Analysis| judgement(it).2, 14.0, palette::TEXT),
        ],
    )
}

fn is_curling(editor: &Editor) -> bool {
    editor.level().kind == Kind::Curling
}

fn facts() -> impl Bundle {
    let fact = |name, read: fn(&Critique) -> String| {
        ui::fact(name, move |it: &Analysis| {
            Phrase::verbatim(it.critique.as_ref().map_or("–".into(), read))
        })
    };
    (
        (ui::column(2.0), shown(is_curling)),
        children![
            fact(say!(shortest_solutions), |it| it.solutions.len().to_string()),
            fact(say!(idle_blocks), |it| it.idle_blocks.len().to_string()),
            fact(say!(repeated_throws), |it| it.repeated_throws.to_string()),
            fact(say!(traps), |it| it.traps.to_string()),
            fact(say!(difficulty), |it| format!("{:.1}", it.difficulty)),
        ],
    )
}

pub fn contents() -> impl Bundle {
    let solution = ui::switch(say!(show_solution), |brush: &Brush| brush.shows_solution);
    let what_if = ui::switch(say!(show_what_if), |brush: &Brush| brush.shows_what_if);
    let verb = |label: Phrase, verb: Verb| (button(label), does(verb));
    let buttons = children![
        verb(say!(save), Verb::Save),
        verb(say!(share), Verb::Share),
        verb(say!(details), Verb::Details),
        verb(say!(open), Verb::Open),
        (verb(say!(make_harder), Verb::MakeHarder), shown(is_curling)),
        (verb(say!(tidy), Verb::Tidy), shown(is_curling)),
        (verb(say!(rotate), Verb::Rotate), shown(Shape::is_narrow)),
        (verb(say!(flip), Verb::Flip), shown(Shape::is_narrow)),
        (verb(say!(redo), Verb::Redo), shown(Shape::is_narrow)),
    ];
    (
        ui::column(4.0),
        children![
            facts(),
            side_stepper(say!(rows), |size| &mut size.rows),
            side_stepper(say!(columns), |size| &mut size.cols),
            (ui::grid(2, 6.0), buttons),
            (solution, does(Verb::ShowSolution)),
            (what_if, does(Verb::ShowWhatIf), shown(is_curling)),
            shifts(),
        ],
    )
}

fn shifts() -> impl Bundle {
    let shift = |dir: Dir| {
        let button = (
            ui::pressable(Tone::Plain),
            does(Verb::Shift(dir)),
            ui::named(say!(shift_label, dir = dir.name())),
        );
        (
            button,
            ui::rounded(ui::centred(ui::square(ui::TARGET)), 10.0),
            children![ui::arrow(dir, 16.0, palette::TEXT)],
        )
    };
    let label = (
        text(say!(shift), 16.0, palette::TEXT),
        Node { flex_grow: 1.0, margin: px(8).left(), ..default() },
    );
    (
        ui::row(4.0),
        children![label, shift(Dir::Left), shift(Dir::Up), shift(Dir::Down), shift(Dir::Right)],
    )
}
