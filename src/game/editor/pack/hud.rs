//! The pack editor's screen, its menu, and what can be done to the chosen level.

use super::{Alter, Workshop, adding, cards, choose_pack};
use crate::{
    game::{
        base::{Go, Notice, Screen, child, children},
        editor::{details::typed_row, files::EditFile},
        input::{Asked, Reach, Verb, WhenHeld, answer, usable},
        platform::IS_PAGE,
        play::{OpenPack, Print, Share, cards as list, menu_with, shows_folder},
        ui::{self, Answered, Area, Closes, Prompt, Shape, area, button, does, shown},
    },
    grid::Dir,
    level::{Title, slug},
    save::binder::Change,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::PackEditor), spawn_screen);
}

fn spawn_screen(workshop: Res<Workshop>, mut commands: Commands) {
    let name = |workshop: &Workshop| Phrase::name(&workshop.title().name, 80);
    let caption = |workshop: &Workshop| match workshop.leaf().map(|leaf| &leaf.level) {
        None => say!(pack_is_empty),
        Some(Err(refusal)) => refusal.headline(),
        Some(Ok(_)) => Phrase::blank(),
    };
    commands.spawn((
        ui::page_frame(),
        children![
            ui::heading(say!(pack_editor), name),
            cards::curve(),
            list::page(workshop.cards(), workshop.pager()),
            list::caption(caption),
            actions(),
            (area(Area::Corner), children![(button(say!(menu)), does(Verb::Back))]),
            verbs(),
        ],
    ));
}

fn has_levels(workshop: &Workshop) -> bool {
    workshop.leaf().is_some()
}

fn actions() -> impl Bundle {
    let edit = |_: On<Activate>, workshop: Res<Workshop>, mut commands: Commands| {
        workshop.leaf().inspect(|leaf| commands.trigger(EditFile(leaf.path.clone())));
    };
    let play = |_: On<Activate>, workshop: Res<Workshop>, mut commands: Commands| {
        commands.spawn(OpenPack::reading(workshop.folder().into(), None));
    };
    let add = ui::toned(say!(add_level), |it: &Workshop| ui::Tone::primary_if(!has_levels(it)));
    (
        area(Area::Actions(3, 4)),
        children![
            (add, does(Verb::New)),
            (button(say!(edit_chosen)), usable(has_levels), observe(edit)),
            (button(say!(more_tools)), observe(show_more)),
            (button(say!(undo)), does(Verb::Undo), shown(Shape::is_wide)),
            (button(say!(move_earlier)), does(Verb::Shift(Dir::Left))),
            (button(say!(move_later)), does(Verb::Shift(Dir::Right))),
            (button(say!(share)), does(Verb::Share), shown(Shape::is_wide)),
            (button(say!(play)), usable(has_levels), observe(play)),
        ],
    )
}

/// Answers a verb with a change, for as long as there is one to make.
fn alters(verb: Verb, alter: fn(&Workshop) -> Option<Alter>) -> impl Bundle {
    let ask = move |_: On<Asked>, workshop: Res<Workshop>, mut commands: Commands| {
        alter(&workshop).into_iter().for_each(|alter| commands.trigger(alter));
    };
    (answer([verb], ask), usable(move |workshop: &Workshop| alter(workshop).is_some()))
}

fn moved(workshop: &Workshop, by: isize) -> Option<Alter> {
    let to = workshop.chosen.checked_add_signed(by).filter(|&to| to < workshop.leaves().len())?;
    Some(Alter::By(Change::Move { from: workshop.chosen, to }))
}

/// Shift with an arrow must be heard before the arrow alone moves the focus.
fn shifts(dir: Dir, alter: fn(&Workshop) -> Option<Alter>) -> impl Bundle {
    (alters(Verb::Shift(dir), alter), Reach::Ahead, WhenHeld::Repeats)
}

fn verbs() -> impl Bundle {
    let leave = |_: On<Asked>, mut commands: Commands| commands.trigger(Go(Screen::Title));
    let remove = |it: &Workshop| it.leaf().map(|_| Alter::By(Change::Remove { at: it.chosen }));
    (
        ui::hidden(),
        children![
            shifts(Dir::Left, |it| moved(it, -1)),
            shifts(Dir::Right, |it| moved(it, 1)),
            alters(Verb::Undo, |it| it.next_undo().map(|_| Alter::Undo)),
            alters(Verb::Redo, |it| it.next_redo().map(|_| Alter::Redo)),
            alters(Verb::Erase, remove),
            answer([Verb::New], adding::show_ways),
            answer([Verb::Details], show_details),
            (answer([Verb::Share, Verb::Download, Verb::Print], hand_on), usable(has_levels)),
            answer([Verb::Back], show_menu),
            answer([Verb::Leave], leave),
        ],
    )
}

fn hand_on(asked: On<Asked>, workshop: Res<Workshop>, mut commands: Commands) {
    match (asked.verb, workshop.bundle()) {
        (Verb::Share, pack) => commands.trigger(Share::pack(pack)),
        (_, Err(refusal)) => commands.trigger(Notice::Refusal(refusal.headline())),
        (Verb::Print, Ok(pack)) => commands.trigger(Print::levels(&pack.title.name, pack.levels)),
        (_, Ok(pack)) => {
            let name = slug(&pack.title.name) + ".ron";
            ui::save_text(say!(save_as_title), &name, pack.to_ron(), None, &mut commands);
        }
    }
}

fn show_menu(_: On<Asked>, workshop: Res<Workshop>, mut commands: Commands) {
    let as_file = if IS_PAGE { say!(download) } else { say!(save_as) };
    let items = vec![(say!(pack_details), Verb::Details), (as_file, Verb::Download)];
    let show_folder = shows_folder(workshop.folder().into());
    let more = vec![
        child((button(say!(open_folder)), shown(!IS_PAGE), Closes, show_folder)),
        child((button(say!(packs_dots)), Closes, observe(choose_pack))),
    ];
    commands.spawn(menu_with(say!(pack_editor), items, more));
}

fn show_more(_: On<Activate>, workshop: Res<Workshop>, mut commands: Commands) {
    let name = workshop.leaf().map_or(workshop.title().name.clone(), |leaf| leaf.name());
    let is_sound = |workshop: &Workshop| workshop.leaf().is_some_and(|leaf| leaf.level.is_ok());
    let buttons = children![
        (button(say!(duplicate)), usable(is_sound), Closes, observe(duplicate)),
        (button(say!(rename)), usable(is_sound), Closes, observe(rename)),
        (button(say!(remove)), does(Verb::Erase)),
        (button(say!(undo)), does(Verb::Undo)),
        (button(say!(redo)), does(Verb::Redo)),
        ui::back_button(),
    ];
    let title = Phrase::name(&name, 24);
    commands.spawn(ui::dialog(title, 360.0, children![(ui::menu_items(), buttons)]));
}

fn duplicate(_: On<Activate>, workshop: Res<Workshop>, mut commands: Commands) {
    if let Some(leaf) = workshop.leaf() {
        commands.trigger(Alter::By(Change::Copy {
            at: workshop.next_place(),
            file: leaf.path.clone(),
        }));
    }
}

fn rename(_: On<Activate>, workshop: Res<Workshop>, mut commands: Commands) {
    let take = |answer: On<Answered>, workshop: Res<Workshop>, mut commands: Commands| {
        let name = answer.text.trim().into();
        commands.trigger(Alter::By(Change::Rename { at: workshop.chosen, name }));
        answer.settle(Ok(()), &mut commands);
    };
    let text = workshop.leaf().map_or_default(|leaf| leaf.name());
    let prompt = Prompt { title: say!(name), help: Phrase::blank(), text };
    commands.spawn((ui::prompt(prompt), observe(take)));
}

fn show_details(_: On<Asked>, mut commands: Commands) {
    let row = |label, part: fn(&mut Title) -> &mut String| {
        let read = move |workshop: &Workshop| part(&mut workshop.title().clone()).clone();
        let write = move |world: &mut World, words| {
            let mut title = world.resource::<Workshop>().title().clone();
            *part(&mut title) = words;
            world.trigger(Alter::By(Change::Retitle(title)));
        };
        typed_row(label, Phrase::blank(), read, write)
    };
    let rows = children![
        row(say!(name), |it| &mut it.name),
        row(say!(author), |it| &mut it.author),
        row(say!(note), |it| &mut it.note),
    ];
    let back = ui::back_button();
    commands.spawn(ui::dialog_with_footer(say!(pack_details), 600.0, rows, back));
}
