//! The state that Conquest's components share.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Advance, Board, Commander, Conquest, Procedure, Table, Targets, TerritoryId, coach::Hint},
    room::{Person, RoomView, Roster},
};

use super::{
    cards::aiming,
    coach,
    feed::Feed,
    placing::Placing,
    replay::Replay,
    step::{Picks, Step},
};
use crate::room::Live;

#[derive(Clone, Copy)]
pub struct Scene {
    pub live: Live,
    pub feed: Feed,
    pub replay: Replay,
    /// What is on screen: the present, or a moment of the replay.
    pub view: Memo<RoomView<Conquest>>,
    /// Who sat where at the moment on screen.
    pub roster: Memo<Roster<Person>>,
    pub you: Memo<Option<Seat>>,
    pub picks: RwSignal<Picks>,
    /// What the picked card is aimed at so far.
    pub targets: RwSignal<Targets>,
    pub step: Memo<Step>,
    pub choices: Memo<Vec<TerritoryId>>,
    /// How many units one tap places.
    pub handful: RwSignal<u32>,
    pub placing: Placing,
    pub placed_on: RwSignal<Option<TerritoryId>>,
    /// The territory whose details are on show.
    pub inspected: RwSignal<Option<TerritoryId>>,
    pub bids_hidden: RwSignal<bool>,
    pub standings_hidden: RwSignal<bool>,
    pub library_open: RwSignal<bool>,
    pub hint: RwSignal<Option<Hint>>,
    pub help_open: RwSignal<bool>,
    pub charts_open: RwSignal<bool>,
    pub restart_open: RwSignal<bool>,
    pub browsed_deck: RwSignal<Commander>,
}

impl Scene {
    pub fn new(live: Live, replay: Replay, feed: Feed) -> Scene {
        let view = Memo::new(move |_| replay.past.get().unwrap_or_else(|| replay.present.get()));
        let you = Memo::new(move |_| live.roster.read().you());
        let picks = RwSignal::new(Picks::default());
        let targets = RwSignal::new(Targets::default());
        let step = Memo::new(move |_| if replay.is_on() { Step::Replay } else { Step::of(&view.read(), picks.get()) });
        let choices = Memo::new(move |_| {
            let (step, you) = (step.get(), you.get());
            you.map(|seat| step.choices(&view.read().game, seat, &targets.read())).unwrap_or_default()
        });
        let scene = Scene {
            live,
            feed,
            replay,
            view,
            roster: Memo::new(move |_| view.read().roster.clone()),
            you,
            picks,
            targets,
            step,
            choices,
            handful: RwSignal::new(1),
            placing: Placing::new(live),
            placed_on: RwSignal::new(None),
            inspected: RwSignal::new(None),
            bids_hidden: RwSignal::new(false),
            standings_hidden: RwSignal::new(false),
            library_open: RwSignal::new(false),
            hint: RwSignal::new(None),
            help_open: RwSignal::new(false),
            charts_open: RwSignal::new(false),
            restart_open: RwSignal::new(false),
            browsed_deck: RwSignal::new(Commander::Land),
        };
        scene.keep_picks_current();
        scene.put_away_the_last_game();
        scene
    }

    fn keep_picks_current(self) {
        let phase =
            Memo::new(move |_| self.table(|table| table.turn().map(|turn| (table.year, turn.seat, turn.phase))));
        Effect::watch(move || phase.track(), move |(), _, _| self.picks.set(Picks::default()), false);
        // After a conquest the next attack most likely starts from it.
        Effect::new(move || {
            if let Some(battle) =
                self.feed.battle.get().filter(|battle| battle.won && Some(battle.seat) == self.you.get_untracked())
            {
                let walked_in = battle.rolls == 0;
                let declined = walked_in.then_some(Advance { from_id: battle.from, to_id: battle.to });
                self.picks.set(Picks { from: Some(battle.to), declined, ..Picks::default() });
            }
        });
    }

    fn put_away_the_last_game(self) {
        let began = Memo::new(move |_| self.procedure(|procedure| procedure.started_at));
        let reset = move || {
            [self.restart_open, self.charts_open, self.standings_hidden].into_iter().for_each(|open| open.set(false))
        };
        Effect::watch(move || began.track(), move |(), _, _| reset(), false);
    }

    pub fn table<T>(self, read: impl FnOnce(&Table) -> T) -> T {
        read(&self.view.read().game.table)
    }

    /// With the units that are on their way to the server.
    pub fn board(self) -> Board {
        self.table(|table| if self.replay.is_on() { table.board.clone() } else { self.placing.added_to(&table.board) })
    }

    pub fn name(self, seat: Seat) -> String {
        self.roster.read().name(seat).to_owned()
    }

    pub fn awaits_you(self) -> bool {
        !matches!(self.step.get(), Step::Watch | Step::StoodIn | Step::Replay | Step::Over)
    }

    /// The procedure as it is now, whatever is on screen.
    pub fn procedure<T>(self, read: impl FnOnce(&Procedure) -> T) -> T {
        read(&self.replay.present.read().game.procedure)
    }

    pub fn energy(self) -> Option<u32> {
        let you = self.you.get()?;
        self.table(|table| table.players.get(you.index()).map(|player| player.energy))
    }

    /// The territories that the picked card is aimed at, or else the one that a hint names.
    pub fn aimed_at(self) -> Vec<TerritoryId> {
        match self.step.get() {
            Step::Aim(_) => aiming::chosen(&self.targets.read()),
            _ => self.hint.read().iter().filter_map(|hint| coach::site(&hint.chosen)).collect(),
        }
    }

    pub fn pick(self, from: Option<TerritoryId>, to: Option<TerritoryId>) {
        self.picks.update(|picks| *picks = Picks { from, to, ..*picks });
    }
}
