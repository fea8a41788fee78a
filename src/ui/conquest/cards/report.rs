//! A card that has been shown, summed up from its events.

use parlor_games::{
    Seat,
    conquest::{Effect, Event, Face, Force, Income, Kind, TerritoryId, dice::Die},
};

use crate::{
    conquest::{
        names::region_name,
        narration::{Names, describe_force},
    },
    widgets::{listed, paragraph},
};

/// With more territories than this, losses are given as a total.
const LOSSES_LISTED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
enum Deed {
    Played,
    Sprang { place: String },
    Woke,
    Won,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub seat: Seat,
    pub face: Face,
    deed: Deed,
    /// Sentences, or nothing if the card's own says it all.
    pub outcome: String,
    pub die: Option<Die>,
    /// How many events it sums up.
    pub length: usize,
}

impl Report {
    /// The report that begins with the first of these events, if one does.
    pub fn starting(events: &[Event], names: Names) -> Option<Report> {
        let brief = |seat, face, deed, outcome| Some(Report { seat, face, deed, outcome, die: None, length: 1 });
        let (seat, face, deed) = match *events {
            [Event::CardPlayed { seat, card }, ..] => (seat, card.face, Deed::Played),
            [Event::TrapFired { seat, card, territory_id }, ..] => {
                (seat, card.face, Deed::Sprang { place: names.place(territory_id) })
            }
            [Event::SleeperCellWoke { seat, cell }, ..] => {
                let face = Face::all().find(|face| face.kind() == Kind::SleeperCell)?;
                return brief(seat, face, Deed::Woke, gain(&[names.place(cell.territory_id)], cell.units));
            }
            [Event::CardAwarded { seat, .. }, Event::OwnCards { ref cards, .. }, ..] => {
                let face = cards.first()?.face;
                let outcome = t!("card-only-you-know", card = face.kind().wording());
                return brief(seat, face, Deed::Won, outcome);
            }
            _ => return None,
        };

        let (mut sentences, mut struck, mut losses, mut die, mut length) = (Vec::new(), &[][..], Vec::new(), None, 1);
        let (mut reinforced, mut units_each) = (Vec::new(), 0);
        for event in &events[1..] {
            match *event {
                Event::EnergySpent { .. } => {}
                Event::EnergyCollected { amount, from: Income::Levy, .. } => {
                    sentences.push(t!("card-raised", energy = amount))
                }
                Event::UnitsArrived { territory_id, count } => {
                    reinforced.push(names.place(territory_id));
                    units_each = count;
                }
                Event::SpaceBasePlaced { territory_id, .. } => {
                    sentences.push(t!("card-gained-base", place = names.place(territory_id)))
                }
                Event::PiecesMoved { to_id, force, .. } => {
                    sentences.push(t!("card-received", place = names.place(to_id), force = describe_force(force)))
                }
                Event::EffectBegan { effect } => {
                    sentences.push(t!("card-began", effect = describe_effect(effect, names)))
                }
                Event::OwnSleeperCell { cell, .. } => {
                    sentences.push(t!("card-hides", place = names.place(cell.territory_id)))
                }
                Event::TerritoriesStruck { ref territory_ids } => struck = territory_ids,
                Event::PiecesLost { territory_id, force } => losses.push((territory_id, force)),
                Event::CardDieRolled { die: rolled } => die = Some(rolled),
                _ => break,
            }
            length += 1;
        }
        sentences.extend((!reinforced.is_empty()).then(|| gain(&reinforced, units_each)));
        sentences.extend(describe_losses(face.kind(), struck, &losses, names));
        Some(Report { seat, face, deed, outcome: paragraph(&sentences), die, length })
    }

    pub fn all_in(events: &[Event], names: Names) -> Vec<Report> {
        (0..events.len()).filter_map(|start| Report::starting(&events[start..], names)).collect()
    }

    /// "Ada played Missile".
    pub fn title(&self, player: &str) -> String {
        let card = self.face.kind().wording();
        match &self.deed {
            Deed::Played => t!("card-played", player = player, card = card),
            Deed::Sprang { place } => t!("card-sprang", player = player, card = card, place = place.as_str()),
            Deed::Woke => t!("card-woke", player = player),
            Deed::Won => t!("card-won", player = player),
        }
    }

    /// All of it, for the log.
    pub fn sentences(&self, names: Names) -> String {
        let (player, card) = (names.player(self.seat), self.face.kind().wording());
        let deed = match (&self.deed, self.die) {
            (Deed::Played, Some(die)) => t!("log-played-and-rolled", player = player, card = card, roll = die.roll),
            (Deed::Played, None) => t!("log-played", player = player, card = card),
            (Deed::Sprang { place }, _) => t!("log-sprang", player = player, card = card, place = place.as_str()),
            (Deed::Woke, _) => t!("log-woke", player = player),
            (Deed::Won, _) => t!("log-won-own-card", player = player),
        };
        paragraph(&[&deed, &self.outcome])
    }
}

fn gain(territories: &[String], units: u32) -> String {
    match territories {
        [only] => t!("card-gained", place = only.as_str(), units = units),
        _ => t!("card-gained-each", places = listed(territories), units = units),
    }
}

fn describe_losses(kind: Kind, struck: &[TerritoryId], losses: &[(TerritoryId, Force)], names: Names) -> Vec<String> {
    let pieces: u32 = losses.iter().map(|(_, force)| force.pieces()).sum();
    match struck {
        [first, ..] if kind == Kind::Firestorm => {
            vec![t!("card-burned", region = region_name(names.map, names.map[*first].region), pieces = pieces)]
        }
        _ if losses.len() > LOSSES_LISTED => vec![t!("card-lost-in-all", territories = losses.len(), pieces = pieces)],
        _ => {
            let harmed = losses
                .iter()
                .map(|&(id, force)| t!("card-lost", place = names.place(id), force = describe_force(force)));
            let spared: Vec<_> = struck
                .iter()
                .filter(|&&id| losses.iter().all(|&(hit, _)| hit != id))
                .map(|&id| names.place(id))
                .collect();
            harmed.chain((!spared.is_empty()).then(|| t!("card-spared", places = listed(&spared)))).collect()
        }
    }
}

pub fn describe_effect(effect: Effect, names: Names) -> String {
    match effect {
        Effect::Blackout { seat } => t!("card-effect-blackout", player = names.player(seat)),
        Effect::Truce { seat } => t!("card-effect-truce", player = names.player(seat)),
        Effect::Airlift => t!("card-effect-airlift").to_owned(),
        Effect::Salvage { territory_id, energy } => {
            t!("card-effect-salvage", energy = energy, place = names.place(territory_id))
        }
        Effect::HeliumMine { energy } => t!("card-effect-helium-mine", energy = energy),
        Effect::DropPods { territory_id } => t!("card-effect-drop-pods", place = names.place(territory_id)),
        Effect::Doomsday => t!("card-effect-doomsday").to_owned(),
    }
}
