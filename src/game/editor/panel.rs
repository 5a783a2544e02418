//! The editor's tools, verdict and buttons.

use super::{Brush, Editor, analysis::Analysis, is_editing, tools::TOOLS};
use crate::{
    game::{
        Step,
        action::{Action, Editing, Field, Knob},
        screen::{Menu, Screen, showing},
        stage::heading,
        ui::{self, Region, Regions, Tone, bold, button, fact, palette, text},
    },
    grid::{Dir, Moves},
    level::{Flaw, Kind},
    picture::Piece,
    rink::{Critique, Shortfall, THROW_LIMIT},
    words::{capitalised, counted, shortened},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let outdated = showing::<_, Editor>(Screen::Editor)
        .or_eager(resource_changed::<Analysis>)
        .or_eager(resource_changed::<Brush>);
    app.add_systems(
        Update,
        (draw_heading, draw_tools, draw_panel, draw_footer)
            .in_set(Step::Show)
            .run_if(outdated)
            .run_if(is_editing),
    );
}

fn draw_heading(editor: Res<Editor>, mut regions: Regions) {
    let draft = &editor.draft;
    let file = draft.path().and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
    let unsaved = if draft.is_unsaved() { " · unsaved" } else { "" };
    regions.heading(&format!("Editor{unsaved}"), &draft.level().name);
    regions.fill(Region::Status, |parent| {
        parent.spawn(ui::row(12.0)).with_children(|row| {
            row.spawn((text(shortened(&file, 22), 15.0, palette::MUTED), TextLayout::no_wrap()));
            button("Menu", Action::Back).compact().add_to(row);
        });
    });
}

fn draw_tools(editor: Res<Editor>, brush: Res<Brush>, mut regions: Regions) {
    let kind = editor.draft.level().kind;
    let names = if kind == Kind::Maze {
        ["Wall", "Start", "Goal", "Floor"]
    } else {
        ["Block", "Start", "Goal", "Ice"]
    };
    regions.fill(Region::Left, |parent| {
        for (tool, name) in TOOLS.into_iter().zip(names) {
            let art = Piece::for_tile(tool, kind);
            let node = Node {
                width: px(92),
                padding: px(7).all(),
                border: px(3).all(),
                margin: px(10).right(),
                align_items: AlignItems::Center,
                ..ui::column(4.0)
            };
            let action = Action::Edit(Editing::Choose(tool));
            let caption = (
                ui::row(5.0),
                children![ui::keycap(action.clone(), Tone::Plain), bold(name, 14.0, palette::TEXT)],
            );
            parent.spawn((
                ui::pressable(action, Tone::Plain, node),
                BorderColor::all(if tool == brush.tool { palette::ACCENT } else { Color::NONE }),
                children![ui::icon(art, 48.0, Color::WHITE), caption],
            ));
        }
    });
}

/// The verdict's colour, its headline and the line below that.
fn verdict(analysis: &Analysis, kind: Kind) -> (Color, String, String) {
    let bad = |headline: &str, detail: &str| (palette::BAD, format!("✗ {headline}"), detail.into());
    match &analysis.verdict {
        None => (palette::BUTTON, "Solving…".into(), String::new()),
        Some(Ok(steps)) if kind == Kind::Maze => (
            palette::GOOD,
            format!("✓ Out in {}", counted(steps.len(), "step")),
            "By the shortest route".into(),
        ),
        Some(Ok(throws)) => {
            let solutions =
                analysis.critique.iter().flat_map(|critique| critique.solutions.iter().take(2));
            let spelled: Vec<String> =
                solutions.map(|solution| Moves(solution).to_string()).collect();
            (
                palette::GOOD,
                format!("✓ Finishes in {}", counted(throws.len(), "throw")),
                spelled.join(" or "),
            )
        }
        Some(Err(Flaw::NoStart)) => bad("No start", "Put one down with tool 2"),
        Some(Err(Flaw::NoGoal)) => bad("No goal", "Put one down with tool 3"),
        Some(Err(Flaw::Unwinnable(Shortfall::TooLong(throws)))) => {
            bad(&format!("Needs {} throws", throws.len()), &format!("The limit is {THROW_LIMIT}"))
        }
        Some(Err(Flaw::Unwinnable(Shortfall::Unknown(throws)))) => {
            bad(&format!("Not within {throws} throws"), "The search gave up there")
        }
        Some(Err(_)) => bad("Cannot be finished", "No way leads to the goal"),
    }
}

fn facts(critique: Option<&Critique>) -> [(&'static str, String); 5] {
    let value = |read: fn(&Critique) -> String| critique.map_or("–".into(), read);
    [
        ("Shortest solutions", value(|it| it.solutions.len().to_string())),
        ("Idle blocks", value(|it| it.idle_blocks.len().to_string())),
        ("Repeated throws", value(|it| it.repeated_throws.to_string())),
        ("Traps", value(|it| it.traps.to_string())),
        ("Difficulty", value(|it| format!("{:.1}", it.difficulty))),
    ]
}

fn draw_panel(
    (editor, analysis, brush): (Res<Editor>, Res<Analysis>, Res<Brush>),
    mut regions: Regions,
) {
    let level = editor.draft.level();
    let (colour, headline, detail) = verdict(&analysis, level.kind);
    let can_be_finished = !matches!(analysis.verdict, Some(Err(_)));
    let (node, background, border) = ui::card(344.0, 14.0);
    let node = Node { flex_grow: 1.0, margin: px(16).left(), row_gap: px(7), ..node };
    regions.fill(Region::Right, |parent| {
        parent.spawn((node, background, border)).with_children(|panel| {
            let slab = ui::rounded(
                Node {
                    height: px(72),
                    padding: px(14).horizontal(),
                    justify_content: JustifyContent::Center,
                    ..ui::column(3.0)
                },
                10.0,
            );
            panel.spawn((
                slab,
                BackgroundColor(colour),
                children![bold(headline, 20.0, palette::TEXT), text(detail, 15.0, palette::TEXT)],
            ));
            if level.kind == Kind::Curling {
                panel
                    .spawn(Node { padding: UiRect::axes(px(10), px(4)), ..ui::column(6.0) })
                    .with_children(|list| {
                        for (name, value) in facts(analysis.critique.as_ref()) {
                            list.spawn(fact(name, value));
                        }
                    });
            }
            let size = level.layout.size();
            panel.spawn(ui::stepper(
                "Rows",
                size.rows.to_string(),
                Knob::Rows,
                Action::Ask(Field::Rows),
            ));
            panel.spawn(ui::stepper(
                "Columns",
                size.cols.to_string(),
                Knob::Cols,
                Action::Ask(Field::Cols),
            ));
            panel.spawn(ui::toggle(
                "Show the solution",
                Knob::ShowSolution,
                brush.shows_solution,
                15.0,
            ));
            let mut pairs = vec![
                [("Details", Action::Show(Menu::Details)), ("Copy code", Action::CopyCode)],
                [("Open", Action::Ask(Field::OpenPath)), ("Save", Action::Edit(Editing::Save))],
            ];
            if level.kind == Kind::Curling {
                panel.spawn(ui::toggle(
                    "Par if a square changes",
                    Knob::ShowWhatIf,
                    brush.shows_what_if,
                    15.0,
                ));
                pairs.insert(
                    0,
                    [
                        ("Make harder", Action::Edit(Editing::MakeHarder)),
                        ("Tidy up", Action::Edit(Editing::Tidy)),
                    ],
                );
            }
            panel.spawn(Node { flex_grow: 1.0, ..default() });
            for pair in pairs {
                panel.spawn(ui::grid(RepeatedGridTrack::flex(2, 1.0), 8.0)).with_children(|row| {
                    pair.into_iter().for_each(|(label, action)| {
                        let revises =
                            matches!(action, Action::Edit(Editing::MakeHarder | Editing::Tidy));
                        button(label, action)
                            .tone(Tone::plain_if(can_be_finished || !revises))
                            .compact()
                            .add_to(row);
                    });
                });
            }
            let tone = if can_be_finished { Tone::Primary } else { Tone::Spent };
            button("Play-test", Action::Edit(Editing::PlayTest)).tone(tone).add_to(panel);
        });
    });
}

fn draw_footer(editor: Res<Editor>, analysis: Res<Analysis>, mut regions: Regions) {
    let caption = match &analysis.critique {
        Some(critique) if let Some(advice) = critique.advice().first() => capitalised(advice) + ".",
        Some(critique) => critique
            .ideas
            .iter()
            .fold("A good level".to_owned(), |line, idea| line + " · " + idea.name()),
        None => "Click or drag to paint, or use the arrows and Space.".into(),
    };
    regions.footer(&caption, palette::MUTED, |row| {
        button("Undo", Action::Undo)
            .tone(Tone::plain_if(editor.draft.can_undo()))
            .compact()
            .add_to(row);
        button("Redo", Action::Redo)
            .tone(Tone::plain_if(editor.draft.can_redo()))
            .compact()
            .add_to(row);
        button("Rotate", Action::Edit(Editing::Rotate)).compact().add_to(row);
        button("Flip", Action::Edit(Editing::Flip)).compact().add_to(row);
        row.spawn(ui::row(4.0)).with_children(|shifts| {
            shifts.spawn(text("Shift ", 15.0, palette::MUTED));
            for dir in [Dir::Left, Dir::Up, Dir::Down, Dir::Right] {
                let arrow = (
                    ui::icon(Piece::Arrow, 16.0, palette::TEXT),
                    UiTransform::from_rotation(Rot2::radians(heading(dir).to_angle())),
                );
                let node = Node { padding: UiRect::axes(px(7), px(10)), ..default() };
                shifts.spawn((
                    ui::pressable(Action::Edit(Editing::Shift(dir)), Tone::Plain, node),
                    children![arrow],
                ));
            }
        });
    });
}
