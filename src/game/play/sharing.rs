//! Share codes and links in and out, and files that are dropped or chosen.

use super::{OpenPack, Play};
use crate::{
    attempt::{Novelty, Subject},
    game::{
        base::{Home, Notice, Offer, Screen, once_safe},
        input::{Asked, Panes, Reach, Verb, answer, usable},
        platform::{Arrival, Exchange, Purpose, Shared},
    },
    level::{BadCode, Code, Flaw, Source},
    save::{Origin, shelf},
    say,
    words::{Phrase, shortened},
};
use bevy::prelude::*;
use std::path::Path;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        let is_on_a_screen = usable(|panes: &Panes| panes.dialogs() == 0);
        commands.spawn((answer([Verb::Paste], paste), Reach::Everywhere, is_on_a_screen));
    });
    app.add_observer(share).add_observer(receive);
    app.add_observer(play_offer.run_if(not(in_state(Screen::Editor))));
}

#[derive(Event)]
pub struct Share {
    pub code: Result<Code, BadCode>,
    /// Why it cannot be played, if it is a draft that cannot.
    pub flaw: Option<Flaw>,
}

fn share(share: On<Share>, mut exchange: Exchange, mut commands: Commands) {
    match &share.code {
        Ok(code) => exchange.share(code.to_string()),
        Err(bad) => commands.trigger(Notice::Refusal(bad.phrase().sentence())),
    }
    if let (Ok(_), Some(flaw)) = (&share.code, &share.flaw) {
        commands.insert_resource(Caveat(flaw.phrase()));
    }
}

/// What to add when the system says that it has shared the code.
#[derive(Resource)]
struct Caveat(Phrase);

fn paste(_: On<Asked>, mut exchange: Exchange, mut commands: Commands) {
    commands.trigger(Arrival::Pasted(exchange.clipboard_text().unwrap_or_default()));
}

fn receive(
    arrival: On<Arrival>,
    home: Res<Home>,
    caveat: Option<Res<Caveat>>,
    mut commands: Commands,
) {
    let refuse = |bad: BadCode| bad.phrase().sentence();
    let outcome = match &*arrival {
        Arrival::Pasted(text) => Code::find(text)
            .map_err(refuse)
            .map(|code| commands.queue(once_safe(Offer::Code(code)))),
        Arrival::Link(text) => Code::find(text)
            .map_err(refuse)
            .and_then(|code| Play::shared(&code))
            .map(|play| commands.queue(once_safe(play))),
        Arrival::Upload { purpose: Purpose::Level, name, bytes } => {
            upload(&home.levels(), name, bytes).map(|offer| commands.queue(once_safe(offer)))
        }
        Arrival::Shared(shared) => {
            commands.remove_resource::<Caveat>();
            match (shared, caveat) {
                (Shared::Failed(text), _) => Err(say!(no_clipboard, code = text.as_str())),
                (_, Some(caveat)) => Err(say!(shared_with_flaw, flaw = caveat.0.clone())),
                (Shared::Copied(text), _) if text.contains('\n') => {
                    return commands.trigger(Notice::News(say!(copied_result)));
                }
                (Shared::Copied(text), _) => {
                    return commands
                        .trigger(Notice::News(say!(copied, code = shortened(text, 90))));
                }
                (Shared::HandedOver, _) => Ok(()),
            }
        }
        _ => Ok(()),
    };
    outcome.unwrap_or_else(|why| commands.trigger(Notice::Refusal(why)));
}

/// A level from the player's device joins their own levels, or if it cannot, opens as its code would.
fn upload(folder: &Path, name: &str, bytes: &[u8]) -> Result<Offer, Phrase> {
    let document = Source::from_bytes(name.into(), bytes)
        .and_then(Source::parse)
        .map_err(|it| it.headline())?;
    let stem = Path::new(name).file_stem().unwrap_or_default();
    match shelf::add(&folder.join(stem).with_added_extension("ron"), &document.source.text) {
        Ok(path) => Ok(Offer::File(path)),
        Err(error) => Code::of(&document.level)
            .map(Offer::Code)
            .map_err(|_| crate::save::Trouble::from(error).phrase()),
    }
}

impl Play {
    pub fn shared(code: &Code) -> Result<Self, Phrase> {
        let subject = Subject::of_code(code).map_err(|flaw| flaw.phrase().sentence())?;
        Ok(Self::new(subject, Origin::Shared, Novelty::Known))
    }
}

fn play_offer(offer: On<Offer>, mut commands: Commands) {
    match &*offer {
        Offer::File(path) => _ = commands.spawn(OpenPack::reading(path.clone(), None)),
        Offer::Code(code) => match Play::shared(code) {
            Ok(play) => commands.trigger(play),
            Err(why) => commands.trigger(Notice::Refusal(why)),
        },
    }
}
