//! The game's own systems, driven by input messages in an app with no window, graphics or sound.

mod curling;
mod devices;
mod editor;
mod hands;
mod keys;
mod languages;
mod layout;
mod mazes;
mod menus;
mod monkey;
mod narration;
mod packs;
mod printing;
mod resuming;
mod shuffle;
mod sight;

use super::{
    Opening,
    base::{Busy, GameOver, Redraw, Screen},
    input::{Panes, Queue},
    launch,
    platform::Reading,
    play::Playing,
    ui::{Control, Tree},
};
use crate::{
    attempt::{Attempt, Novelty, Round, Run, Subject},
    grid::{Dir, Layout, Moves},
    level::{Kind, Level},
    save::{Folders, Origin, shelf},
};
use bevy::{
    audio::AudioPlugin, ecs::system::RunSystemOnce, gilrs::GilrsPlugin, input_focus::InputFocus,
    prelude::*, time::TimeUpdateStrategy, winit::WinitPlugin,
};
use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

const ALL_SIX: &str = "..#.. #..#G ...#. .#... S...#";

/// The lines that the game has printed.
#[derive(Resource, Default)]
struct Printed(Vec<String>);

struct Rig {
    app: App,
    /// After the app, which writes there until it is dropped.
    home: Option<tempfile::TempDir>,
}

fn subject(kind: Kind, art: &str) -> Subject {
    Subject::proved(&Level::new(kind, "Shared", Layout::from_art(art))).unwrap()
}

fn shared(kind: Kind, art: &str) -> Opening {
    Opening::Game(subject(kind, art), Origin::Shared, Novelty::Known)
}

fn file(path: &Path) -> Opening {
    Opening::Pack(path.into(), shelf::pack(path, shelf::files(path)))
}

fn write_level(path: &Path, name: &str, art: &str) {
    let rows: Vec<_> = art.split(' ').collect();
    crate::save::replace(path, format!("Curling(name: {name:?}, rows: {rows:?})").as_bytes())
        .unwrap();
}

impl Rig {
    fn new(opening: Opening) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut rig = Self::at_home(home.path(), opening);
        rig.home = Some(home);
        rig
    }

    fn at_home(home: &Path, opening: Opening) -> Self {
        Self::build(home, opening, |_| {})
    }

    fn build(home: &Path, opening: Opening, adjust: impl FnOnce(&mut App)) -> Self {
        let engine = launch::desktop_engine();
        let mut app = App::new();
        app.add_plugins(
            engine.disable::<WinitPlugin>().disable::<AudioPlugin>().disable::<GilrsPlugin>(),
        );
        launch::assemble(&mut app, Folders::under(home), opening);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        app.init_resource::<Printed>();
        app.add_observer(|over: On<GameOver>, mut printed: ResMut<Printed>| {
            printed.0.push(over.0.clone())
        });
        adjust(&mut app);
        app.finish();
        app.cleanup();
        let mut rig = Self { app, home: None };
        rig.until(|rig| rig.screen() != Screen::Starting).catch_up();
        rig
    }

    /// Ends as a kill would, with no word of warning, and starts again with the same saved data.
    fn reopened(self, opening: Opening) -> Self {
        let Self { app, home } = self;
        drop(app);
        Self { app: Self::at_home(home.as_ref().unwrap().path(), opening).app, home }
    }

    fn home(&self) -> &Path {
        self.home.as_ref().unwrap().path()
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn has<R: Resource>(&self) -> bool {
        self.app.world().contains_resource::<R>()
    }

    fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The screen, and how many dialogs lie over it.
    fn showing(&self) -> (Screen, usize) {
        (self.screen(), self.get::<Panes>().dialogs())
    }

    fn printed(&self) -> &[String] {
        &self.get::<Printed>().0
    }

    fn round(&self) -> &Round {
        self.get::<Playing<Round>>()
    }

    fn run(&self) -> &Run {
        self.get::<Playing<Run>>()
    }

    fn throws(&self) -> String {
        Moves(self.round().game().throws()).to_string()
    }

    /// Every node of the top pane that is not hidden.
    fn nodes(&mut self) -> Vec<Entity> {
        let showing = |tree: Tree, panes: Res<Panes>| tree.showing(panes.top()).collect::<Vec<_>>();
        self.app.world_mut().run_system_once(showing).unwrap()
    }

    fn texts(&mut self) -> Vec<String> {
        let nodes = self.nodes().into_iter();
        nodes.filter_map(|node| Some(self.app.world().get::<Text>(node)?.0.clone())).collect()
    }

    /// Whether some text of the top pane has these words in it.
    fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    fn check_says(&mut self, words: &str) -> &mut Self {
        assert!(self.says(words), "{words:?} is not in {:?}", self.texts());
        self
    }

    /// The controls of the top pane, by the names that a screen reader gives them.
    fn controls(&mut self) -> Vec<(String, Entity)> {
        let elements = self.get::<Reading>().elements.iter();
        let controls = elements.filter(|it| self.app.world().get::<Control>(it.entity).is_some());
        controls.map(|it| (it.name.clone(), it.entity)).collect()
    }

    #[track_caller]
    fn control(&mut self, label: &str) -> Entity {
        let controls = self.controls();
        let found = controls.iter().find(|(name, _)| name == label);
        found.unwrap_or_else(|| panic!("there is no {label:?} among {controls:?}")).1
    }

    /// Tabs to a control.
    #[track_caller]
    fn focus_on(&mut self, label: &str) -> &mut Self {
        let control = self.control(label);
        for _ in 0..self.controls().len() {
            if self.get::<InputFocus>().get() != Some(control) {
                self.keys("Tab");
            }
        }
        assert_eq!(self.get::<InputFocus>().get(), Some(control), "Tab does not reach {label:?}");
        self
    }

    /// Presses each of some controls, such as "Menu > Settings", by keyboard.
    #[track_caller]
    fn choose(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(" > ") {
            self.focus_on(label).keys("Enter");
        }
        self
    }

    /// Runs frames until something is so. The deadline only keeps a failure from hanging.
    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.app.update();
        while !is_so(self) {
            assert!(Instant::now() < deadline, "it never happened: {:?}", self.texts());
            self.app.update();
        }
        self
    }

    fn is_waiting(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Busy>().iter(world).next().is_some() || !self.get::<Queue>().is_empty()
    }

    /// Until all input has been acted on, and what it opened is showing.
    fn catch_up(&mut self) -> &mut Self {
        let mut calm_frames = 0;
        self.until(|rig| {
            calm_frames = if rig.is_waiting() { 0 } else { calm_frames + 1 };
            calm_frames > 2
        })
    }

    /// Until nothing moves any more.
    fn rest(&mut self) -> &mut Self {
        self.catch_up().until(|rig| rig.get::<Redraw>().is_still())
    }
}
