//! A dialog that asks for a line of text.

use super::{
    Control, FirstFocus, TARGET, cancel_button, dialogs::placed_dialog, grid, named, primary,
    rounded, screen_keys, text, wrapping,
};
use crate::{
    game::{
        base::{Notice, children},
        input::{Answerers, Panes, TextEdited},
        platform::Arrival,
        theme::{font, palette},
    },
    say,
    words::Phrase,
};
use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui_widgets::{Activate, TextInput, observe},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_field).add_observer(take_page_text);
}

pub struct Prompt {
    pub title: Phrase,
    pub help: Phrase,
    pub text: String,
}

/// Triggered on a prompt by Enter or OK. Its observer calls [`Answered::settle`].
#[derive(EntityEvent)]
pub struct Answered {
    pub entity: Entity,
    pub text: String,
}

impl Answered {
    /// Closes the prompt, or leaves it open and says why the answer will not do.
    pub fn settle(&self, verdict: Result<(), Phrase>, commands: &mut Commands) {
        match verdict {
            Ok(()) => commands.entity(self.entity).try_despawn(),
            Err(why) => commands.trigger(Notice::Refusal(why.sentence())),
        }
    }
}

pub fn prompt(asking: Prompt) -> impl Bundle {
    prompt_over(asking, super::hidden())
}

/// `extra` goes under the buttons.
pub fn prompt_over(Prompt { title, help, text: typed }: Prompt, extra: impl Bundle) -> impl Bundle {
    let mut field = EditableText::new(&typed);
    field.queue_edit(TextEdit::SelectAll);
    // A caret that blinked would keep a still screen drawing.
    field.cursor_blink_period = std::time::Duration::from_secs(1 << 30);
    let caret = TextCursorStyle {
        color: palette::ACCENT,
        selection_color: palette::BUTTON_LIT,
        ..default()
    };
    let node = Node {
        padding: px(12).all(),
        min_height: px(TARGET),
        overflow: Overflow::clip(),
        ..default()
    };
    let field = (
        (field, TextInput, Control, FirstFocus, named(title.clone()), observe(submit)),
        (rounded(node, 10.0), caret, BackgroundColor(palette::KEYCAP)),
        (font(18.0, FontWeight::MEDIUM), TextColor(palette::TEXT), TextLayout::no_wrap()),
    );
    let help = (text(help, 15.0, palette::MUTED), wrapping(Justify::Left));
    let buttons = (grid(2, 8.0), children![(primary(say!(ok)), observe(submit)), cancel_button()]);
    placed_dialog(
        title,
        620.0,
        JustifyContent::Start,
        children![field, screen_keys::keyboard(), help, buttons, extra, screen_keys::opener()],
        super::hidden(),
    )
}

fn submit(
    press: On<Activate>,
    fields: Query<(Entity, &EditableText)>,
    answerers: Answerers,
    mut commands: Commands,
) {
    let entity = answerers.pane_of(press.entity);
    for (_, field) in fields.iter().filter(|&(field, _)| answerers.pane_of(field) == entity) {
        commands.trigger(Answered { entity, text: field.value().to_string() });
    }
}

fn edit_field(
    edited: On<TextEdited>,
    mut fields: Query<&mut EditableText>,
    mut focus: ResMut<InputFocus>,
) {
    if let Ok(mut field) = fields.get_mut(edited.entity) {
        field.queue_edit(edited.edit.clone());
        if focus.get() != Some(edited.entity) {
            focus.set(edited.entity, FocusCause::Navigated);
        }
    }
}

/// On the page the typing is done in a real `<input>`, which brings up a phone's keyboard.
fn take_page_text(arrival: On<Arrival>, panes: Res<Panes>, mut commands: Commands) {
    if let Arrival::Typed(entity, ref text) = *arrival
        && panes.dialogs() > 0
    {
        for edit in [TextEdit::SelectAll, TextEdit::Backspace, TextEdit::Insert(text.into())] {
            commands.trigger(TextEdited { entity, edit });
        }
    }
}

/// A typed number of rows or columns, or the range that it must be in.
pub fn parse_side(text: &str, most: u16) -> Result<u16, Phrase> {
    let side = text.trim().parse().ok().filter(|side| (1..=most).contains(side));
    side.ok_or_else(|| say!(side_out_of_range, most = most))
}
