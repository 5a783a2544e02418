//! Fonts. All text is set in one list of them, which grows as letters come that it lacks.

use super::Words;
use crate::{
    game::platform::{self, Arrival, FontFile, Inbox},
    picture::east_asian_families,
};
use bevy::{
    prelude::*,
    text::{EditableText, FontCx, detect_text_needs_rerender},
};
use fontique::{FamilyId, FontInfoOverride, GenericFamily};

pub fn plugin(app: &mut App) {
    app.init_resource::<Loaded>();
    app.add_systems(Startup, load_first).add_observer(load_arrival);
    let relist = relist.run_if(resource_changed::<Loaded>.or_eager(resource_changed::<Words>));
    app.add_systems(PostUpdate, (ask_for_missing, relist).before(detect_text_needs_rerender));
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont { font: FontSource::sans_serif(), font_size: FontSize::Px(size), weight, ..default() }
}

/// Each family, and its name.
#[derive(Resource, Default)]
struct Loaded(Vec<(FamilyId, String)>);

impl Loaded {
    /// Under a name of our own, or the slices of one font would hide each other and the system's.
    fn add(&mut self, font: &FontFile, fonts: &mut FontCx) {
        let naming = FontInfoOverride { family_name: Some(&font.family), ..default() };
        for (family, _) in fonts.collection.register_fonts(font.bytes.clone(), Some(naming)) {
            self.0.push((family, font.family.clone()));
        }
    }

    fn named(&self, prefix: &str) -> Vec<FamilyId> {
        self.0.iter().filter(|(_, name)| name.starts_with(prefix)).map(|it| it.0).collect()
    }
}

fn load_first(mut loaded: ResMut<Loaded>, mut fonts: ResMut<FontCx>) {
    platform::first_fonts().iter().for_each(|font| loaded.add(font, &mut fonts));
}

fn load_arrival(arrival: On<Arrival>, mut loaded: ResMut<Loaded>, mut fonts: ResMut<FontCx>) {
    if let Arrival::Font(font) = &*arrival {
        loaded.add(font, &mut fonts);
    }
}

fn relist(
    loaded: Res<Loaded>,
    words: Res<Words>,
    mut fonts: ResMut<FontCx>,
    texts: Query<&mut TextFont>,
) {
    let language = words.0.language;
    let mut noto = [loaded.named("noto-sc"), loaded.named("noto-jp")];
    noto.swap(0, usize::from(language.is_japanese()));
    let mut families = loaded.named("inter");
    // Asking the system takes time, which is spared those who have seen no text that needs it.
    if noto.iter().any(|it| !it.is_empty()) {
        families.extend(east_asian_families(&mut fonts.collection, language));
    }
    families.extend(noto.concat());
    fonts.collection.set_generic_families(GenericFamily::SansSerif, families.into_iter());
    texts.into_iter().for_each(|mut font| font.set_changed());
}

fn ask_for_missing(
    texts: Query<Ref<Text>>,
    fields: Query<&EditableText, Changed<EditableText>>,
    words: Res<Words>,
    inbox: Res<Inbox>,
    mut asked: Local<platform::FontsAsked>,
) {
    let shown = texts.iter().filter(|it| it.is_changed() || words.is_changed());
    let typed = fields.iter().map(|field| field.value().to_string());
    for text in shown.map(|it| it.0.clone()).chain(typed).filter(|text| !text.is_ascii()) {
        asked.ask_for(&text, words.0.language, &inbox);
    }
}
