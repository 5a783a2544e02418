//! Working controls by keyboard and gamepad. While a board is showing none has the focus, until
//! Tab asks for it.

use super::{
    Control, Stepper, Tone, Turned,
    layout::{Arranging, Tree},
    scrolling::Scroller,
};
use crate::{
    game::{
        base::{Redraw, Sound, Step, flip, heading},
        input::{Asked, Device, Gesture, Panes, Reach, Verb, WhenHeld, answer, usable},
        platform::Arrival,
        theme::{Theme, palette},
    },
    grid::Dir,
};
use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, ScrollArea, ScrollIntoView},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_answers).add_observer(follow_press).add_observer(take_request);
    app.add_systems(PreUpdate, return_to_board.in_set(Step::Rules));
    app.add_systems(
        Update,
        (settle_focus, draw_rings, bring_into_view).chain().in_set(Step::Finish).after(Arranging),
    );
}

/// Has the focus when its pane appears.
#[derive(Component)]
pub struct FirstFocus;

/// A control that keys reach in some other way.
#[derive(Component)]
pub struct Unfocusable;

/// On a pane: the control that had the focus there last.
#[derive(Component)]
struct LastFocus(Entity);

#[derive(SystemParam)]
struct Focus<'w, 's> {
    current: ResMut<'w, InputFocus>,
    panes: Res<'w, Panes>,
    tree: Tree<'w, 's>,
    focusable: Query<'w, 's, (), (With<Control>, Without<Unfocusable>)>,
    commands: Commands<'w, 's>,
}

impl Focus<'_, '_> {
    /// The controls of the top pane, in the order that Tab visits them.
    fn candidates(&self) -> Vec<Entity> {
        self.tree.showing(self.panes.top()).filter(|&it| self.focusable.contains(it)).collect()
    }

    fn set(&mut self, control: Option<Entity>) {
        match control.zip(self.panes.top()) {
            _ if control == self.current.get() => {}
            Some((control, pane)) => {
                self.current.set(control, FocusCause::Navigated);
                self.commands.entity(pane).try_insert(LastFocus(control));
            }
            None => self.current.clear(),
        }
    }

    /// The control so many on from the one that has the focus, going round.
    fn cycled(&self, by: isize) -> Option<Entity> {
        let all = self.candidates();
        let now = all.iter().position(|&it| Some(it) == self.current.get());
        let next = now.map_or(by.min(0), |now| now as isize + by);
        all.get(next.checked_rem_euclid(all.len() as isize)? as usize).copied()
    }
}

fn spawn_answers(mut commands: Commands) {
    commands.spawn((answer(Verb::MOVES, move_focus), Reach::Focus, WhenHeld::Repeats));
    commands.spawn((answer([Verb::Confirm], press_focused), Reach::Focus));
    let drop_focus = |_: On<Asked>, mut focus: Focus| focus.set(None);
    commands.spawn((answer([Verb::Back], drop_focus), Reach::Focus, usable(Panes::is_on_board)));
    let tab = answer([Verb::NextControl, Verb::PreviousControl], cycle_focus);
    commands.spawn((tab, Reach::Everywhere, WhenHeld::Repeats));
}

fn press_focused(
    _: On<Asked>,
    focus: Res<InputFocus>,
    disabled: Query<(), With<InteractionDisabled>>,
    mut commands: Commands,
) {
    if let Some(entity) = focus.get().filter(|&it| !disabled.contains(it)) {
        commands.trigger(Activate { entity });
    }
}

fn cycle_focus(asked: On<Asked>, mut focus: Focus, mut sounds: MessageWriter<Sound>) {
    focus.set(focus.cycled(if asked.verb == Verb::NextControl { 1 } else { -1 }));
    sounds.write(Sound::Tick);
}

fn move_focus(
    asked: On<Asked>,
    mut focus: Focus,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
    steppers: Query<(), With<Stepper>>,
    mut scroller: Scroller,
    mut sounds: MessageWriter<Sound>,
) {
    let (Verb::Move(dir), Some(now)) = (asked.verb, focus.current.get()) else { return };
    let by = if matches!(dir, Dir::Right | Dir::Down) { 1 } else { -1 };
    sounds.write(Sound::Tick);
    if dir.is_horizontal() && steppers.contains(now) {
        return focus.commands.trigger(Turned { entity: now, by });
    }
    let area = |entity| {
        let (node, at) = places.get(entity).ok()?;
        Some(FocusableArea { entity, position: at.translation, size: node.size() })
    };
    let controls = focus.candidates();
    let areas: Vec<_> = controls.iter().copied().filter_map(area).collect();
    let way = Dir2::new(flip(heading(dir))).map_or(CompassOctant::North, Into::into);
    let nearest = area(now)
        .and_then(|now| find_best_candidate(&now, way, &areas, &AutoNavigationConfig::default()));
    let showing: Vec<_> = focus.tree.showing(focus.panes.top()).collect();
    if !dir.is_horizontal() && scroller.reads_on(by.into(), now, nearest, &showing, &controls) {
        return;
    }
    let wrapped = if dir.is_horizontal() { Some(now) } else { focus.cycled(by.into()) };
    focus.set(nearest.or(wrapped));
}

fn follow_press(press: On<PointerPress>, mut focus: Focus) {
    if focus.focusable.contains(press.entity) && !focus.panes.is_on_board() {
        focus.set(Some(press.entity));
    }
}

fn return_to_board(mut gestures: MessageReader<Gesture>, mut focus: Focus) {
    let presses = gestures.read().filter(|gesture| matches!(gesture, Gesture::Press(..)));
    if presses.count() > 0 && focus.panes.is_on_board() {
        focus.set(None);
    }
}

fn take_request(
    arrival: On<Arrival>,
    usable: Query<(), (With<Control>, Without<InteractionDisabled>)>,
    mut focus: Focus,
) {
    let is_showing = |entity| focus.tree.showing(focus.panes.top()).any(|it| it == entity);
    match *arrival {
        Arrival::Press(entity) if usable.contains(entity) && is_showing(entity) => {
            focus.commands.trigger(Activate { entity });
        }
        Arrival::Focus(entity) if focus.candidates().contains(&entity) => focus.set(Some(entity)),
        _ => {}
    }
}

/// Keeps the focus on a control that is showing.
fn settle_focus(
    mut focus: Focus,
    memories: Query<&LastFocus>,
    claims: Query<(Has<FirstFocus>, Option<&Tone>)>,
) {
    let all = focus.candidates();
    let remembered = focus.panes.top().and_then(|pane| Some(memories.get(pane).ok()?.0));
    let claim = |&control: &Entity| match claims.get(control) {
        _ if Some(control) == remembered => 0,
        Ok((true, _)) => 1,
        Ok((_, Some(Tone::Primary))) => 2,
        _ => 3,
    };
    let usual = all.iter().copied().min_by_key(claim).filter(|_| !focus.panes.is_on_board());
    focus.set(focus.current.get().filter(|now| all.contains(now)).or(usual));
}

/// In high contrast every control has an edge, as its fill hardly shows.
fn draw_rings(
    controls: Query<(Entity, &mut Outline, Option<&Tone>), With<Control>>,
    focus: Res<InputFocus>,
    device: Res<Device>,
    theme: Res<Theme>,
) {
    for (entity, mut outline, tone) in controls {
        let (width, offset, colour) = match focus.get() == Some(entity) && *device != Device::Touch
        {
            true => (3, 2, palette::TEXT),
            false if theme.is_stark() && tone != Some(&Tone::Clear) => (1, -1, palette::PANEL_EDGE),
            false => (0, 0, Color::NONE),
        };
        outline.set_if_neq(Outline::new(px(width), px(offset), theme.shade(colour)));
    }
}

fn bring_into_view(
    focus: Res<InputFocus>,
    nodes: Query<&ComputedNode>,
    parents: Query<&ChildOf>,
    areas: Query<(), With<ScrollArea>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
    mut in_view: Local<Option<(Entity, Vec2)>>,
) {
    // A new control has no size until it has been laid out, and has moved if its size has changed.
    let sized = focus.get().and_then(|it| Some((it, nodes.get(it).ok()?.size())));
    if let Some((control, size)) = sized.filter(|(_, size)| size.min_element() > 0.0)
        && in_view.replace((control, size)) != sized
    {
        let around = parents.iter_ancestors(control).filter(|&it| areas.contains(it));
        around.chain([control]).for_each(|entity| commands.trigger(ScrollIntoView { entity }));
        redraw.soon();
    }
}
