//! Every screen and dialog, at the smallest and the largest sizes.

use super::*;
use crate::{game::ui::Tone, level::Draft};
use bevy::ui::CalculatedClip;

/// Each is reached from the one before.
const TOUR: &[&str] = &[
    "",
    "How to play",
    "Back > Settings",
    "Display",
    "Back > Keys",
    "Undo",
    "Back > Back > Back > Open a code",
    "On-screen keyboard",
    "Cancel > Level packs",
    "Club final",
    "Back > Back > Endless",
    "Expert",
    "Menu",
    "Print…",
    "Cancel > Menu",
    "Explore the board",
    "Menu > Main menu > Mazes",
    "12. The Pole",
    "Menu > Choose a maze > Custom maze > Advanced",
    "Start",
    "Give up",
    "Show the way",
    "Watch it solve",
    "Compare",
    "Back > Menu > Main menu > Daily level",
    "Classic > Hint",
    "Menu > Main menu > Endless > Easy > Hint",
    "Menu > Main menu > Unfinished games",
    "Back > Level editor",
    "Menu",
    "Save as…",
    "Cancel > Menu > New maze",
    "Menu > Open…",
    "Cancel",
    "Menu > Packs…",
    "New pack",
    "OK",
    "Add",
    "Generate…",
    "Generate",
    "More",
    "Back > Menu",
    "Name, author and note",
    "Back > Edit",
];

impl Rig {
    /// Stops at each place of the tour, to be looked at.
    pub fn tour(&mut self, mut look: impl FnMut(&mut Self, &str)) {
        for &place in TOUR {
            if !place.is_empty() {
                self.choose(place);
            }
            look(self.rest(), place);
            // Tab does not go to its buttons, since the arrows are the frame's.
            if place == "Explore the board" {
                self.keys("Esc");
            }
        }
    }

    pub fn check_layout(&mut self, size: Vec2, place: &str) {
        let (nodes, world) = (self.nodes(), self.app.world());
        let (scale, window) =
            (world.resource::<UiScale>().0, Rect::from_corners(Vec2::ZERO, size).inflate(1.0));
        let rect = |node| {
            let at = world.get::<UiGlobalTransform>(node).unwrap().translation;
            Rect::from_center_size(at, world.get::<ComputedNode>(node).unwrap().size())
        };
        let mut taken: Vec<Rect> = Vec::new();
        for node in nodes.into_iter().map(|node| world.entity(node)) {
            let mut elements = world.resource::<Reading>().elements.iter();
            let name = elements.find(|it| it.entity == node.id()).map(|it| it.name.as_str());
            let (name, room) = (name.or(node.get::<Text>().map(|it| it.as_str())), rect(node.id()));
            let what = format!("{name:?} at {room:?}, after {place:?} at {size}");
            let is_control = node.contains::<Control>() && node.get::<Tone>() != Some(&Tone::Clear);
            if let Some(FontSize::Px(size)) = node.get::<TextFont>().map(|font| font.font_size) {
                assert!(size * scale >= 12.0, "{what} is too small");
            }
            if is_control {
                assert!(name.is_some() && room.size().min_element() >= 44.0, "{what} is too small");
            }
            if (is_control || node.contains::<Text>()) && !room.is_empty() {
                let scrolls = node.contains::<CalculatedClip>();
                let bounds = if scrolls {
                    Rect { min: window.min.with_y(f32::MIN), max: window.max.with_y(f32::MAX) }
                } else {
                    window
                };
                assert!(
                    bounds.contains(room.min) && bounds.contains(room.max),
                    "{what} is cut off"
                );
                if is_control && !scrolls {
                    assert!(
                        taken.iter().all(|other| other.intersect(room).is_empty()),
                        "{what} overlaps"
                    );
                    taken.push(room);
                }
            }
        }
    }
}

#[test]
fn everything_fits_and_can_be_hit() {
    for size in [[360.0, 640.0], [640.0, 360.0], [1000.0, 620.0], [3840.0, 2160.0]] {
        let mut rig = Rig::new(Opening::Menu);
        rig.resize(size).tour(|rig, place| rig.check_layout(size.into(), place));
    }
}

#[test]
fn a_widget_outlasts_the_changes_that_it_shows() {
    let mut rig = Rig::new(shared(Kind::Curling, ALL_SIX));
    let entities =
        |rig: &mut Rig| rig.rest().controls().into_iter().map(|it| it.1).collect::<Vec<_>>();
    let before = entities(&mut rig);
    assert_eq!(entities(rig.keys("d h w a w a d d")), before);
}

#[test]
fn a_finger_scrolls_a_list_without_choosing_from_it() {
    let mut rig = Rig::new(Opening::Menu);
    let card =
        rig.resize([360.0, 640.0]).choose("Level packs > Basics").pixel_of("3. Breakthrough");
    rig.swipe(card, Vec2::Y * -40.0).rest();
    assert_eq!(
        (rig.screen(), rig.pixel_of("3. Breakthrough")),
        (Screen::Levels, card - Vec2::Y * 40.0)
    );
}

#[test]
fn a_name_too_long_for_its_place_ends_in_an_ellipsis() {
    let level = Level::new(Kind::Curling, "WWWWW ".repeat(13), Layout::from_art("S.G"));
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::new(level))));
    assert!(rig.rest().says("…") && !rig.says(&"WWWWW ".repeat(8)));
}
