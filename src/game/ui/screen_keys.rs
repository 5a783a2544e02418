//! A keyboard on the screen, for a text field that has no other.

use super::{
    TARGET, Tone, arrow, bold, button, centred, column, grid, named, pressable, rounded, shown,
};
use crate::{
    game::{
        base::{Step, children},
        input::{Answerers, Device},
        platform::IS_PAGE,
        theme::palette,
    },
    grid::Dir,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, TextLayoutInfo},
    ui_widgets::{Activate, observe},
};

/// Each has as many letters as the others. The first holds all that a share code needs.
const PAGES: [&str; 3] = [
    "abcdefghijklmnopqrstuvwxyz0123456789-.,/_'",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ!?:;()&+=#@~%*\\\"",
    "áàâäåãæçéèêëíîïñóôöõøúùûüßÁÄÅÇÉÍÑÓÖØÚÜ¿¡«»",
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenKeys>().add_observer(start_afresh);
    app.add_systems(Update, open_when_needed.in_set(Step::Animate));
    app.add_systems(Last, show_caret.run_if(|keys: Res<ScreenKeys>| keys.is_open));
}

#[derive(Resource, Default)]
struct ScreenKeys {
    is_open: bool,
    page: usize,
}

impl ScreenKeys {
    fn letter(&self, index: usize) -> String {
        PAGES[self.page].chars().skip(index).take(1).collect()
    }

    fn next_page(&self) -> usize {
        (self.page + 1) % PAGES.len()
    }
}

fn start_afresh(_: On<Add<EditableText>>, mut keys: ResMut<ScreenKeys>) {
    *keys = default();
}

/// On the page, a finger brings up the phone's own keyboard.
fn open_when_needed(device: Res<Device>, mut keys: ResMut<ScreenKeys>) {
    keys.is_open |= *device == Device::Gamepad || *device == Device::Touch && !IS_PAGE;
}

/// The engine shows it only while the field has the focus, which is on the keys instead.
fn show_caret(fields: Query<(&mut TextLayoutInfo, &mut TextCursorStyle)>) {
    for (mut layout, mut style) in fields {
        style.unfocused_selection_color = style.selection_color;
        if let Some((is_shown @ false, caret)) = &mut layout.cursor {
            (*is_shown, caret.max.x) = (true, caret.min.x + caret.height() / 8.0);
        }
    }
}

/// For someone who has only a mouse.
pub(super) fn opener() -> impl Bundle {
    let open = |_: On<Activate>, mut keys: ResMut<ScreenKeys>| keys.is_open = true;
    let is_of_use =
        |keys: &ScreenKeys, device: &Device| !keys.is_open && *device == Device::Keyboard;
    (super::toned(say!(screen_keyboard), Tone::Bare), observe(open), shown(is_of_use))
}

/// It types into the text field of its pane.
pub(super) fn keyboard() -> impl Bundle {
    let letter = |index| {
        let label = move |keys: &ScreenKeys| Phrase::verbatim(keys.letter(index));
        let edit = edits(move |keys| TextEdit::Insert(keys.letter(index).into()));
        (key(), edit, children![bold(label, 17.0, palette::TEXT)])
    };
    let track = (MinTrackSizingFunction::Px(TARGET), MaxTrackSizingFunction::Fraction(1.0));
    let grid_template_columns =
        RepeatedGridTrack::minmax(GridTrackRepetition::AutoFill, track.0, track.1);
    let letters = (0..PAGES[0].len()).map(letter);
    let letters =
        (Node { grid_template_columns, ..grid(1, 4.0) }, Children::spawn(SpawnIter(letters)));

    let sample = |keys: &ScreenKeys| {
        Phrase::verbatim(PAGES[keys.next_page()].chars().take(3).collect::<String>())
    };
    let turn = |_: On<Activate>, mut keys: ResMut<ScreenKeys>| keys.page = keys.next_page();
    let caret = |dir, name: Phrase, edit: fn(&ScreenKeys) -> TextEdit| {
        (key(), named(name), edits(edit), children![arrow(dir, 16.0, palette::TEXT)])
    };
    let others = children![
        (button(sample), named(say!(other_letters)), observe(turn)),
        (button(say!(key_name, key = "Space")), edits(|_| TextEdit::Insert(" ".into()))),
        (button(say!(delete_letter)), edits(|_| TextEdit::Backspace)),
        caret(Dir::Left, say!(caret_left), |_| TextEdit::Left(false)),
        caret(Dir::Right, say!(caret_right), |_| TextEdit::Right(false)),
        (button(say!(select_all)), edits(|_| TextEdit::SelectAll)),
    ];
    let others = (grid(3, 4.0), others);
    (column(4.0), shown(|keys: &ScreenKeys| keys.is_open), children![letters, others])
}

fn key() -> impl Bundle {
    (pressable(Tone::Plain), rounded(centred(Node { min_height: px(TARGET), ..default() }), 8.0))
}

fn edits(edit: impl Fn(&ScreenKeys) -> TextEdit + Send + Sync + 'static) -> impl Bundle {
    observe(
        move |press: On<Activate>,
              keys: Res<ScreenKeys>,
              fields: Query<(Entity, &mut EditableText)>,
              answerers: Answerers| {
            for (field, mut text) in fields {
                if answerers.pane_of(field) == answerers.pane_of(press.entity) {
                    text.queue_edit(edit(&keys));
                }
            }
        },
    )
}

#[cfg(test)]
mod tests {
    use super::PAGES;

    #[test]
    fn every_page_fills_every_key() {
        assert_eq!(PAGES.map(|page| page.chars().count()), [PAGES[0].len(); 3]);
    }
}
