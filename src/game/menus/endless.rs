//! Choosing a difficulty for endless play.

use super::{shelf, thumbnail::thumbnail, tile};
use crate::{
    game::{
        Step,
        action::Action,
        screen::{Screen, entered},
        ui::{self, Region, Regions, Tone, bold, button, palette, text},
    },
    level::{Kind, Level},
    rink::Tier,
};
use bevy::prelude::*;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tiers.in_set(Step::Show).run_if(entered(Screen::Endless)));
}

fn draw_tiers(mut regions: Regions) {
    regions.heading("Curling", "Endless");
    regions.fill(Region::Page, |parent| {
        parent.spawn(shelf()).with_children(|shelf| {
            for tier in Tier::ALL {
                let example =
                    Level::new(Kind::Curling, "", tier.level(0)).prove().ok().map(Arc::new);
                let [least, most] = tier.pars();
                shelf.spawn((
                    ui::pressable(Action::PlayEndless(tier), Tone::Plain, tile(250.0)),
                    children![
                        thumbnail(example, 164.0),
                        bold(format!("{tier:?}"), 20.0, palette::TEXT),
                        text(format!("par {least} or {most}"), 15.0, palette::MUTED),
                    ],
                ));
            }
        });
    });
    let caption = "Each level is made on the spot, and has just one shortest solution.";
    regions.footer(caption, palette::MUTED, |row| button("Back", Action::Back).add_to(row));
}
