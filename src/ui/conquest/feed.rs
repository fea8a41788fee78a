//! Turns the stream of events into what is shown for a moment: dice, cards, flourishes and the log.

use std::{mem, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::room::{Arrival, recent_actions};
use parlor_games::{
    Game,
    conquest::{Conquest, Event, Owner, TerritoryId},
    room::{Person, RoomView, Roster, Version},
};
use parlor_protocol::RoomId;

use super::{
    battle::Battle,
    cards::Report,
    flourish::Flourish,
    moments::Moment,
    narration::{Line, Names, is_bulletin, narrate},
};
use crate::room::{Cue, News, Sound, events_of};

const FLOURISH_LASTS: Duration = Duration::from_millis(2200);
const REPORT_LASTS: Duration = Duration::from_secs(4);
const BEACON_LASTS: Duration = Duration::from_secs(6);
const MOST_REPORTS: usize = 2;

#[derive(Clone, Copy)]
pub struct Feed {
    room: StoredValue<RoomId>,
    spectating: bool,
    sound: Sound,
    /// As it was when the names in what is on show were read.
    roster: StoredValue<Roster<Person>>,
    pub log: RwSignal<Vec<Line>>,
    /// The first action that the log holds.
    pub log_start: RwSignal<Version>,
    /// How many times the whole state has come afresh.
    pub resyncs: RwSignal<u32>,
    pub battle: RwSignal<Option<Battle>>,
    pub flourishes: RwSignal<Vec<(Version, Flourish)>>,
    /// The cards on show, each with a number of its own.
    pub reports: RwSignal<Vec<(u32, Report)>>,
    reports_made: StoredValue<u32>,
    pub year_just_started: RwSignal<bool>,
    pub bulletin: RwSignal<Option<Line>>,
    pub moment: RwSignal<Option<Moment>>,
}

impl Feed {
    pub fn new(arrival: &Arrival) -> Feed {
        Feed {
            room: StoredValue::new(arrival.room.clone()),
            spectating: arrival.spectating,
            sound: expect_context(),
            roster: StoredValue::default(),
            log: RwSignal::default(),
            log_start: RwSignal::default(),
            resyncs: RwSignal::default(),
            battle: RwSignal::default(),
            flourishes: RwSignal::default(),
            reports: RwSignal::default(),
            reports_made: StoredValue::new(0),
            year_just_started: RwSignal::default(),
            bulletin: RwSignal::default(),
            moment: RwSignal::default(),
        }
    }

    /// While the past is on screen, the present goes only into the log.
    pub fn receive(self, view: &RoomView<Conquest>, news: News<Conquest>, on_screen: bool) {
        let version = view.version;
        let renamed = self
            .roster
            .try_update_value(|known| mem::replace(known, view.roster.clone()).members != view.roster.members);
        let News::Events(events) = news else {
            if renamed == Some(true) {
                self.bulletin.set(None);
                self.clear_screen();
            }
            self.log.set(Vec::new());
            *self.resyncs.write() += 1;
            return self.load_log(version, view);
        };
        self.log.write().extend(narrate(version, &events, Names::of(view)));
        if let Some(line) = events
            .iter()
            .filter(|event| is_bulletin(event))
            .find_map(|event| narrate(version, std::slice::from_ref(event), Names::of(view)).pop())
        {
            self.bulletin.set(Some(line));
        }
        if events.iter().any(Conquest::needs_resync) {
            self.clear_screen();
        } else if on_screen {
            self.show(view, &events);
        }
    }

    /// A beacon belongs to no action, so no later one clears it.
    pub fn point_at(self, id: TerritoryId, text: String) {
        let beacon = (Version::MAX, Flourish::Beacon(id));
        self.bulletin.set(Some(Line::aside(0, 0, text)));
        if !self.flourishes.read().contains(&beacon) {
            self.flourishes.write().push(beacon);
            set_timeout(
                move || _ = self.flourishes.try_update(|all| all.retain(|&shown| shown != beacon)),
                BEACON_LASTS,
            );
        }
    }

    pub fn shows(self, wanted: fn(Flourish) -> bool) -> bool {
        self.flourishes.read().iter().any(|&(_, flourish)| wanted(flourish))
    }

    pub fn clear_screen(self) {
        self.battle.set(None);
        self.flourishes.write().clear();
        self.reports.write().clear();
        self.moment.set(None);
        self.year_just_started.set(false);
    }

    pub fn show(self, view: &RoomView<Conquest>, events: &[Event]) {
        let version = view.version;
        let battle = Battle::all_in(events).pop();
        let flourishes = Flourish::all_in(events, battle.as_ref(), &view.game.table.board);
        let reports = Report::all_in(events, Names::of(view));
        // Others' battles would never stop, so a phone sounds only its own.
        let own = |battle: &&Battle| {
            self.spectating
                || view.roster.you().is_some_and(|you| battle.seat == you || battle.against == Some(Owner::Player(you)))
        };
        cue_for(events, battle.as_ref().filter(own)).into_iter().for_each(|cue| self.sound.play(cue));
        // A player who has made another move has done with what was on show.
        let mover = battle.as_ref().map(|battle| battle.seat).or(reports.first().map(|report| report.seat));
        if mover.is_some() && mover == view.roster.you() {
            self.reports.write().clear();
        }
        if events.iter().any(|event| matches!(event, Event::GameFinished { .. })) {
            self.reports.write().clear();
            self.moment.set(None);
        }
        if battle.is_some() {
            self.battle.set(battle);
        }
        if let Some(moment) = Moment::among(events, view) {
            self.moment.set(Some(moment));
        }
        // The bids stay on show until a player has had the chance to act on them.
        let is_done_with_bids = |event: &Event| match (event, view.roster.you()) {
            (Event::UnitsPlaced { seat, .. }, Some(you)) => *seat == you,
            (other, None) => matches!(other, Event::TurnStarted { .. }),
            _ => false,
        };
        if events.iter().any(|event| matches!(event, Event::YearStarted { .. })) {
            self.year_just_started.set(true);
        } else if events.iter().any(is_done_with_bids) {
            self.year_just_started.set(false);
        }
        reports.into_iter().for_each(|report| self.announce(report));
        self.flourishes.write().extend(flourishes.into_iter().map(|flourish| (version, flourish)));
        set_timeout(
            move || _ = self.flourishes.try_update(|all| all.retain(|&(shown, _)| shown > version)),
            FLOURISH_LASTS,
        );
    }

    fn announce(self, report: Report) {
        self.reports_made.update_value(|made| *made += 1);
        let number = self.reports_made.get_value();
        self.reports.update(|reports| {
            reports.push((number, report));
            reports.drain(..reports.len().saturating_sub(MOST_REPORTS));
        });
        set_timeout(move || self.dismiss(number), REPORT_LASTS);
    }

    /// Takes a report off the screen, with any before it.
    fn dismiss(self, number: u32) {
        self.reports.try_update(|reports| reports.retain(|&(shown, _)| shown > number));
    }

    /// Puts the page of this game's history that ends with `last` at the start of the log.
    pub fn load_log(self, last: Version, view: &RoomView<Conquest>) {
        let (view, began) = (view.clone(), view.game.procedure.started_at);
        let page = recent_actions(self.room.get_value(), last, self.spectating);
        spawn_local(async move {
            let Ok(page) = page.await else { return };
            let lines = page
                .actions
                .iter()
                .filter(|action| action.index >= began)
                .flat_map(|action| narrate(action.index, &events_of::<Conquest>(&action.events), Names::of(&view)));
            self.log.try_update(|log| {
                let later = log.partition_point(|line| line.version <= last);
                log.splice(..later, lines);
            });
            self.log_start.try_set(page.actions.first().map_or(0, |action| action.index));
        });
    }
}

fn cue_for(events: &[Event], battle: Option<&Battle>) -> Option<Cue> {
    let grandest = events.iter().rev().find_map(|event| match event {
        Event::GameFinished { .. } => Some(Cue::Victory),
        Event::TerritoriesStruck { .. } => Some(Cue::Strike),
        Event::BidsRevealed { .. } | Event::PointsCounted { .. } | Event::TrapFired { .. } => Some(Cue::Reveal),
        _ => None,
    });
    grandest.or(battle.map(|battle| if battle.won { Cue::Capture } else { Cue::Dice }))
}
