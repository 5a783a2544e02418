//! Passes the [`Reading`] to AccessKit.
//!
//! Bevy's own tree has every node that exists, hidden or behind a dialog, and in no order.

use crate::game::{
    base::Waker,
    platform::{Element, Reading, Role},
};
use accesskit::{Action, Affine, Node, NodeId, Role as Native, TextPosition, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::WindowCreated,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};
use std::time::Duration;

/// Marks the ids of nodes that are not entities. No entity's generation gets this high.
const FIELD_TEXT: u64 = 1 << 63;
const ANNOUNCEMENT: u64 = 1 << 62;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(Last, (wake_on_requests, stay_awake, publish));
}

/// Neither a screen reader that starts nor its clicks wake the window, so a thread looks for them.
fn wake_on_requests(
    mut created: MessageReader<WindowCreated>,
    handlers: If<Res<WinitActionRequestHandlers>>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    for clicks in created.read().filter_map(|it| handlers.get(&it.window)) {
        let (clicks, requested, waker) = (clicks.clone(), requested.clone(), waker.clone());
        std::thread::spawn(move || {
            let mut nap = Duration::from_millis(500);
            loop {
                std::thread::sleep(nap);
                if requested.get() {
                    requested.set(false);
                    nap = Duration::from_millis(30);
                    waker.wake();
                } else if clicks.lock().is_ok_and(|clicks| !clicks.is_empty()) {
                    waker.wake();
                }
            }
        });
    }
}

/// The engine takes in a click late in a frame, which may have been the last before a sleep.
fn stay_awake(mut requests: MessageReader<ActionRequest>, waker: Res<Waker>) {
    if requests.read().count() > 0 {
        waker.wake();
    }
}

fn publish(reading: Res<Reading>, window: Single<(Entity, &Window)>, _main: NonSendMarker) {
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| tree(&reading, id_of(entity), window));
        }
    });
}

fn id_of(entity: Entity) -> NodeId {
    NodeId(entity.to_bits())
}

fn tree(reading: &Reading, root: NodeId, window: &Window) -> TreeUpdate {
    let mut frame = Node::new(Native::Window);
    frame.set_label(&*window.title);
    frame.set_language(reading.language);
    frame.set_transform(Affine::scale(window.scale_factor().into()));
    let mut nodes = vec![(root, frame)];
    let mut parent = 0;
    for element in &reading.elements {
        let (id, mut node) = (id_of(element.entity), node_of(element));
        let text = (element.role == Role::Textbox).then(|| text_of(element, &mut node));
        nodes[parent].1.push_child(id);
        if element.role == Role::Dialog {
            parent = nodes.len();
        }
        nodes.push((id, node));
        nodes.extend(text);
    }
    for (number, text) in &reading.told {
        let (id, mut node) = (NodeId(ANNOUNCEMENT | u64::from(*number)), Node::new(Native::Status));
        node.set_live(accesskit::Live::Polite);
        node.set_label(&**text);
        node.set_value(&**text);
        nodes[0].1.push_child(id);
        nodes.push((id, node));
    }
    let focus = reading.elements.iter().find(|it| it.focused).map_or(root, |it| id_of(it.entity));
    TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
}

fn node_of(element: &Element) -> Node {
    let mut node = Node::new(match element.role {
        Role::Dialog => Native::Dialog,
        Role::Board => Native::Canvas,
        Role::Heading => Native::Heading,
        Role::Text => Native::Label,
        Role::Button => Native::Button,
        Role::Switch => Native::Switch,
        Role::Radio => Native::RadioButton,
        Role::Textbox => Native::TextInput,
    });
    let [left, top, width, height] = element.place.map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, left + width, top + height));
    node.set_label(&*element.name);
    match element.role {
        Role::Dialog => node.set_modal(),
        Role::Heading => node.set_level(0),
        Role::Text => node.set_value(&*element.name),
        Role::Switch | Role::Radio => node.set_toggled(element.checked.into()),
        Role::Board | Role::Button | Role::Textbox => {}
    }
    if element.tabbable || element.role == Role::Board {
        node.add_action(Action::Focus);
    }
    if element.role.is_pressable() {
        node.set_description(&*element.detail);
        if element.disabled { node.set_disabled() } else { node.add_action(Action::Click) }
    }
    node
}

/// What a field holds, as the child that lets it be read a letter at a time.
fn text_of(
    Element { entity, detail, selection, .. }: &Element,
    field: &mut Node,
) -> (NodeId, Node) {
    let (id, mut text) = (NodeId(FIELD_TEXT | entity.to_bits()), Node::new(Native::TextRun));
    text.set_value(&**detail);
    text.set_character_lengths(Vec::from_iter(detail.chars().map(|it| it.len_utf8() as u8)));
    let [anchor, focus] = selection.map(|byte| TextPosition {
        node: id,
        character_index: detail.char_indices().take_while(|&(at, _)| at < byte).count(),
    });
    field.set_text_selection(accesskit::TextSelection { anchor, focus });
    field.push_child(id);
    (id, text)
}
