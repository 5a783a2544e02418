//! What the screen says, for those who do not see it: to AccessKit on a desktop, and to real
//! elements over the canvas on the page.

use super::{Control, Says, Unfocusable, layout::Tree};
use crate::{
    game::{
        base::{Live, Source, Step, Tell, keep_true},
        input::Panes,
        platform::{self, IS_PAGE},
        theme::Words,
    },
    words::Phrase,
};
use accesskit::{Action, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    ecs::{query::QueryData, system::SystemParam},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui::{CalculatedClip, Checkable, Checked, InteractionDisabled, UiSystems},
    ui_widgets::ScrollArea,
};
use serde::Serialize;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_announcer).add_observer(announce);
    app.add_systems(Update, keep_true::<Named>.in_set(Step::Show));
    app.add_systems(Update, tell_changes.in_set(Step::Finish));
    let describe =
        (label_nodes.before(AccessibilitySystems::Update), mirror_to_page.run_if(|| IS_PAGE));
    app.add_systems(PostUpdate, describe.after(UiSystems::PostLayout));
}

#[derive(Component, PartialEq)]
pub struct Named(Phrase);

/// The name of a control whose first text is not that.
pub fn named<M>(name: impl Source<Phrase, M>) -> Live<Named> {
    Live::new(name, Named)
}

/// The text that names a screen or a dialog.
#[derive(Component)]
pub struct Title;

/// A text that is announced whenever it changes.
#[derive(Component)]
pub struct Told;

#[derive(Component)]
struct Announcer;

fn spawn_announcer(mut commands: Commands) {
    let mut node = accesskit::Node::new(Role::Status);
    node.set_live(accesskit::Live::Polite);
    commands.spawn((Announcer, AccessibilityNode(node)));
}

fn announce(
    tell: On<Tell>,
    words: Res<Words>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let text = words.text(&tell.0);
    platform::announce(&text);
    announcer.set_label(text);
}

fn tell_changes(texts: Query<&Says, (With<Told>, Changed<Says>)>, mut commands: Commands) {
    for Says(phrase) in texts.iter().filter(|says| says.0 != Phrase::blank()) {
        commands.trigger(Tell(phrase.clone()));
    }
}

/// A control or a text. `web/src/overlay.ts` has the same fields.
#[derive(Serialize)]
struct Element {
    #[serde(skip)]
    entity: Entity,
    id: String,
    role: &'static str,
    name: String,
    /// The rest of a control's text, or what a field holds.
    detail: String,
    /// Left, top, width and height, in logical pixels.
    place: [f32; 4],
    disabled: bool,
    checked: bool,
    tabbable: bool,
    focused: bool,
}

#[derive(QueryData)]
struct Parts {
    named: Option<&'static Named>,
    says: Option<&'static Says>,
    field: Option<&'static EditableText>,
    is_control: Has<Control>,
    is_unfocusable: Has<Unfocusable>,
    is_switch: Has<Checkable>,
    is_title: Has<Title>,
    is_disabled: Has<InteractionDisabled>,
    is_checked: Has<Checked>,
    is_clipped: Has<CalculatedClip>,
}

#[derive(SystemParam)]
struct Reader<'w, 's> {
    parts: Query<'w, 's, Parts>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    scrolling: Query<'w, 's, (), With<ScrollArea>>,
    tree: Tree<'w, 's>,
    panes: Res<'w, Panes>,
    focus: Res<'w, InputFocus>,
    words: Res<'w, Words>,
    window: Single<'w, 's, &'static Window>,
}

impl Reader<'_, '_> {
    fn elements(&self) -> impl Iterator<Item = Element> {
        self.tree.showing(self.panes.top()).filter_map(|entity| self.element(entity))
    }

    fn element(&self, entity: Entity) -> Option<Element> {
        let parts = self.parts.get(entity).ok()?;
        let is_in_control = || {
            self.parents
                .iter_ancestors(entity)
                .any(|it| self.parts.get(it).is_ok_and(|it| it.is_control))
        };
        let role = match parts.is_control {
            true if parts.field.is_some() => "textbox",
            true if parts.is_switch => "checkbox",
            true => "button",
            false if parts.says.is_none() || is_in_control() => return None,
            false if parts.is_title => "heading",
            false => "text",
        };
        let said = self
            .tree
            .showing(Some(entity))
            .filter_map(|it| Some(&self.parts.get(it).ok()?.says?.0));
        let phrases = parts.named.map(|named| &named.0).into_iter().chain(said);
        let mut texts =
            phrases.map(|phrase| self.words.text(phrase)).filter(|text| !text.is_empty());
        let place = self.place(entity, parts.is_clipped);
        Some(Element {
            entity,
            id: entity.to_bits().to_string(),
            role,
            name: texts.next()?,
            detail: parts
                .field
                .map_or_else(|| texts.collect::<Vec<_>>().join(", "), |it| it.value().to_string()),
            place: [place.min.x, place.min.y, place.width(), place.height()].map(f32::round),
            disabled: parts.is_disabled,
            checked: parts.is_checked,
            tabbable: !parts.is_unfocusable,
            focused: self.focus.get() == Some(entity),
        })
    }

    /// As much of a node as is in sight.
    fn place(&self, entity: Entity, is_clipped: bool) -> Rect {
        let whole = |entity| {
            let density = self.window.scale_factor();
            let (node, at) = self.places.get(entity).ok()?;
            Some(Rect::from_center_size(at.translation / density, node.size() / density))
        };
        let clips = self
            .parents
            .iter_ancestors(entity)
            .filter(|&it| is_clipped && self.scrolling.contains(it));
        let window = Rect::from_corners(Vec2::ZERO, self.window.size());
        clips.chain([entity]).filter_map(whole).fold(window, |seen, rect| seen.intersect(rect))
    }
}

fn label_nodes(reader: Reader, mut nodes: Query<&mut AccessibilityNode>, mut commands: Commands) {
    for Element { entity, role, name, detail, .. } in reader.elements() {
        let Ok(mut node) = nodes.get_mut(entity) else {
            commands
                .entity(entity)
                .try_insert(AccessibilityNode(accesskit::Node::new(Role::Label)));
            continue;
        };
        if (node.label(), node.description()) != (Some(&*name), Some(&*detail)) {
            match role {
                "text" | "heading" => node.set_value(&*name),
                _ => [Action::Click, Action::Focus].into_iter().for_each(|it| node.add_action(it)),
            }
            if role == "checkbox" {
                node.set_role(Role::CheckBox);
            }
            node.set_label(name);
            node.set_description(detail);
        }
    }
}

fn mirror_to_page(reader: Reader, mut mirrored: Local<String>) {
    let json = serde_json::to_string(&reader.elements().collect::<Vec<_>>()).unwrap_or_default();
    if json != *mirrored {
        platform::mirror(&json);
        *mirrored = json;
    }
}
