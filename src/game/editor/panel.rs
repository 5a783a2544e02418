//! The solver's verdict, and the editor's less used tools.

use super::{Brush, Cursor, Editor, analysis::Analysis, details::side_stepper, neighbours};
use crate::{
    game::{
        base::{Live, children, middle},
        input::Verb,
        stage::Stage,
        theme::palette,
        ui::{self, Shape, Told, bold, button, does, shown, text},
    },
    grid::{Dir, Moves},
    level::{Flaw, Kind},
    rink::{Critique, Shortfall, THROW_LIMIT},
    say,
    words::{Phrase, to_one_decimal},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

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

fn is_lost(analysis: &Analysis) -> bool {
    analysis.was_unwinnable
}

fn may_be_won(editor: &Editor, analysis: &Analysis) -> bool {
    is_curling(editor) && !is_lost(analysis)
}

fn facts() -> impl Bundle {
    let fact = |name, read: fn(&Critique) -> Phrase| {
        ui::fact(name, move |it: &Analysis| {
            it.critique.as_ref().map_or(Phrase::verbatim("–"), read)
        })
    };
    (
        (ui::column(2.0), shown(may_be_won)),
        children![
            fact(say!(shortest_solutions), |it| Phrase::verbatim(it.solutions.len())),
            fact(say!(idle_blocks), |it| Phrase::verbatim(it.idle_blocks.len())),
            fact(say!(repeated_throws), |it| Phrase::verbatim(it.repeated_throws)),
            fact(say!(traps), |it| Phrase::verbatim(it.traps)),
            fact(say!(difficulty), |it| to_one_decimal(it.difficulty as f32)),
        ],
    )
}

fn verb(label: Phrase, verb: Verb) -> impl Bundle {
    (button(label), does(verb))
}

pub fn save_and_share() -> impl Bundle {
    (ui::grid(2, 6.0), children![verb(say!(save), Verb::Save), verb(say!(share), Verb::Share)])
}

/// From what is wanted most to what is wanted least. The solver offers only what fits its verdict.
pub fn contents() -> impl Bundle {
    let solution = ui::switch(say!(show_solution), |brush: &Brush| brush.shows_solution);
    let what_if = ui::switch(say!(show_what_if), |brush: &Brush| brush.shows_what_if);
    let reach = ui::switch(say!(show_reach), |brush: &Brush| brush.shows_reach);
    let revisions = children![
        (verb(say!(make_harder), Verb::MakeHarder), shown(may_be_won)),
        (verb(say!(make_easier), Verb::MakeEasier), shown(may_be_won)),
        (verb(say!(tidy), Verb::Tidy), shown(may_be_won)),
        (verb(say!(make_winnable), Verb::MakeWinnable), shown(is_lost)),
        verb(say!(details), Verb::Details),
    ];
    // With no way to drag the view, it closes in on the square that was last pointed at.
    let aim = |_: On<Activate>, cursor: Res<Cursor>, mut stage: ResMut<Stage>| {
        stage.follow(middle(cursor.0))
    };
    let zooms = children![
        verb(say!(command_zoom_out), Verb::ZoomOut),
        (verb(say!(command_zoom_in), Verb::ZoomIn), observe(aim)),
    ];
    let is_large = |editor: &Editor| editor.level().layout.size().longest_side() > 16;
    let turns = children![
        verb(say!(rotate), Verb::Rotate),
        verb(say!(flip), Verb::Flip),
        verb(say!(redo), Verb::Redo),
    ];
    (
        ui::column(4.0),
        children![
            neighbours::buttons(),
            // Above all that comes and goes with the verdict, so that they stay under the pointer.
            side_stepper(say!(rows), |size| &mut size.rows),
            side_stepper(say!(columns), |size| &mut size.cols),
            facts(),
            (ui::grid(2, 6.0), revisions),
            (reach, does(Verb::ShowReach), shown(is_lost)),
            (solution, does(Verb::ShowSolution)),
            (what_if, does(Verb::ShowWhatIf), shown(is_curling)),
            shifts(),
            (ui::grid(2, 6.0), zooms, shown(is_large)),
            (ui::grid(3, 6.0), turns, shown(Shape::is_narrow)),
        ],
    )
}

fn shifts() -> impl Bundle {
    let shift = |dir: Dir| {
        (ui::arrow_button(dir, say!(shift_label, dir = dir.name())), does(Verb::Shift(dir)))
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
