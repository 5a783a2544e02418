//! Exporting and importing all saved data.

use crate::{
    game::{
        base::{Go, Home, Notice, Preferences, Records, Screen, children},
        platform::{self, Arrival, IS_PAGE, Purpose},
        play::SavedGames,
        ui::{self, PathGiven, PathUse, button},
    },
    save::{
        Trouble,
        backup::{self, Exported, FILE_NAME, Imported},
        storage,
    },
    say,
    words::Phrase,
};
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::{
    io::{self, Read},
    path::Path,
};

pub fn plugin(app: &mut App) {
    app.add_observer(import_upload);
}

pub fn buttons() -> impl Bundle {
    let (export, import) = (button(say!(export_data)), button(say!(import_data)));
    (
        ui::grid(2, 8.0),
        children![(export, observe(ask_where_to)), (import, observe(ask_where_from))],
    )
}

#[derive(SystemParam)]
struct SavedData<'w> {
    home: Res<'w, Home>,
    screen: Res<'w, State<Screen>>,
    records: ResMut<'w, Records>,
    preferences: ResMut<'w, Preferences>,
    games: ResMut<'w, SavedGames>,
}

impl SavedData<'_> {
    fn import(&mut self, bytes: &[u8]) -> Result<Phrase, Phrase> {
        let merged = Imported::read(bytes)?.merge_into(
            &self.home,
            &mut self.records,
            &mut self.preferences,
            &mut self.games,
        );
        merged.map(|()| say!(imported)).map_err(|trouble| trouble.phrase())
    }
}

fn ask_where_to(_: On<Activate>, data: SavedData, mut commands: Commands) {
    match backup::export(&data.home, &data.records, &data.preferences, &data.games) {
        Ok(exported) => {
            let lack = lack_of(&exported);
            ui::save_text(say!(export_data), FILE_NAME, exported.text, lack, &mut commands);
        }
        Err(error) => commands.trigger(Notice::Refusal(Trouble::from(error).phrase())),
    }
}

fn lack_of(Exported { left_out, .. }: &Exported) -> Option<Notice> {
    let first = left_out.first()?.headline();
    Some(Notice::Trouble(say!(export_lacks, count = left_out.len(), first = first)))
}

fn ask_where_from(_: On<Activate>, mut commands: Commands) {
    if IS_PAGE {
        return platform::upload(Purpose::Backup);
    }
    let import = |given: On<PathGiven>, mut data: SavedData, mut commands: Commands| {
        let bytes = read_at_most(&given.path)
            .map_err(|_| say!(no_such_file, path = given.path.as_path()).sentence());
        report(bytes.and_then(|bytes| data.import(&bytes)), &data, &mut commands);
    };
    commands.spawn((
        ui::path_prompt(say!(import_data), storage::unused_at_home(FILE_NAME), PathUse::Open),
        observe(import),
    ));
}

/// Just enough to tell that a file is past the limit.
fn read_at_most(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(backup::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn import_upload(arrival: On<Arrival>, mut data: SavedData, mut commands: Commands) {
    if let Arrival::Upload { purpose: Purpose::Backup, text, .. } = &*arrival {
        report(data.import(text.as_bytes()), &data, &mut commands);
    }
}

/// After an import the screen is built anew, to show what there now is.
fn report(outcome: Result<Phrase, Phrase>, data: &SavedData, commands: &mut Commands) {
    if outcome.is_ok() {
        commands.trigger(Go(**data.screen));
    }
    commands.trigger(outcome.map_or_else(Notice::Refusal, Notice::News));
}
