//! Working buttons by pointer, keyboard and gamepad.

use super::{Region, Tone, palette, widgets::Turns};
use crate::{
    game::{
        Step,
        action::{Action, Editing, Knob, Pointing},
        audio::Sound,
        input::{Clicked, Context, Situation},
        screen::{Menu, Screen},
        stage::{flip, heading},
    },
    grid::Dir,
};
use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    platform::collections::HashMap,
    prelude::*,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(press_button);
    app.add_systems(Update, (move_focus.in_set(Step::Rules), settle_focus.in_set(Step::Finish)));
}

/// What pressing this does.
#[derive(Component)]
pub struct Does(pub Action);

#[derive(Component)]
#[require(Outline::new(px(3), px(2), Color::NONE))]
pub(super) struct Focusable;

/// The button that has the focus, known by its action, so that it keeps it when it is rebuilt.
/// While a board is showing none has it, until Tab asks.
#[derive(Resource, Default)]
pub struct Focus {
    button: Option<Action>,
    knob: Option<Knob>,
    /// Where the focus was on the screen, and in each menu, that the showing menu was reached from.
    behind: HashMap<Menu, Action>,
    /// Where a new screen would like it.
    wish: Option<Action>,
}

impl Focus {
    pub fn suggest(&mut self, action: Action) {
        self.wish = Some(action);
    }

    #[cfg(test)]
    pub fn button(&self) -> Option<&Action> {
        self.button.as_ref()
    }

    /// What an action means, given the button that has the focus.
    pub fn redirect(&mut self, action: Action, context: Context) -> Action {
        // Enter after typing takes what was typed, whichever button was pressed before.
        if let Action::Type(_) = action {
            self.button = Some(Action::Confirm);
        }
        let Some(button) = &self.button else { return action };
        match (action, self.knob) {
            (Action::Confirm, _) => button.clone(),
            (Action::Edit(Editing::Paint | Editing::PlayTest), _) if context.is_on_board() => {
                button.clone()
            }
            (Action::Back, _) if context.is_on_board() => Action::DropFocus,
            (Action::Move(Dir::Left), Some(knob)) => Action::Adjust(knob, -1),
            (Action::Move(Dir::Right), Some(knob)) => Action::Adjust(knob, 1),
            (Action::Move(dir), _) => Action::MoveFocus(dir),
            (other, _) => other,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Layers<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
    regions: Query<'w, 's, (Entity, &'static Region)>,
}

impl Layers<'_, '_> {
    pub fn is_in_overlay(&self, entity: Entity) -> bool {
        matches!(self.regions.get(self.parents.root_ancestor(entity)), Ok((_, Region::Overlay)))
    }

    /// Everything on the top layer, in the order that Tab visits it.
    fn on_top(&self, menu: Menu) -> impl Iterator<Item = Entity> {
        use Region::*;
        let order: &[Region] =
            if menu == Menu::None { &[Page, Left, Right, Footer, Status] } else { &[Overlay] };
        let roots = order
            .iter()
            .filter_map(|wanted| self.regions.iter().find(|(_, region)| *region == wanted));
        roots.flat_map(|(root, _)| self.children.iter_descendants_depth_first(root))
    }
}

fn press_button(
    mut press: On<Pointer<Press>>,
    buttons: Query<(&Does, Has<Focusable>)>,
    (mut clicked, mut focus, situation): (ResMut<Clicked>, ResMut<Focus>, Situation),
    mut sounds: MessageWriter<Sound>,
) {
    if let Ok((Does(action), focusable)) = buttons.get(press.entity)
        && press.button == PointerButton::Primary
    {
        press.propagate(false);
        if situation.get().is_on_board() {
            focus.button = None;
        } else if focusable {
            focus.button = Some(action.clone());
        }
        clicked.0.push_back(action.clone());
        sounds.write(Sound::Button);
    }
}

fn move_focus(
    mut actions: MessageReader<Action>,
    buttons: Query<(Entity, &Does, &ComputedNode, &UiGlobalTransform), With<Focusable>>,
    (layers, menu): (Layers, Res<State<Menu>>),
    mut focus: ResMut<Focus>,
    mut sounds: MessageWriter<Sound>,
) {
    for action in actions.read() {
        if focus.button.as_ref() == Some(action) {
            sounds.write(Sound::Button);
        }
        let (Action::MoveFocus(_)
        | Action::CycleFocus(_)
        | Action::DropFocus
        | Action::Point(Pointing::Press { .. })) = action
        else {
            continue;
        };
        let on_top: Vec<_> = buttons.iter_many(layers.on_top(**menu)).collect();
        let now = on_top.iter().position(|(_, does, ..)| Some(&does.0) == focus.button.as_ref());
        let count = on_top.len().max(1) as isize;
        let cycled =
            |by: isize| now.map_or(by.min(0), |now| now as isize + by).rem_euclid(count) as usize;
        let next = match (action, now) {
            (Action::MoveFocus(dir), Some(now)) => {
                let area = |&(entity, _, node, at): &(
                    Entity,
                    &Does,
                    &ComputedNode,
                    &UiGlobalTransform,
                )| {
                    FocusableArea { entity, position: at.translation, size: node.size() }
                };
                let areas: Vec<_> = on_top.iter().map(area).collect();
                let way = Dir2::new(flip(heading(*dir))).map_or(CompassOctant::North, Into::into);
                let nearest =
                    find_best_candidate(&areas[now], way, &areas, &AutoNavigationConfig::default());
                let wrapped = cycled(if matches!(dir, Dir::Right | Dir::Down) { 1 } else { -1 });
                areas
                    .iter()
                    .position(|area| Some(area.entity) == nearest)
                    .or(Some(if dir.is_horizontal() { now } else { wrapped }))
            }
            (Action::CycleFocus(by), _) => Some(cycled((*by).into())),
            _ => None,
        };
        if next != now {
            focus.button =
                next.and_then(|next| on_top.get(next)).map(|(_, does, ..)| does.0.clone());
            sounds.write(Sound::Tick);
        }
    }
}

/// Keeps the focus on a button that exists, and draws its ring.
fn settle_focus(
    mut buttons: Query<(Entity, &Does, &Tone, Option<&Turns>, &mut Outline), With<Focusable>>,
    (layers, screen, menu): (Layers, Res<State<Screen>>, Res<State<Menu>>),
    mut focus: ResMut<Focus>,
    mut last: Local<(Screen, Menu)>,
) {
    let (screen, menu) = (**screen, **menu);
    let (last_screen, last_menu) = std::mem::replace(&mut *last, (screen, menu));
    if screen != last_screen {
        focus.button = None;
        focus.behind.clear();
    } else if menu != last_menu {
        let returning = focus.behind.remove(&menu);
        let left = std::mem::replace(&mut focus.button, returning);
        focus.behind.extend(left.map(|button| (last_menu, button)));
        // Only these open other menus, and so can be come back to.
        focus.behind.retain(|from, _| {
            menu != Menu::None && matches!(from, Menu::None | Menu::Pause | Menu::Details)
        });
    }
    let on_top: Vec<_> = buttons.iter_many(layers.on_top(menu)).collect();
    let find =
        |action: Option<&Action>| on_top.iter().find(|(_, does, ..)| Some(&does.0) == action);
    let primary =
        || on_top.iter().find(|(_, _, tone, ..)| **tone == Tone::Primary).or(on_top.first());
    let needs_one = !screen.has_board() || menu != Menu::None;
    let wish = focus.wish.take();
    let focused =
        find(wish.as_ref()).or(find(focus.button.as_ref())).or(primary().filter(|_| needs_one));
    focus.button = focused.map(|(_, does, ..)| does.0.clone());
    focus.knob = focused.and_then(|(.., turns, _)| turns.map(|turns| turns.0));
    let focused = focused.map(|(entity, ..)| *entity);
    for (entity, .., outline) in &mut buttons {
        let ring = if Some(entity) == focused { palette::TEXT } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(ring);
    }
}
