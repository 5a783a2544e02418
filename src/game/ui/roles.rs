//! Keeps the [`Reading`] true. A widget gets its role, name and state from what it is made of.

use super::{
    Control, Says, Stepper, Unfocusable,
    access::{Named, OverBoard, Switch, Title, Unseen},
    layout::Tree,
};
use crate::{
    game::{
        base::rect_of,
        input::Panes,
        platform::{Element, OMITS_DISABLED, Reading, Role},
        theme::Words,
    },
    say,
};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui::{CalculatedClip, Checkable, Checked, InteractionDisabled, UiSystems},
    ui_widgets::ScrollArea,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, read_screen.after(UiSystems::PostLayout));
}

#[derive(QueryData)]
struct Parts {
    named: Option<&'static Named>,
    says: Option<&'static Says>,
    field: Option<&'static EditableText>,
    is_control: Has<Control>,
    is_unfocusable: Has<Unfocusable>,
    is_switch: Has<Switch>,
    is_checkable: Has<Checkable>,
    is_title: Has<Title>,
    is_over_board: Has<OverBoard>,
    is_unseen: Has<Unseen>,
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
    fn role(&self, entity: Entity, parts: &PartsItem) -> Option<Role> {
        let is_in_control = || {
            let mut above = self.parents.iter_ancestors(entity);
            above.any(|it| self.parts.get(it).is_ok_and(|it| it.is_control))
        };
        let is_pane = self.panes.top() == Some(entity);
        Some(match parts.is_control {
            _ if is_pane && (parts.is_over_board || self.panes.is_on_board()) => Role::Board,
            _ if is_pane && self.panes.dialogs() > 0 => Role::Dialog,
            true if parts.field.is_some() => Role::Textbox,
            true if parts.is_switch => Role::Switch,
            true if parts.is_checkable => Role::Radio,
            true => Role::Button,
            false if parts.says.is_none() && parts.named.is_none() => return None,
            false if is_in_control() => return None,
            false if parts.is_title => Role::Heading,
            false => Role::Text,
        })
    }

    /// The words of a node and of all under it. The first are its name.
    fn texts(&self, entity: Entity) -> impl Iterator<Item = String> {
        let parts = self.tree.showing(Some(entity)).filter_map(|it| self.parts.get(it).ok());
        let phrases = parts.filter_map(|it| it.named.map(|it| &it.0).or(it.says.map(|it| &it.0)));
        phrases.map(|phrase| self.words.text(phrase)).filter(|text| !text.is_empty())
    }

    fn element(&self, entity: Entity) -> Option<Element> {
        let parts = self.parts.get(entity).ok()?;
        let (role, mut texts) = (self.role(entity, &parts)?, self.texts(entity));
        let name = match role {
            Role::Board if parts.named.is_none() => self.words.text(&say!(board)),
            _ => texts.next()?,
        };
        let state =
            (parts.is_disabled && OMITS_DISABLED).then(|| self.words.text(&say!(unavailable)));
        let detail = match parts.field {
            Some(field) => field.value().to_string(),
            None if role.is_pressable() => Vec::from_iter(texts.chain(state)).join(", "),
            None => String::new(),
        };
        let selection = parts.field.map(|field| field.editor().raw_selection());
        let place = self.place(entity, parts.is_clipped);
        Some(Element {
            entity,
            role,
            name,
            detail,
            selection: selection.map_or_default(|it| [it.anchor().index(), it.focus().index()]),
            place: [place.min.x, place.min.y, place.width(), place.height()].map(f32::round),
            disabled: parts.is_disabled,
            checked: parts.is_checked,
            tabbable: parts.is_control && !parts.is_unfocusable,
            focused: self.focus.get().map_or(role == Role::Board, |it| it == entity),
            unseen: parts.is_unseen,
        })
    }

    /// As much of a node as is in sight.
    fn place(&self, entity: Entity, is_clipped: bool) -> Rect {
        let density = self.window.scale_factor();
        let whole = |entity| Some(rect_of(self.places.get(entity).ok()?, density));
        let clips = self
            .parents
            .iter_ancestors(entity)
            .filter(|&it| is_clipped && self.scrolling.contains(it));
        let window = Rect::from_corners(Vec2::ZERO, self.window.size());
        clips.chain([entity]).filter_map(whole).fold(window, |seen, rect| seen.intersect(rect))
    }
}

fn read_screen(reader: Reader, steppers: Query<(), With<Stepper>>, mut reading: ResMut<Reading>) {
    let showing = reader.tree.showing(reader.panes.top());
    let elements: Vec<_> = showing.filter_map(|entity| reader.element(entity)).collect();
    if elements == reading.elements {
        return;
    }
    // A stepper keeps its name as it turns, so nothing else would tell of its new value.
    for new in elements.iter().filter(|it| steppers.contains(it.entity)) {
        if reading.elements.iter().any(|old| old.entity == new.entity && old.detail != new.detail) {
            let (setting, value) = (new.name.as_str(), new.detail.as_str());
            reading.tell(reader.words.text(&say!(setting_is, setting = setting, value = value)));
        }
    }
    (reading.elements, reading.language) = (elements, reader.words.0.language.code());
}
