//! The choices for a worksheet, and sending it on its way.

use super::{Order, Print};
use crate::{
    game::{
        base::{Busy, Notice, children},
        input::Answerers,
        platform::{self, IS_PAGE, Job},
        theme::Words,
        ui::{self, PathGiven, PathUse},
    },
    level::slug,
    picture::{Paper, Setup, Sheet},
    save::{drafts::SaveError, storage},
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::path::PathBuf;

const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

pub fn plugin(app: &mut App) {
    let uses_letter = |tag: &String| ["-US", "-CA", "-MX"].iter().any(|land| tag.ends_with(land));
    let is_letter = platform::system_languages().first().is_some_and(uses_letter);
    let setup = Setup { paper: if is_letter { Paper::Letter } else { Paper::A4 }, ..default() };
    app.insert_resource(Order { print: Print::levels("", Vec::new()), count: 0, setup });
    app.add_observer(show_dialog).add_observer(report);
}

impl Order {
    /// `dialogs` close once it is done.
    fn job(
        &self,
        words: &Words,
        path: PathBuf,
        may_replace: bool,
        dialogs: Vec<Entity>,
    ) -> impl Bundle + use<> {
        let (order, words) = (self.clone(), words.0);
        let job = Job::new(move |_| {
            let (title, exercises) = (&order.print.title, &order.exercises(words));
            let sheet = Sheet { title, exercises, setup: order.setup, words };
            let outcome =
                platform::print_sheet(&sheet, &path, may_replace).map_err(SaveError::from);
            Some(Printed { path, outcome, dialogs })
        });
        (job, Busy)
    }
}

#[derive(Event)]
struct Printed {
    path: PathBuf,
    outcome: Result<(), SaveError>,
    dialogs: Vec<Entity>,
}

fn show_dialog(print: On<Print>, mut order: ResMut<Order>, mut commands: Commands) {
    let counts = print.counts();
    *order = Order { print: print.clone(), count: counts[0], setup: order.setup };
    if let Err(why) = order.check() {
        return commands.trigger(Notice::Refusal(why));
    }
    let count = |order: &Order| match order.count {
        1 => say!(print_this_one),
        count => Phrase::verbatim(count),
    };
    let turn_count =
        ui::turns(|it: &mut Order, by| it.count = ui::cycled(&it.print.counts(), it.count, by));
    let per_page = |order: &Order| Phrase::verbatim(order.setup.per_page);
    let turn_per_page = ui::turns(|it: &mut Order, by| {
        it.setup.per_page = ui::cycled(&PER_PAGE, it.setup.per_page, by)
    });
    let turn_paper = ui::turns(|it: &mut Order, by| {
        it.setup.paper = ui::cycled(&Paper::ALL, it.setup.paper, by)
    });
    let answers = ui::switch(say!(sheet_answers), |order: &Order| order.setup.has_answers);
    let flip = |_: On<Activate>, mut order: ResMut<Order>| order.setup.has_answers ^= true;
    let rows = children![
        (ui::stepper(say!(print_puzzles), count, turn_count), ui::shown(counts.len() > 1)),
        (ui::stepper(say!(print_per_page), per_page, turn_per_page), ui::shown(counts != [1])),
        ui::stepper(say!(print_paper), |order: &Order| order.setup.paper.title(), turn_paper),
        (answers, observe(flip)),
    ];
    let go = ui::primary(if IS_PAGE { say!(print_dots) } else { say!(print_save) });
    let buttons = children![(go, ui::FirstFocus, observe(go_ahead)), ui::cancel_button()];
    let footer = (ui::grid(2, 8.0), buttons);
    commands.spawn(ui::dialog_with_footer(say!(print_title), 460.0, rows, footer));
}

fn go_ahead(
    press: On<Activate>,
    order: Res<Order>,
    words: Res<Words>,
    answerers: Answerers,
    mut commands: Commands,
) {
    let dialog = answerers.pane_of(press.entity);
    if let Err(why) = order.check() {
        return commands.trigger(Notice::Refusal(why));
    }
    if IS_PAGE {
        commands.spawn(order.job(&words, PathBuf::new(), false, vec![dialog]));
        return;
    }
    let save = move |given: On<PathGiven>,
                     order: Res<Order>,
                     words: Res<Words>,
                     mut commands: Commands| {
        commands.spawn(order.job(
            &words,
            given.path.clone(),
            given.may_replace,
            vec![dialog, given.entity],
        ));
    };
    let name = if order.print.title.is_empty() { "curling" } else { &slug(&order.print.title) };
    let suggested = storage::unused_at_home(&format!("{name}.pdf"));
    let prompt = ui::path_prompt(say!(print_title), suggested, PathUse::Save);
    commands.spawn((prompt, observe(save)));
}

fn report(printed: On<Printed>, mut commands: Commands) {
    let path = printed.path.as_path();
    if let Err(trouble) = printed.outcome {
        return commands.trigger(Notice::Refusal(trouble.phrase(path)));
    }
    printed.dialogs.iter().for_each(|&dialog| commands.entity(dialog).try_despawn());
    if !IS_PAGE {
        commands.trigger(Notice::News(say!(saved, path = path)));
    }
}
