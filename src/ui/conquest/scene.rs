//! The state that Conquest's components share.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{
        Advance, Board, BotPace, Commander, Conquest, Map, Procedure, Refusal, Stage, Table, Targets, TerritoryId,
        coach::Advice,
    },
    room::{Person, RoomView, Roster},
};

use super::{
    coach,
    errands::Errands,
    feed::Feed,
    leftovers::Leftover,
    names::territory_name,
    placing::Placing,
    replay::Replay,
    step::{Occasion, Picks, Step, occasion},
};
use crate::{room::Live, widgets::called, words::say};

/// What the player has asked to see, above their controls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tray {
    Bids,
    Hand,
    Help,
    Library,
    Territory(TerritoryId),
}

#[derive(Clone, Copy)]
pub struct Scene {
    pub live: Live,
    pub feed: Feed,
    pub replay: Replay,
    pub errands: Errands,
    /// What is on screen: the present, or a moment of the replay.
    pub view: Memo<RoomView<Conquest>>,
    pub map: Memo<Map>,
    /// Who sat where at the moment on screen.
    pub roster: Memo<Roster<Person>>,
    pub you: Memo<Option<Seat>>,
    pub occasion: Memo<Occasion>,
    last_picks: RwSignal<Picks>,
    pub picks: Memo<Picks>,
    /// What the picked card is aimed at so far.
    pub targets: RwSignal<Targets>,
    pub step: Memo<Step>,
    pub route: Memo<Vec<TerritoryId>>,
    pub choices: Memo<Vec<TerritoryId>>,
    /// How many units one tap places.
    pub handful: RwSignal<u32>,
    pub placing: Placing,
    pub placed_on: RwSignal<Option<TerritoryId>>,
    /// What the last phase to be ended left undone, and when that was.
    pub leftover: RwSignal<Option<(Occasion, Leftover)>>,
    pub tray: RwSignal<Option<Tray>>,
    pub standings_hidden: RwSignal<bool>,
    pub hint: RwSignal<Option<Advice>>,
    pub rules_open: RwSignal<bool>,
    pub charts_open: RwSignal<bool>,
    pub restart_open: RwSignal<bool>,
    pub pace_before_skip: StoredValue<Option<BotPace>>,
    pub browsed_deck: RwSignal<Commander>,
}

impl Scene {
    pub fn new(live: Live, replay: Replay, feed: Feed) -> Scene {
        let view = Memo::new(move |_| replay.past.get().unwrap_or_else(|| replay.present.get()));
        let you = Memo::new(move |_| live.roster.read().you());
        let occasion = Memo::new(move |_| occasion(&view.read().game.table));
        let (last_picks, targets, errands) = (RwSignal::<Picks>::default(), RwSignal::default(), Errands::default());
        let picks = Memo::new(move |_| match (last_picks.get(), occasion.get()) {
            (picks, occasion) if picks.occasion == occasion => picks,
            (_, occasion) => Picks { occasion, ..Picks::default() },
        });
        let step = Memo::new(move |_| match replay.is_on() {
            true if replay.recap_ends.get().is_some() => Step::Recap,
            true => Step::Replay,
            false => errands.shown.get().unwrap_or_else(|| Step::of(&view.read(), &picks.read())),
        });
        let choices = Memo::new(move |_| {
            let (step, you) = (step.get(), you.get());
            you.map(|seat| step.choices(&view.read().game, seat, &targets.read())).unwrap_or_default()
        });
        let scene = Scene {
            live,
            feed,
            replay,
            errands,
            view,
            map: Memo::new(move |_| view.read().game.table.map().clone()),
            roster: Memo::new(move |_| view.read().roster.clone()),
            you,
            occasion,
            last_picks,
            picks,
            targets,
            step,
            route: Memo::new(move |_| errands.route().unwrap_or_else(|| step.get().route(&picks.read()))),
            choices,
            handful: RwSignal::new(u32::MAX),
            placing: Placing::new(live),
            placed_on: RwSignal::new(None),
            leftover: RwSignal::new(None),
            tray: RwSignal::new(None),
            standings_hidden: RwSignal::new(false),
            hint: RwSignal::new(None),
            rules_open: RwSignal::new(false),
            charts_open: RwSignal::new(false),
            restart_open: RwSignal::new(false),
            pace_before_skip: StoredValue::new(None),
            browsed_deck: RwSignal::new(Commander::Land),
        };
        scene.run_errands();
        scene.go_on_from_conquests();
        scene.clear_away();
        scene.place_by_the_handful_in_setup();
        scene
    }

    /// After a conquest the next attack most likely starts from it.
    fn go_on_from_conquests(self) {
        let go_on = move || {
            let battle = self.feed.battle.get().filter(|battle| battle.won && Some(battle.seat) == self.you.get());
            if let Some(battle) = battle.filter(|_| !self.replay.is_on()) {
                let declined = (battle.rolls == 0).then_some(Advance { from_id: battle.from, to_id: battle.to });
                self.change_picks(|picks| *picks = Picks { route: vec![battle.to], declined, ..Picks::default() });
            }
        };
        Effect::watch(move || self.feed.battle.track(), move |(), _, _| untrack(go_on), false);
    }

    /// With a whole army to place, a tap that took it all would seldom be meant.
    fn place_by_the_handful_in_setup(self) {
        let is_placing =
            Memo::new(move |_| matches!(self.replay.present.read().game.table.stage, Stage::Placing { .. }));
        Effect::new(move || self.handful.set(if is_placing.get() { 3 } else { u32::MAX }));
    }

    fn clear_away(self) {
        let began = Memo::new(move |_| self.procedure(|procedure| procedure.started_at));
        let last_game = move || {
            [self.restart_open, self.charts_open, self.standings_hidden].into_iter().for_each(|open| open.set(false))
        };
        Effect::watch(move || began.get(), move |_, _, _| last_game(), false);
        let cards = move |&picking: &bool| picking.then(|| self.feed.reports.write().clear());
        Effect::watch(move || !self.route.read().is_empty(), move |picking, _, _| cards(picking), false);
        let tray = move |&acting: &bool| self.tray.maybe_update(|tray| acting && tray.take().is_some());
        Effect::watch(move || self.live.is_pending(), move |acting, _, _| tray(acting), false);
    }

    pub fn table<T>(self, read: impl FnOnce(&Table) -> T) -> T {
        read(&self.view.read().game.table)
    }

    /// With the units that are on their way to the server.
    pub fn board(self) -> Board {
        self.table(|table| if self.replay.is_on() { table.board.clone() } else { self.placing.added_to(&table.board) })
    }

    pub fn name(self, seat: Seat) -> String {
        called(self.roster.read().name(seat))
    }

    pub fn place(self, id: TerritoryId) -> String {
        territory_name(&self.map.read(), id)
    }

    pub fn explain(self, refusal: Refusal) -> String {
        say(&refusal.wording(&self.map.read()))
    }

    pub fn awaits_you(self) -> bool {
        !matches!(self.step.get(), Step::Watch | Step::StoodIn | Step::Replay | Step::Recap | Step::Over)
    }

    /// The procedure as it is now, whatever is on screen.
    pub fn procedure<T>(self, read: impl FnOnce(&Procedure) -> T) -> T {
        read(&self.replay.present.read().game.procedure)
    }

    pub fn energy(self) -> Option<u32> {
        let you = self.you.get()?;
        self.table(|table| table.players.get(you.index()).map(|player| player.energy))
    }

    /// The Prestige that the viewer knows a seat to hold.
    pub fn prestige(self, seat: Seat) -> u32 {
        if self.you.get() == Some(seat) { self.view.read().game.hidden_prestige(seat) } else { 0 }
    }

    /// The territories that the picked card is aimed at, or else the one that a hint names.
    pub fn aimed_at(self) -> Vec<TerritoryId> {
        match self.step.get() {
            Step::Aim(_) => self.targets.read().sites().collect(),
            _ => self.hint.read().iter().filter_map(|hint| coach::site(&hint.chosen)).collect(),
        }
    }

    /// The territory whose details are on show.
    pub fn inspected(self) -> Option<TerritoryId> {
        if let Some(Tray::Territory(id)) = self.tray.get() { Some(id) } else { None }
    }

    pub fn toggle(self, tray: Tray) {
        self.tray.update(|open| *open = Some(tray).filter(|_| *open != Some(tray)));
    }

    pub fn change_picks(self, change: impl FnOnce(&mut Picks)) {
        let mut picks = self.picks.get_untracked();
        change(&mut picks);
        self.last_picks.set(Picks { occasion: self.occasion.get_untracked(), ..picks });
    }

    pub fn forget_picks(self) {
        self.last_picks.try_set(Picks::default());
    }

    pub fn pick(self, route: Vec<TerritoryId>) {
        self.change_picks(|picks| (picks.route, picks.force) = (route, None));
    }
}
