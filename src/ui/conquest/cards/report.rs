//! A card that has been shown, summed up from its events.

use parlor_games::{
    Seat,
    conquest::{Effect, Event, Face, Force, Income, Kind, TerritoryId, dice::Die},
};

use crate::{
    conquest::narration::{Names, describe_force, listed},
    widgets::counted,
};

/// With more territories than this, losses are given as a total.
const LOSSES_LISTED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub seat: Seat,
    pub face: Face,
    /// What follows the player's name: "played Missile".
    pub deed: String,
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
            [Event::CardPlayed { seat, card }, ..] => (seat, card.face, format!("played {}", card.face.kind())),
            [Event::TrapFired { seat, card, territory_id }, ..] => {
                (seat, card.face, format!("sprang {} in {}", card.face.kind(), names.place(territory_id)))
            }
            [Event::SleeperCellWoke { seat, cell }, ..] => {
                let face = Face::all().find(|face| face.kind() == Kind::SleeperCell)?;
                return brief(
                    seat,
                    face,
                    "woke a Sleeper Cell".to_owned(),
                    gain(&[names.place(cell.territory_id)], cell.units),
                );
            }
            [Event::CardAwarded { seat, .. }, Event::OwnCards { ref cards, .. }, ..] => {
                let face = cards.first()?.face;
                let outcome = format!("Only you know that it is {}.", face.kind());
                return brief(seat, face, "won a card for three conquests".to_owned(), outcome);
            }
            _ => return None,
        };

        let (mut sentences, mut struck, mut losses, mut die, mut length) = (Vec::new(), &[][..], Vec::new(), None, 1);
        let (mut reinforced, mut units_each) = (Vec::new(), 0);
        for event in &events[1..] {
            match *event {
                Event::EnergySpent { .. } => {}
                Event::EnergyCollected { amount, from: Income::Levy, .. } => {
                    sentences.push(format!("It raised {amount} energy."))
                }
                Event::UnitsArrived { territory_id, count } => {
                    reinforced.push(names.place(territory_id));
                    units_each = count;
                }
                Event::SpaceBasePlaced { territory_id, .. } => {
                    sentences.push(format!("{} gained a base.", names.place(territory_id)))
                }
                Event::PiecesMoved { to_id, force, .. } => {
                    sentences.push(format!("{} received {}.", names.place(to_id), describe_force(force)))
                }
                Event::EffectBegan { effect } => sentences.push(format!("{}.", describe_effect(effect, names))),
                Event::OwnSleeperCell { cell, .. } => {
                    sentences.push(format!("It hides in {}.", names.place(cell.territory_id)))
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
        Some(Report { seat, face, deed, outcome: sentences.join(" "), die, length })
    }

    pub fn all_in(events: &[Event], names: Names) -> Vec<Report> {
        (0..events.len()).filter_map(|start| Report::starting(&events[start..], names)).collect()
    }
}

fn gain(territories: &[String], units: u32) -> String {
    format!(
        "{} gained {}{}.",
        listed(territories),
        counted(units, "unit"),
        if territories.len() > 1 { " each" } else { "" }
    )
}

fn describe_losses(kind: Kind, struck: &[TerritoryId], losses: &[(TerritoryId, Force)], names: Names) -> Vec<String> {
    let total = counted(losses.iter().map(|(_, force)| force.pieces()).sum(), "piece");
    match struck {
        [first, ..] if kind == Kind::Firestorm => {
            vec![format!("{} burned, and lost {total}.", names.map.region_of(*first))]
        }
        _ if losses.len() > LOSSES_LISTED => vec![format!("{} territories lost {total} between them.", losses.len())],
        _ => {
            let harmed =
                losses.iter().map(|&(id, force)| format!("{} lost {}.", names.place(id), describe_force(force)));
            let spared: Vec<_> = struck
                .iter()
                .filter(|&&id| losses.iter().all(|&(hit, _)| hit != id))
                .map(|&id| names.place(id))
                .collect();
            harmed.chain((!spared.is_empty()).then(|| format!("Nobody died in {}.", listed(&spared)))).collect()
        }
    }
}

pub fn describe_effect(effect: Effect, names: Names) -> String {
    match effect {
        Effect::Blackout { seat } => format!("{}’s traps are off", names.player(seat)),
        Effect::Truce { seat } => format!("{} is safe this turn", names.player(seat)),
        Effect::Airlift => "One extra fortifying move".to_owned(),
        Effect::Salvage { territory_id, energy } => {
            format!("{energy} energy for holding {}", names.place(territory_id))
        }
        Effect::HeliumMine { energy } => format!("{energy} energy for a lunar region"),
        Effect::DropPods { territory_id } => format!("The Moon can attack {}", names.place(territory_id)),
        Effect::Doomsday => "Nuclear cards are free".to_owned(),
    }
}
