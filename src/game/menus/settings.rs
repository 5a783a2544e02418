//! The settings menu.

use crate::{
    game::{
        Step,
        action::{Action, Knob},
        saves::Preferences,
        screen::{Menu, showing},
        ui::{self, Regions, button},
    },
    save::{Pace, Settings},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Step::Rules));
    app.add_systems(
        Update,
        draw_settings.in_set(Step::Show).run_if(showing::<_, Preferences>(Menu::Settings)),
    );
}

fn change_settings(mut actions: MessageReader<Action>, mut settings: ResMut<Preferences>) {
    for action in actions.read() {
        let Action::Adjust(knob, by) = *action else { continue };
        match knob {
            Knob::Volume => {
                settings.volume =
                    settings.volume.saturating_add_signed(by).min(Settings::FULL_VOLUME)
            }
            Knob::AnimationSpeed => {
                settings.animation_speed = ui::cycled(&Pace::ALL, settings.animation_speed, by)
            }
            Knob::ReducedMotion => settings.reduced_motion ^= true,
            Knob::DeadEndWarning => settings.dead_end_warning ^= true,
            Knob::FullScreen => settings.full_screen ^= true,
            Knob::Fog => settings.fog ^= true,
            _ => {}
        }
    }
}

fn draw_settings(settings: Res<Preferences>, mut regions: Regions) {
    regions.menu("Settings", 520.0, |card| {
        let volume =
            if settings.volume == 0 { "Off".into() } else { format!("{}0 %", settings.volume) };
        let pace = format!("{:?}", settings.animation_speed);
        for (label, value, knob) in
            [("Volume", volume, Knob::Volume), ("Animation speed", pace, Knob::AnimationSpeed)]
        {
            card.spawn(ui::stepper(label, value, knob, Action::Adjust(knob, 1)));
        }
        for (label, knob, on) in [
            ("Reduced motion", Knob::ReducedMotion, settings.reduced_motion),
            ("Warn when a win is out of reach", Knob::DeadEndWarning, settings.dead_end_warning),
            ("Fog in mazes", Knob::Fog, settings.fog),
            ("Full screen", Knob::FullScreen, settings.full_screen),
        ] {
            card.spawn(ui::toggle(label, knob, on, 17.0));
        }
        button("Back", Action::Back).add_to(card);
    });
}
