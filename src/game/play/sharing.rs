//! Sending out a code, a link or a result, and saying what became of it.

use crate::{
    game::{
        base::Notice,
        platform::{Arrival, Exchange, Shared},
    },
    level::{BadCode, Bundle as WholePack, Flaw, Level, Refusal},
    say,
    words::{Phrase, shortened},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(share).add_observer(report);
}

#[derive(Event, Clone)]
pub enum Share {
    /// With why it cannot be played, if it is a draft that cannot.
    Code(String, Option<Phrase>),
    /// How a player did.
    Result(String),
    /// Why there is no code.
    Nothing(Phrase),
}

impl Share {
    pub fn code(code: Result<impl ToString, BadCode>, flaw: Option<Flaw>) -> Self {
        match code {
            Ok(code) => Self::Code(code.to_string(), flaw.map(|flaw| flaw.phrase())),
            Err(bad) => Self::Nothing(bad.phrase().sentence()),
        }
    }

    pub fn pack(pack: Result<WholePack, Refusal>) -> Self {
        let flaw_of = |(number, level): (usize, &Level)| {
            let cause = level.prove().err()?.phrase();
            let level = say!(numbered_name, number = number, name = Phrase::name(&level.name, 40));
            Some(say!(problem_in, file = level, cause = cause))
        };
        match pack.map(|pack| (pack.code(), pack.levels)) {
            Ok((Ok(code), levels)) => Self::Code(code, (1..).zip(&levels).find_map(flaw_of)),
            Ok((too_long, _)) => Self::code(too_long, None),
            Err(refusal) => Self::Nothing(refusal.headline()),
        }
    }
}

fn share(share: On<Share>, mut exchange: Exchange, mut commands: Commands) {
    match share.clone() {
        Share::Code(code, _) => exchange.share(code),
        Share::Result(text) => exchange.share_text(text),
        Share::Nothing(why) => return commands.trigger(Notice::Refusal(why)),
    }
    commands.insert_resource(Outgoing(share.clone()));
}

/// What was last shared. A browser answers later.
#[derive(Resource)]
struct Outgoing(Share);

fn report(arrival: On<Arrival>, outgoing: If<Res<Outgoing>>, mut commands: Commands) {
    let Arrival::Shared(shared) = &*arrival else { return };
    commands.trigger(match (shared, &outgoing.0.0) {
        (Shared::Failed(text), _) => Notice::Refusal(say!(no_clipboard, code = text.as_str())),
        (_, Share::Code(_, Some(flaw))) => {
            Notice::Refusal(say!(shared_with_flaw, flaw = flaw.clone()))
        }
        (Shared::HandedOver, _) => return,
        (_, Share::Result(_)) => Notice::News(say!(copied_result)),
        (Shared::Copied(text), _) => Notice::News(say!(copied, code = shortened(text, 90))),
    });
}
