//! What is typed into a level: its name, author, note and size.

use super::{Editor, is_editing};
use crate::{
    game::{
        Step,
        action::{Action, Editing, Field},
        screen::{Menu, Navigation, Navigator, showing},
        ui::{self, Prompt, Regions, button, parse_side},
    },
    grid::{Pos, Size},
    level::{Draft, Level},
    words::shortened,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_answers.in_set(Step::Rules).after(Navigation).run_if(is_editing));
    app.add_systems(
        Update,
        draw_details.in_set(Step::Show).run_if(showing::<_, Editor>(Menu::Details)),
    );
}

fn draw_details(editor: Res<Editor>, mut regions: Regions) {
    let level = editor.draft.level();
    regions.menu("Details", 600.0, |card| {
        for (label, value, field) in [
            ("Name", &level.name, Field::Name),
            ("Author", &level.author, Field::Author),
            ("Note", &level.note, Field::Note),
        ] {
            card.spawn(ui::typed(label, shortened(value, 80), Action::Ask(field)));
        }
        card.spawn(ui::typed(
            "Kind",
            level.kind.keyword().into(),
            Action::Edit(Editing::SwitchKind),
        ));
        button("Back", Action::Back).add_to(card);
    });
}

fn take_answers(
    mut actions: MessageReader<Action>,
    mut editor: ResMut<Editor>,
    mut prompt: ResMut<Prompt>,
    mut navigator: Navigator,
) {
    use Field::*;
    for action in actions.read() {
        let level = editor.draft.level();
        match action {
            Action::Ask(field @ (Name | Author | Note | Rows | Cols)) => {
                let range = format!("From 1 to {}.", Draft::max_side(level.kind));
                let (title, help, text) = match field {
                    Name => ("Name", "", level.name.clone()),
                    Author => ("Author", "", level.author.clone()),
                    Note => ("Note", "Shown to the player, under the board.", level.note.clone()),
                    Rows => ("Rows", range.as_str(), level.layout.size().rows.to_string()),
                    _ => ("Columns", range.as_str(), level.layout.size().cols.to_string()),
                };
                prompt.open(&mut navigator, *field, title, help, text);
            }
            Action::Answer(field @ (Name | Author | Note | Rows | Cols), text) => {
                match answered(level.clone(), *field, text) {
                    Ok(answered) => {
                        editor.draft.edit(|level| *level = answered);
                        prompt.close(&mut navigator);
                    }
                    Err(why) => prompt.refuse(why),
                }
            }
            _ => {}
        }
    }
}

fn answered(mut level: Level, field: Field, text: &str) -> Result<Level, String> {
    let (mut size, most) = (level.layout.size(), Draft::max_side(level.kind));
    match field {
        Field::Name => level.name = text.trim().into(),
        Field::Author => level.author = text.trim().into(),
        Field::Note => level.note = text.trim().into(),
        Field::Rows => size = Size { rows: parse_side(text, most)?, ..size },
        _ => size = Size { cols: parse_side(text, most)?, ..size },
    }
    level.layout = level.layout.cropped(Pos::default(), size);
    if Draft::can_hold(&level) {
        Ok(level)
    } else {
        Err("a level needs at least two squares".into())
    }
}
