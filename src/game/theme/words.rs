//! The player's language, and the fonts that it is set in.

use crate::{
    game::platform::{self, Arrival, Inbox},
    picture::INTER,
    words::{Catalogue, Phrase},
};
use bevy::prelude::*;

/// Where the radicals begin. Inter has nothing of the scripts from here on.
const FIRST_CHINESE: char = '\u{2e80}';

pub fn plugin(app: &mut App) {
    app.insert_resource(Words(Catalogue::english())).init_resource::<Fonts>();
    app.add_systems(Startup, load_inter).add_observer(load_arrival);
    app.add_systems(PostUpdate, ask_for_missing_font);
}

#[derive(Resource)]
pub struct Words(&'static Catalogue);

impl Words {
    /// With a terminal's `quotes` as “print” has them.
    pub fn text(&self, phrase: &Phrase) -> String {
        let mut marks = ['“', '”'].into_iter().cycle();
        let typeset = |letter| if letter == '`' { marks.next().unwrap_or(letter) } else { letter };
        let text = self.0.text(phrase);
        if phrase.is_verbatim() { text } else { text.chars().map(typeset).collect() }
    }
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    let font = FontSource::families("Inter, 'Noto Sans CJK SC'");
    TextFont { font, font_size: FontSize::Px(size), weight, ..default() }
}

/// A font stays loaded for as long as its handle is held.
#[derive(Resource, Default)]
struct Fonts(Vec<Handle<Font>>);

fn load_inter(mut held: ResMut<Fonts>, mut fonts: ResMut<Assets<Font>>) {
    held.0.extend(INTER.map(|bytes| fonts.add(Font::from_bytes(bytes.into()))));
}

fn load_arrival(arrival: On<Arrival>, mut held: ResMut<Fonts>, mut fonts: ResMut<Assets<Font>>) {
    if let Arrival::Font(bytes) = &*arrival {
        held.0.push(fonts.add(Font::from_bytes(bytes.clone())));
    }
}

/// The Chinese font is several times the size of the others, so it waits until a text needs it.
fn ask_for_missing_font(
    texts: Query<&Text, Changed<Text>>,
    fields: Query<&bevy::text::EditableText>,
    inbox: Res<Inbox>,
    mut has_asked: Local<bool>,
) {
    let needs_it = |text: &str| text.chars().any(|letter| letter >= FIRST_CHINESE);
    let mut typed = fields.iter().map(|field| field.value().to_string());
    if !*has_asked && (texts.iter().any(|text| needs_it(text)) || typed.any(|text| needs_it(&text)))
    {
        *has_asked = true;
        platform::ask_for_chinese_font(&inbox);
    }
}
