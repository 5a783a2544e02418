//! The throws left, the buttons, what a hint says, and the result.

use super::{AtRest, Play, is_playing};
use crate::{
    game::{
        Step,
        action::Action,
        library::Library,
        playing::Playing,
        saves::Records,
        ui::{self, Region, Regions, Tone, bold, button, palette, text},
    },
    picture::Piece,
    rink::{Detail, Ending, Hint, Outlook, THROW_LIMIT},
    save::Record,
    words::{capitalised, counted, shortened},
};
use bevy::prelude::*;

/// The width of a stone in the row of throws, and of the gap after it.
const STONE: f32 = 34.0;
const GAP: f32 = 3.0;

pub fn plugin(app: &mut App) {
    let changed = || resource_exists_and_changed::<Play>;
    let draw = (
        draw_throws.run_if(changed()),
        draw_footer.run_if(changed().or_eager(resource_changed::<AtRest>)),
    );
    app.add_systems(Update, draw.in_set(Step::Show).run_if(is_playing));
}

fn draw_throws(play: Res<Play>, records: Res<Records>, mut regions: Regions) {
    let made = play.game.throws().len();
    let best =
        records.record(&play.level.level().layout).map(|record| format!("best {}", record.throws));
    regions.fill(Region::Status, |parent| {
        parent.spawn(Node { margin: px(14).top(), ..ui::row(GAP) }).with_children(|row| {
            for throw in 0..THROW_LIMIT {
                let tint =
                    if throw < made { Color::srgba(0.5, 0.6, 0.7, 0.14) } else { Color::WHITE };
                row.spawn(ui::icon(Piece::Stone, STONE, tint));
            }
            let left = px(play.par() as f32 * (STONE + GAP) - GAP / 2.0 - 30.0);
            let post = Node {
                position_type: PositionType::Absolute,
                left,
                top: px(-20),
                width: px(60),
                align_items: AlignItems::Center,
                ..ui::column(0.0)
            };
            let line = (
                Node { width: px(2), height: px(38), ..default() },
                BackgroundColor(palette::ACCENT),
            );
            row.spawn((
                post,
                children![bold(format!("par {}", play.par()), 14.0, palette::ACCENT), line],
            ));
        });
        parent.spawn((
            Node { width: percent(100), padding: UiRect::axes(px(4), px(4)), ..ui::spread() },
            children![
                text(counted(play.game.throws_left(), "throw") + " left", 14.0, palette::MUTED),
                text(best.unwrap_or_default(), 14.0, palette::MUTED),
            ],
        ));
    });
}

fn draw_footer(
    (play, at_rest): (Res<Play>, Res<AtRest>),
    (playing, library, records): (Res<Playing>, Res<Library>, Res<Records>),
    mut regions: Regions,
) {
    let is_lost = play.hint.as_ref().is_some_and(|hint| hint.next_throw().is_none());
    match play.game.ending().filter(|_| at_rest.0) {
        Some(Ending::Won { throws }) => {
            draw_win(&play, throws, playing.next_label(&library), &records, &mut regions)
        }
        Some(loss) => {
            let title = if loss == Ending::Fell { "Off the ice" } else { "Out of throws" };
            let detail = play
                .hint
                .as_ref()
                .map_or("Take it back, or start again.".into(), |hint| advice(hint, &play));
            regions.result(ui::icon(Piece::Cross, 40.0, palette::WARNING), title, &detail, |row| {
                button("Undo", Action::Undo).add_to(row);
                if is_lost {
                    button("Rewind", Action::Rewind)
                } else {
                    button("Hint", Action::Hint)
                }
                .add_to(row);
                button("Try again", Action::Restart).on_enter().add_to(row);
            });
        }
        None => {
            let level = play.level.level();
            let (caption, colour) = match &play.hint {
                Some(hint) => {
                    (advice(hint, &play), if is_lost { palette::WARNING } else { palette::ACCENT })
                }
                None if level.note.is_empty() && level.layout.size().longest_side() > 20 => {
                    ("The wheel, or + and −, zooms.".into(), palette::MUTED)
                }
                None => (shortened(&level.note, 200), palette::MUTED),
            };
            regions.footer(&caption, colour, |row| {
                button("Undo", Action::Undo).tone(Tone::plain_if(play.game.can_undo())).add_to(row);
                button("Redo", Action::Redo).tone(Tone::plain_if(play.game.can_redo())).add_to(row);
                button("Restart", Action::Restart)
                    .tone(Tone::plain_if(!play.game.throws().is_empty()))
                    .add_to(row);
                match play.hint.as_ref().map(|hint| hint.detail) {
                    _ if is_lost => button("Rewind", Action::Rewind),
                    None => button("Hint", Action::Hint),
                    Some(Detail::Outlook) => button("Which block?", Action::Hint),
                    Some(Detail::Target) => button("Which throw?", Action::Hint),
                    Some(Detail::Throw) => button("Show it all", Action::Hint),
                    Some(Detail::Solution) => button("Stop", Action::Hint),
                }
                .primary()
                .add_to(row);
                button("Menu", Action::Back).add_to(row);
            });
        }
    }
}

fn draw_win(play: &Play, throws: usize, next: &str, records: &Records, regions: &mut Regions) {
    let stars = Record { throws, hinted: play.hinted }.stars(play.par());
    let title = match throws - play.par() {
        0 => "Par!".into(),
        over => format!("{over} over par"),
    };
    let mut facts = vec![counted(throws, "throw"), format!("par {}", play.par())];
    let best = records.record(&play.level.level().layout);
    facts.extend(best.map(|best| {
        if play.is_new_best { "a new best".into() } else { format!("best {}", best.throws) }
    }));
    facts.extend(play.hinted.then(|| "with hints".into()));
    regions.result(ui::stars(stars, 38.0), &title, &facts.join(" · "), |row| {
        button("Replay", Action::Restart).add_to(row);
        button("Menu", Action::Back).add_to(row);
        button(next, Action::Next).on_enter().add_to(row);
    });
}

fn advice(hint: &Hint, play: &Play) -> String {
    let finish = match &hint.outlook {
        Outlook::Winnable(finish) => finish,
        Outlook::Lost { winnable_after } => {
            let dir = play.game.throws().get(*winnable_after).map_or("", |dir| dir.name());
            return format!("No win from here. Throw {} ({dir}) lost it.", winnable_after + 1);
        }
    };
    let more = counted(finish.len(), "more throw");
    match hint.detail {
        Detail::Outlook if play.game.throws().len() + finish.len() == play.par() => {
            format!("Par is still possible, in {more}.")
        }
        Detail::Outlook => format!("Par is out of reach, but you can still win in {more}."),
        Detail::Target if finish.len() == 1 => "Aim for the goal.".into(),
        Detail::Target => "Aim for the marked block.".into(),
        Detail::Throw => format!("Throw {}.", finish[0].name()),
        Detail::Solution => {
            capitalised(&finish.iter().map(|dir| dir.name()).collect::<Vec<_>>().join(", ")) + "."
        }
    }
}
