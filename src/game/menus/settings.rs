//! The settings dialog.

use super::{backup, keys, language};
use crate::{
    game::{
        base::{Consult, Preferences, Step, children},
        input::{Asked, Reach, Verb, answer},
        platform::IS_PAGE,
        ui::{self, button, does},
    },
    save::{Pace, Settings},
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
    window::{MonitorSelection, WindowMode},
};

pub fn plugin(app: &mut App) {
    app.add_observer(show_settings);
    // A browser has a full screen of its own, which keeps the page's elements.
    if !IS_PAGE {
        let toggle =
            |_: On<Asked>, mut preferences: ResMut<Preferences>| preferences.full_screen ^= true;
        app.world_mut().spawn((answer([Verb::FullScreen], toggle), Reach::Everywhere));
        app.add_systems(
            Update,
            apply_full_screen.run_if(resource_changed::<Preferences>).in_set(Step::Show),
        );
    }
}

fn show_settings(consult: On<Consult>, mut commands: Commands) {
    if *consult != Consult::Settings {
        return;
    }
    let volume = |it: &Preferences| say!(volume_level, percent = usize::from(it.volume) * 10);
    let turn_volume = ui::turns(|it: &mut Preferences, by| {
        it.volume = it.volume.saturating_add_signed(by).min(Settings::FULL_VOLUME)
    });
    let pace = |it: &Preferences| match it.animation_speed {
        Pace::Slow => say!(pace_slow),
        Pace::Normal => say!(pace_normal),
        Pace::Fast => say!(pace_fast),
    };
    let turn_pace = ui::turns(|it: &mut Preferences, by| {
        it.animation_speed = ui::cycled(&Pace::ALL, it.animation_speed, by)
    });
    let more = children![
        (button(say!(display)), observe(show_display)),
        (button(say!(keys)), observe(keys::show_keys)),
    ];
    let rows = children![
        language::row(),
        ui::stepper(say!(volume), volume, turn_volume),
        ui::stepper(say!(animation_speed), pace, turn_pace),
        switch(say!(reduced_motion), |it| &mut it.reduced_motion),
        switch(say!(dead_end_warning), |it| &mut it.dead_end_warning),
        switch(say!(fog_in_mazes), |it| &mut it.fog),
        (ui::grid(2, 8.0), more),
        backup::buttons(),
    ];
    commands.spawn(dialog(say!(settings), rows));
}

fn show_display(_: On<Activate>, mut commands: Commands) {
    let size = |it: &Preferences| say!(text_percent, percent = it.text_size);
    let turn_size = ui::turns(|it: &mut Preferences, by| {
        it.text_size = ui::cycled(&Settings::TEXT_SIZES, it.text_size, by)
    });
    let full_screen = ui::switch(say!(full_screen), |it: &Preferences| it.full_screen);
    let rows = children![
        ui::stepper(say!(text_size), size, turn_size),
        switch(say!(high_contrast), |it| &mut it.high_contrast),
        (full_screen, does(Verb::FullScreen), ui::shown(!IS_PAGE)),
    ];
    commands.spawn(dialog(say!(display), rows));
}

fn dialog(title: Phrase, rows: impl Bundle) -> impl Bundle {
    ui::dialog_with_footer(title, 520.0, rows, ui::back_button())
}

fn switch(label: Phrase, setting: fn(&mut Settings) -> &mut bool) -> impl Bundle {
    let is_on = move |preferences: &Preferences| *setting(&mut preferences.0.clone());
    let toggle = move |_: On<Activate>, mut preferences: ResMut<Preferences>| {
        *setting(&mut preferences) ^= true
    };
    (ui::switch(label, is_on), observe(toggle))
}

fn apply_full_screen(preferences: Res<Preferences>, window: Single<&mut Window>) {
    let mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
