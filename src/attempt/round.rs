//! An attempt at a curling level.

use super::{
    Act, Attempt, Claim, Log, Novelty, Subject,
    log::{Line, Spelled},
};
use crate::{
    grid::Dir,
    history::History,
    level::Puzzle,
    rink::{Detail, Ending, Game, Hint, Outlook, Slide, Throw, solve},
};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    par: usize,
    /// A restart is a step like any other, which is what lets it be undone.
    history: History<Line>,
    /// Always the history's present.
    game: Game,
    hint: Option<Hint>,
    hinted: bool,
    /// Kept, as it takes a search for each throw and is asked for in every frame.
    par_lost_after: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Thrown(Slide),
    /// The game is in another position altogether, as after an undo or a restart.
    Jumped,
    Hinted,
}

impl Round {
    pub fn par(&self) -> usize {
        self.par
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Whether a hint has said that there is no win from here.
    pub fn is_known_lost(&self) -> bool {
        self.hint().is_some_and(|hint| hint.next_throw().is_none())
    }

    /// How many throws had been made when par could last be reached. It is told only while a hint
    /// is showing, and the game can be won but not at par.
    pub fn par_lost_after(&self) -> Option<usize> {
        self.par_lost_after
    }

    fn find_where_par_was_lost(&self) -> Option<usize> {
        let Outlook::Winnable(finish) = &self.hint()?.outlook else { return None };
        let made = self.game.throws();
        let is_on_par = |&count: &usize| {
            solve(&self.game.opening().after(&made[..count]), self.par - count).is_some()
        };
        let is_over_par = made.len() + finish.len() > self.par && !self.is_finished();
        is_over_par.then(|| (0..made.len().min(self.par)).rfind(is_on_par))?
    }

    fn throw(&mut self, dir: Dir, is_shown: bool) -> Option<Change> {
        let slide = self.game.throw(dir)?;
        if !matches!(slide.throw, Throw::Refused { .. }) {
            let shown = is_shown || self.history.now().shown;
            self.history.enter(Line { throws: Spelled(self.game.throws().into()), shown });
            self.hint = self.hint.take().and_then(|hint| hint.after(&self.game));
        }
        Some(Change::Thrown(slide))
    }

    fn go_back_to(&mut self, throws: usize) -> Option<Change> {
        let shown = throws > 0 && self.history.now().shown;
        self.history.enter(Line { throws: Spelled(self.game.throws()[..throws].into()), shown });
        self.follow_history()
    }

    fn follow_history(&mut self) -> Option<Change> {
        self.game = Game::replayed(self.game.opening().clone(), &self.history.now().throws.0)?;
        self.hint = None;
        Some(Change::Jumped)
    }

    fn redo(&mut self) -> Option<Change> {
        let made = self.game.throws().len();
        self.history.redo();
        let jump = self.follow_history();
        self.game.slides().get(made).copied().map(Change::Thrown).or(jump)
    }

    fn give_hint(&mut self) -> Option<Change> {
        self.hinted = true;
        match &mut self.hint {
            // Asking once more stops the solution from playing on.
            Some(hint) if hint.detail == Detail::Solution => hint.detail = Detail::Throw,
            Some(hint) => hint.deepen(&self.game),
            None => self.hint = Some(Hint::first(&self.game)),
        }
        Some(Change::Hinted)
    }

    fn last_winnable(&self) -> Option<usize> {
        match Outlook::of(&self.game) {
            Outlook::Lost { winnable_after } => Some(winnable_after),
            Outlook::Winnable(_) => None,
        }
    }
}

impl Attempt for Round {
    type Change = Change;
    type Ending = Ending;

    fn begin(subject: &Subject, _: Novelty) -> Option<Self> {
        let playable = subject.playable()?;
        let Puzzle::Curling(board) = playable.puzzle() else { return None };
        let (par, game) = (playable.solution().len(), Game::new(*board.clone()));
        Some(Self {
            par,
            history: History::default(),
            game,
            hint: None,
            hinted: false,
            par_lost_after: None,
        })
    }

    fn resume(subject: &Subject, log: &Log) -> Option<Self> {
        let Log::Round { history, hint, hinted } = log.clone() else { return None };
        let mut round = Self { history, hinted, ..Self::begin(subject, Novelty::Known)? };
        for line in round.history.all() {
            Game::replayed(round.game.opening().clone(), &line.throws.0)?;
        }
        round.follow_history();
        round.hint = hint.map(|detail| Hint { outlook: Outlook::of(&round.game), detail });
        round.par_lost_after = round.find_where_par_was_lost();
        Some(round)
    }

    fn log(&self, _: Duration) -> Log {
        // A solution that was playing itself waits to be asked again.
        let hint = self.hint().map(|hint| hint.detail.min(Detail::Throw));
        Log::Round { history: self.history.clone(), hint, hinted: self.hinted }
    }

    fn can(&self, act: Act) -> bool {
        match act {
            Act::Move(_) => self.ending().is_none(),
            Act::Undo => self.history.can_undo(),
            Act::Redo => self.history.can_redo(),
            Act::Restart => !self.game.throws().is_empty(),
            // A draft on trial may have no solution to hint at.
            Act::Hint | Act::Warn if self.par == 0 => false,
            Act::Hint => !self.is_finished() && !self.is_known_lost(),
            Act::Rewind => self.is_known_lost() || self.par_lost_after().is_some(),
            Act::Demonstrate => self.hint().is_some_and(|hint| hint.detail == Detail::Solution),
            Act::Warn => self.hint.is_none(),
            Act::Peek => !self.is_finished(),
            Act::GiveUp => false,
        }
    }

    fn act(&mut self, act: Act, _: Duration) -> Option<Change> {
        let change = match Some(act).filter(|&act| self.can(act))? {
            Act::Move(dir) => self.throw(dir, false),
            Act::Demonstrate => self.throw(self.hint()?.next_throw()?, true),
            Act::Undo => {
                self.history.undo();
                self.follow_history()
            }
            Act::Redo => self.redo(),
            Act::Restart => self.go_back_to(0),
            Act::Hint => self.give_hint(),
            Act::Rewind => {
                let throws = self.par_lost_after().or_else(|| self.last_winnable())?;
                self.hinted = true;
                self.go_back_to(throws)
            }
            Act::Warn => {
                let outlook = Outlook::Lost { winnable_after: self.last_winnable()? };
                self.hint = Some(Hint { outlook, detail: Detail::Outlook });
                Some(Change::Hinted)
            }
            Act::Peek => {
                self.hinted = true;
                Some(Change::Hinted)
            }
            Act::GiveUp => None,
        };
        self.par_lost_after = self.find_where_par_was_lost();
        change
    }

    fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    fn claim(&self) -> Option<Claim> {
        match self.ending()? {
            Ending::Won { .. } if self.history.now().shown => Some(Claim::Seen),
            Ending::Won { throws } => Some(Claim::Won { throws, hinted: self.hinted }),
            Ending::Fell | Ending::Drowned | Ending::RedScored | Ending::OutOfThrows => None,
        }
    }

    fn is_hinted(&self) -> bool {
        self.hinted
    }

    fn is_finished(&self) -> bool {
        self.claim().is_some()
    }
}
