//! What the map shows of an action, for a moment.

use std::collections::BTreeMap;

use parlor_games::{
    Seat,
    conquest::{Board, Event, Kind, Owner, RegionId, TerritoryId},
};

use super::{battle::Battle, moments::region_taken};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flourish {
    Gain(TerritoryId, u32),
    Loss(TerritoryId, u32),
    March {
        seat: Seat,
        from: TerritoryId,
        to: TerritoryId,
        arrives: bool,
    },
    Conquest {
        from: TerritoryId,
        to: TerritoryId,
        loser: Option<Owner>,
    },
    /// A region has found a ruler.
    Triumph(RegionId),
    /// A nuclear strike.
    Blast(TerritoryId),
    /// Any other card's doing.
    Ping(TerritoryId),
    /// Where an ally points.
    Beacon(TerritoryId),
}

impl Flourish {
    /// In the order in which they are drawn, with the figures on top.
    pub fn all_in(events: &[Event], battle: Option<&Battle>, board: &Board) -> Vec<Flourish> {
        let mut all = Vec::new();
        let [mut gains, mut losses] = [(); 2].map(|()| BTreeMap::<TerritoryId, u32>::new());
        let mut played = None;
        for event in events {
            match *event {
                Event::CardPlayed { card, .. } => played = Some(card.face.kind()),
                Event::UnitsPlaced { territory_id, count, .. } | Event::UnitsArrived { territory_id, count } => {
                    *gains.entry(territory_id).or_default() += count;
                }
                Event::SleeperCellWoke { cell, .. } => *gains.entry(cell.territory_id).or_default() += cell.units,
                Event::PiecesLost { territory_id, force } => *losses.entry(territory_id).or_default() += force.pieces(),
                Event::PiecesAdvanced { seat, from_id, to_id, .. }
                | Event::TerritoryFortified { seat, from_id, to_id, .. }
                | Event::PiecesMoved { seat, from_id, to_id, .. } => {
                    all.push(Flourish::March { seat, from: from_id, to: to_id, arrives: true })
                }
                Event::TerritoriesStruck { ref territory_ids } => {
                    let strike = if played == Some(Kind::Decapitation) { Flourish::Ping } else { Flourish::Blast };
                    all.extend(territory_ids.iter().copied().map(strike));
                }
                _ => {}
            }
            all.extend(card_site(event, played).map(Flourish::Ping));
        }
        if let Some(&Battle { seat, from, to, against, won, .. }) = battle {
            all.push(Flourish::March { seat, from, to, arrives: won });
            all.extend(won.then_some(Flourish::Conquest { from, to, loser: against }));
        }
        all.extend(
            events.iter().filter_map(|event| region_taken(event, board)).map(|(_, region)| Flourish::Triumph(region)),
        );
        all.extend(gains.into_iter().map(|(id, count)| Flourish::Gain(id, count)));
        all.extend(losses.into_iter().map(|(id, count)| Flourish::Loss(id, count)));

        let mut distinct = Vec::new();
        for flourish in all {
            if !distinct.contains(&flourish) {
                distinct.push(flourish);
            }
        }
        distinct
    }
}

/// Where an event is the work of a card that makes no blast.
fn card_site(event: &Event, played: Option<Kind>) -> Option<TerritoryId> {
    match *event {
        Event::TrapFired { territory_id, .. } | Event::UnitsArrived { territory_id, .. } => Some(territory_id),
        Event::OwnSleeperCell { cell, .. } | Event::SleeperCellWoke { cell, .. } => Some(cell.territory_id),
        Event::EffectBegan { effect } => effect.territory(),
        Event::SpaceBasePlaced { territory_id, .. } if played.is_some() => Some(territory_id),
        Event::PiecesLost { territory_id, .. } if played == Some(Kind::Disarmament) => Some(territory_id),
        _ => None,
    }
}
