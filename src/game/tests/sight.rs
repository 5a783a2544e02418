//! Large text, high contrast, and scrolling without a drag.

use super::*;
use crate::{
    game::{
        base::Preferences,
        stage::View,
        theme::{Scenery, Theme, contrast, palette},
        ui::Tone,
    },
    save::Settings,
    words::Language,
};
use bevy::{ui::InteractionDisabled, ui_widgets::ScrollArea};

const PHONE: [f32; 2] = [360.0, 640.0];

impl Rig {
    fn preferring(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        change(&mut self.app.world_mut().resource_mut::<Preferences>());
        self.catch_up().catch_up()
    }

    fn rect_of(&self, node: Entity) -> Rect {
        let node = self.app.world().entity(node);
        let at = node.get::<UiGlobalTransform>().unwrap().translation;
        Rect::from_center_size(at, node.get::<ComputedNode>().unwrap().size())
    }

    /// A node, and those above it.
    fn lineage(&self, node: Entity) -> impl Iterator<Item = EntityRef<'_>> {
        let world = self.app.world();
        std::iter::successors(Some(world.entity(node)), |it| {
            Some(world.entity(it.get::<ChildOf>()?.parent()))
        })
    }

    fn words(&mut self) -> Vec<(String, Entity)> {
        let (nodes, world) = (self.nodes().into_iter(), self.app.world());
        let words = nodes.filter_map(|node| Some((world.get::<Text>(node)?.0.clone(), node)));
        words.filter(|(words, _)| !words.is_empty()).collect()
    }

    #[track_caller]
    fn text_saying(&mut self, words: &str) -> Entity {
        self.words().into_iter().find(|(text, _)| text.contains(words)).unwrap().1
    }

    /// A search's waiting tiles lie in a strip that shows as many as fit, at any size of text.
    fn is_in_a_strip(&self, node: Entity) -> bool {
        let nodes: Vec<_> = self.lineage(node).filter_map(|it| it.get::<Node>()).collect();
        nodes.array_windows().any(|[inner, outer]| {
            inner.position_type == PositionType::Absolute && outer.overflow == Overflow::clip()
        })
    }

    /// Each text that is too small, spills out of what holds it, or lies over something else.
    fn losses(&mut self, least_size: f32) -> Vec<String> {
        let (mut losses, mut taken) = (Vec::new(), Vec::new());
        let controls = self
            .controls()
            .into_iter()
            .filter(|it| self.app.world().get::<Tone>(it.1) != Some(&Tone::Clear));
        let controls: Vec<_> = controls.collect();
        for (name, node) in self.words().into_iter().chain(controls) {
            if self.is_in_a_strip(node) {
                continue;
            }
            let (room, entity) = (self.rect_of(node), self.app.world().entity(node));
            if let Some(FontSize::Px(size)) = entity.get::<TextFont>().map(|it| it.font_size)
                && size * self.get::<UiScale>().0 < least_size
            {
                losses.push(format!("{name:?} is small"));
            }
            let above = || self.lineage(node).skip(1);
            let holders = above().take_while(|it| !it.contains::<ScrollArea>());
            let spills = |outer: Rect| outer.inflate(1.5).union(room) != outer.inflate(1.5);
            let is_text = entity.contains::<Text>();
            if is_text && holders.map(|it| self.rect_of(it.id())).take(2).any(spills) {
                losses.push(format!("{name:?} spills"));
            }
            let area = above().find(|it| it.contains::<ScrollArea>()).map(|it| it.id());
            if !above().any(|it| it.contains::<Control>()) {
                let overlaps = |(other, there, _): &&(Rect, _, _)| {
                    *there == area && !other.intersect(room.inflate(-1.0)).is_empty()
                };
                losses.extend(
                    taken.iter().find(overlaps).map(|it| format!("{name:?} lies over {:?}", it.2)),
                );
                taken.push((room, area, name));
            }
        }
        losses
    }
}

#[test]
fn nothing_is_lost_with_text_twice_as_large() {
    let mut losses = Vec::new();
    for size in [PHONE, [640.0, 360.0], [1280.0, 720.0]] {
        let mut rig = Rig::new(Opening::Menu);
        rig.resize(size).preferring(|it| it.text_size = 200).tour(|rig, place| {
            // German has the longest words. English comes last, as the tour goes by its labels.
            let longest = Language::all().filter(|it| size == PHONE && it.code() == "de");
            for language in longest.chain([Language::ENGLISH]) {
                let place = format!("{place}, in {}", language.code());
                rig.speak(language).check_layout(size.into(), &place);
                losses.extend(
                    rig.losses(24.0).iter().map(|it| format!("{it} after {place:?} at {size:?}")),
                );
            }
            if rig.get::<Panes>().is_on_board() {
                let board = rig.get::<View>().area.size();
                assert!(
                    board.min_element() >= 150.0,
                    "a board of {board} after {place:?} at {size:?}"
                );
            }
        });
    }
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

#[test]
fn text_grows_from_settings_and_shrinks_back_to_where_it_was() {
    let mut rig = Rig::new(Opening::Menu);
    let places = |rig: &mut Rig| {
        rig.rest().nodes().into_iter().map(|it| rig.rect_of(it)).collect::<Vec<_>>()
    };
    let before = places(rig.resize(PHONE));
    let text = rig.text_saying("Settings");
    let height = rig.rect_of(text).height();
    rig.choose("Settings > Display").keys("Left").rest().check_says("200 %");
    assert!((1.9..2.1).contains(&(rig.rect_of(text).height() / height)));
    assert_eq!(places(rig.keys("Right Esc Esc").focus_on("Play")).len(), before.len());
    assert_eq!(places(&mut rig), before);
}

#[test]
fn with_large_text_a_drag_scrolls_beside_the_board_and_throws_on_it() {
    let mut rig = Rig::new(shared(Kind::Curling, ALL_SIX));
    rig.resize([640.0, 360.0]).preferring(|it| it.text_size = 200).keys("h").rest();
    let (board, menu) = (rig.get::<View>().area, rig.pixel_of("Menu"));
    rig.swipe(Vec2::new(500.0, 150.0), Vec2::Y * -30.0).rest();
    assert_eq!((rig.pixel_of("Menu"), rig.get::<View>().area), (menu - Vec2::Y * 30.0, board));
    rig.keys("d").swipe(board.center(), Vec2::Y * -60.0).rest();
    assert_eq!(rig.throws(), "RU");
}

#[test]
fn long_text_scrolls_by_the_arrow_keys_and_by_presses_on_its_bar() {
    let mut rig = Rig::new(Opening::Menu);
    rig.resize([640.0, 360.0]).choose("How to play").rest();
    let [first, last] = ["Throw the stone", "Large boards"].map(|it| rig.text_saying(it));
    let area = rig.lineage(first).find(|it| it.contains::<ScrollArea>()).unwrap().id();
    let seen = rig.rect_of(area);
    let sees =
        |rig: &mut Rig| [first, last].map(|it| seen.contains(rig.rest().rect_of(it).center()));
    assert_eq!(sees(&mut rig), [true, false]);
    assert_eq!(sees(rig.keys(&"Down ".repeat(8))), [false, true]);
    for _ in 0..8 {
        rig.swipe(Vec2::new(seen.max.x - 8.0, seen.min.y + 20.0), Vec2::ZERO);
    }
    assert_eq!(sees(&mut rig), [true, false]);
}

#[test]
fn every_text_on_every_screen_meets_aa_in_every_theme() {
    let mut faint = Vec::new();
    for (theme, wanted) in [(Theme::Usual, 4.5), (Theme::Stark, 7.0)] {
        let mut rig = Rig::new(Opening::Menu);
        rig.preferring(|it| it.high_contrast = theme.is_stark()).tour(|rig, place| {
            for (words, node) in rig.words() {
                let fills = rig.lineage(node).filter_map(|it| Some(it.get::<BackgroundColor>()?.0));
                let mut behind: Vec<_> =
                    fills.chain([Scenery::default().colours(theme)[0]]).collect();
                behind.reverse();
                let found = contrast(&behind, rig.app.world().get::<TextColor>(node).unwrap().0);
                // WCAG asks nothing of a control that is disabled.
                if found < wanted
                    && !rig.lineage(node).any(|it| it.contains::<InteractionDisabled>())
                {
                    faint.push(format!("{words:?} has {found} after {place:?} in {theme:?}"));
                }
            }
        });
    }
    assert!(faint.is_empty(), "{}", faint.join("\n"));
}

#[test]
fn high_contrast_comes_and_goes_at_once_and_is_kept() {
    let mut rig = Rig::new(Opening::Menu);
    let ink = |rig: &mut Rig, words| {
        let text = rig.text_saying(words);
        rig.app.world().get::<TextColor>(text).unwrap().0
    };
    rig.choose("Settings > Display > High contrast");
    assert_ne!(ink(&mut rig, "Display"), palette::TEXT);
    assert_eq!(ink(rig.keys("Enter"), "Display"), palette::TEXT);
    rig.keys("Enter");
    assert_eq!(*rig.reopened(Opening::Menu).get::<Theme>(), Theme::Stark);
}

#[test]
fn the_letters_of_a_screen_take_little_memory() {
    let mut rig = Rig::new(shared(Kind::Curling, "S..G"));
    let atlases = rig.rest().get::<bevy::text::FontAtlasSet>().values().flatten();
    let sides: Vec<_> = atlases.map(|it| it.texture_atlas.size.x).collect();
    assert!(!sides.is_empty() && sides.iter().all(|&side| side < 512), "{sides:?}");
}
