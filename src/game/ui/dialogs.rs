//! Two menus that any screen can use: one asks for text, and one for a choice.

use super::{
    Regions, Tone, below, button, column, font, grid, one_line, palette, pressable, rounded, row,
    text, wrapping,
};
use crate::{
    game::{
        Step,
        action::{Action, Editing, Field},
        input::Queue,
        screen::{Menu, Navigation, Navigator, entered, showing},
    },
    words::{capitalised, printable},
};
use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Prompt>().init_resource::<Question>();
    app.add_systems(Update, type_into_prompt.in_set(Step::Rules).after(Navigation));
    app.add_systems(OnExit(Menu::Prompt), |mut focus: ResMut<InputFocus>| focus.clear());
    app.add_systems(
        Update,
        (
            (
                draw_prompt.run_if(entered(Menu::Prompt)),
                show_refusal.run_if(showing::<_, Prompt>(Menu::Prompt)),
            )
                .chain(),
            draw_question.run_if(showing::<_, Question>(Menu::Question)),
        )
            .in_set(Step::Show),
    );
}

/// Asks for a line of text. Its owner gets an [`Action::Answer`], and closes or refuses it.
#[derive(Resource, Default)]
pub struct Prompt {
    field: Option<Field>,
    title: String,
    help: String,
    text: String,
    refusal: Option<String>,
    /// Answers that can be picked instead of typed.
    pub suggestions: Vec<String>,
    /// The menu to go back to.
    opened_over: Menu,
}

impl Prompt {
    pub fn open(
        &mut self,
        navigator: &mut Navigator,
        field: Field,
        title: &str,
        help: &str,
        text: String,
    ) {
        let opened_over =
            Some(navigator.menu()).filter(|&menu| menu == Menu::Details).unwrap_or_default();
        *self = Self {
            field: Some(field),
            title: title.into(),
            help: help.into(),
            text,
            opened_over,
            ..default()
        };
        navigator.show(Menu::Prompt);
    }

    pub fn close(&self, navigator: &mut Navigator) {
        navigator.show(self.opened_over);
    }

    /// Stays open, and says why the answer will not do.
    pub fn refuse(&mut self, why: impl ToString) {
        self.refusal = Some(capitalised(&printable(&why.to_string())));
    }
}

/// A typed number of rows or columns, or the range that it must be in.
pub fn parse_side(text: &str, most: u16) -> Result<u16, String> {
    let side = text.trim().parse().ok().filter(|side| (1..=most).contains(side));
    side.ok_or_else(|| format!("it must be a whole number from 1 to {most}"))
}

/// Asks for a choice. The first is the usual one, and Escape makes none.
#[derive(Resource, Default)]
pub struct Question {
    title: String,
    detail: String,
    choices: Vec<(&'static str, Action)>,
}

impl Question {
    pub fn ask(
        &mut self,
        navigator: &mut Navigator,
        title: &str,
        detail: String,
        choices: Vec<(&'static str, Action)>,
    ) {
        *self = Self { title: title.into(), detail: printable(&detail), choices };
        navigator.show(Menu::Question);
    }
}

#[derive(Component)]
struct HelpLine;

fn draw_prompt(prompt: Res<Prompt>, mut regions: Regions, mut focus: ResMut<InputFocus>) {
    regions.menu(&prompt.title, 680.0, |card| {
        let mut field = EditableText::new(&prompt.text);
        field.queue_edit(TextEdit::SelectAll);
        // A caret that blinked would keep a still screen drawing.
        field.cursor_blink_period = std::time::Duration::from_secs(1 << 30);
        let caret = TextCursorStyle {
            color: palette::ACCENT,
            selection_color: palette::BUTTON_LIT,
            ..default()
        };
        let node =
            rounded(Node { padding: px(12).all(), overflow: Overflow::clip(), ..default() }, 10.0);
        let look = (
            font(19.0, FontWeight::MEDIUM),
            TextColor(palette::TEXT),
            BackgroundColor(palette::KEYCAP),
        );
        focus.set(
            card.spawn((field, caret, node, look, TextLayout::no_wrap())).id(),
            FocusCause::Navigated,
        );
        card.spawn((HelpLine, text("", 15.0, palette::MUTED), wrapping(), below(8.0)));
        card.spawn(row(12.0)).with_children(|row| {
            button("OK", Action::Confirm).primary().add_to(row);
            if let Some(field @ (Field::OpenPath | Field::SavePath)) = prompt.field {
                button("Browse…", Action::Edit(Editing::Browse(field))).add_to(row);
            }
            button("Cancel", Action::Back).add_to(row);
        });
        card.spawn(grid(RepeatedGridTrack::flex(3, 1.0), 8.0)).with_children(|grid| {
            for (answer, field) in prompt.suggestions.iter().zip(prompt.field.iter().cycle()) {
                let node =
                    Node { padding: px(9).all(), align_items: AlignItems::Start, ..column(0.0) };
                let label = (text(printable(answer), 15.0, palette::TEXT), one_line());
                grid.spawn((
                    pressable(Action::Answer(*field, answer.clone()), Tone::Plain, node),
                    children![label],
                ));
            }
        });
    });
}

fn show_refusal(prompt: Res<Prompt>, line: Single<(&mut Text, &mut TextColor), With<HelpLine>>) {
    let (mut text, mut colour) = line.into_inner();
    (text.0, colour.0) = match &prompt.refusal {
        Some(refusal) => (refusal.clone(), palette::WARNING),
        None => (prompt.help.clone(), palette::MUTED),
    };
}

fn type_into_prompt(
    mut actions: MessageReader<Action>,
    mut fields: Query<&mut EditableText>,
    (prompt, mut queue, mut navigator): (Res<Prompt>, ResMut<Queue>, Navigator),
) {
    for action in actions.read() {
        let (Ok(mut text), Some(field), Menu::Prompt) =
            (fields.single_mut(), prompt.field, navigator.menu())
        else {
            continue;
        };
        match action {
            Action::Type(edit) => text.queue_edit(edit.clone()),
            Action::Confirm => queue.follow_with(Action::Answer(field, text.value().to_string())),
            Action::Back => prompt.close(&mut navigator),
            _ => {}
        }
    }
}

fn draw_question(question: Res<Question>, mut regions: Regions) {
    regions.menu(&question.title, 600.0, |card| {
        card.spawn((text(&question.detail, 17.0, palette::MUTED), wrapping(), below(12.0)));
        card.spawn(row(12.0)).with_children(|row| {
            for (index, (label, action)) in question.choices.iter().enumerate() {
                let choice = button(*label, action.clone());
                if index == 0 { choice.primary() } else { choice }.add_to(row);
            }
        });
    });
}
