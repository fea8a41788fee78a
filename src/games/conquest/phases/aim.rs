//! Phase 4's checks: whether a card can be played, and at what.

use super::build;
use crate::{
    Seat,
    conquest::{Aim, Commander, Effect, Face, Kind, Phase, Posting, Refusal, Role, Table, Targets, TerritoryId},
};

/// A card's work, with targets that have been checked.
pub enum Order {
    Reinforce { territories: Vec<TerritoryId>, units: u32 },
    Begin(Effect),
    HideSleeperCell,
    Reassign(Vec<Posting>),
    Levy,
    Disarm,
    BuildBase(TerritoryId),
    NameWreck,
    NameDropZone,
    Decapitate(Commander, TerritoryId),
    ClusterStrike,
    Missile(TerritoryId),
    Firestorm,
}

impl Table {
    /// # Errors
    /// If it is not this seat's time to play cards and set traps.
    pub fn check_card_phase(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_phase(seat, Phase::PlayCards).map(drop)
    }

    /// What the player on turn would pay to play a card now.
    pub fn cost_of(&self, face: Face) -> u32 {
        if face.deck() == Commander::Nuclear && self.effects.contains(&Effect::Doomsday) { 0 } else { face.cost() }
    }

    /// # Errors
    /// If this seat cannot play this card now, whatever they aim it at.
    pub fn check_playable(&self, seat: Seat, face: Face) -> Result<(), Refusal> {
        let has_target = match self.check_means(seat, face)? {
            Aim::Nothing => return self.check_play(seat, face, &Targets::default()).map(drop),
            Aim::Opponent => true,
            Aim::Postings => self.card_targets(seat, face).nth(1).is_some(),
            _ => self.card_targets(seat, face).next().is_some(),
        };
        if has_target { Ok(()) } else { Err(Refusal::NoTarget) }
    }

    /// The territories that a card can be aimed at, or a trap set on.
    pub fn card_targets(&self, seat: Seat, face: Face) -> impl Iterator<Item = TerritoryId> {
        self.map().territories().filter(move |&id| self.check_card_target(seat, face, id).is_ok())
    }

    /// # Errors
    /// If this card cannot be aimed at this territory.
    pub fn check_card_target(&self, seat: Seat, face: Face, id: TerritoryId) -> Result<(), Refusal> {
        let holding = self.board[id];
        if let Some(terrain) = face.terrain().filter(|_| !face.acts_on(self.map()[id].terrain)) {
            return Err(Refusal::WrongTerrain(id, terrain));
        }
        match face.role() {
            Role::Kept | Role::Played(Aim::Nothing | Aim::Opponent) => Err(Refusal::NoTarget),
            _ if holding.nuked => Err(Refusal::Nuked(id)),
            Role::Trap => Ok(()),
            Role::Played(Aim::OwnTerritory | Aim::OwnTerritories | Aim::Postings) => self.check_held(seat, id),
            Role::Played(Aim::BaseSite) => build::check_site(self, seat, id),
            _ if holding.is_held_by(seat) => Err(Refusal::OwnTerritory(id)),
            _ if self.is_friendly(seat, id) => Err(Refusal::AlliedTerritory(id)),
            _ if self.board.is_fogged(id) => Err(Refusal::Fogged(id)),
            Role::Played(Aim::EnemyTerritory) if holding.pieces() == 0 => Err(Refusal::NobodyThere(id)),
            Role::Played(Aim::EnemyCommander) if holding.commanders.count() == 0 => Err(Refusal::CommanderNotThere(id)),
            Role::Played(Aim::EnemyTerritory | Aim::EnemyCommander) => Ok(()),
        }
    }

    pub(super) fn check_play(&self, seat: Seat, face: Face, targets: &Targets) -> Result<Order, Refusal> {
        let missing = Refusal::TargetMissing(self.check_means(seat, face)?);
        let territory = || {
            let id = targets.territory_id.ok_or(missing)?;
            self.check_card_target(seat, face, id).map(|()| id)
        };
        Ok(match face.kind() {
            Kind::Muster => Order::Reinforce { territories: vec![territory()?], units: face.amount() },
            Kind::Reserves if targets.territory_ids.is_empty() => {
                Order::Reinforce { territories: vec![territory()?], units: 1 }
            }
            Kind::Reserves => {
                self.check_several(seat, face, &targets.territory_ids)?;
                Order::Reinforce { territories: targets.territory_ids.clone(), units: 1 }
            }
            Kind::Blackout => {
                let target = targets.target_seat.ok_or(missing)?;
                let opponent = self.opponents(seat).find(|&other| other == target);
                Order::Begin(Effect::Blackout { seat: opponent.ok_or(Refusal::NotAnOpponent)? })
            }
            Kind::SleeperCell => Order::HideSleeperCell,
            Kind::Reassignment if targets.postings.is_empty() => return Err(missing),
            Kind::Reassignment => {
                self.check_postings(seat, &targets.postings)?;
                Order::Reassign(targets.postings.clone())
            }
            Kind::Levy => Order::Levy,
            Kind::Disarmament => Order::Disarm,
            Kind::Embassy => Order::BuildBase(territory()?),
            Kind::Airlift => Order::Begin(Effect::Airlift),
            Kind::Salvage => Order::NameWreck,
            Kind::HeliumMine => Order::Begin(Effect::HeliumMine { energy: face.amount() }),
            Kind::DropPods => {
                self.drop_zones(seat, face).next().map(|_| Order::NameDropZone).ok_or(Refusal::NoTarget)?
            }
            Kind::Decapitation => {
                let (id, commander) = (territory()?, targets.commander_type.ok_or(missing)?);
                if !self.board[id].commanders.contains(commander) {
                    return Err(Refusal::CommanderNotThere(id));
                }
                Order::Decapitate(commander, id)
            }
            Kind::ClusterStrike => Order::ClusterStrike,
            Kind::Missile => Order::Missile(territory()?),
            Kind::Firestorm => Order::Firestorm,
            Kind::Doomsday => Order::Begin(Effect::Doomsday),
            Kind::Prestige => return Err(Refusal::NeverPlayed),
            Kind::Ambush | Kind::Minefield | Kind::HiddenBase | Kind::Truce | Kind::Withdrawal => {
                return Err(Refusal::TrapMustBeSet);
            }
        })
    }

    /// Where a card that picks at random can land.
    pub(super) fn within_range(&self, face: Face) -> impl Iterator<Item = TerritoryId> {
        self.map().territories().filter(move |&id| face.acts_on(self.map()[id].terrain) && !self.board[id].nuked)
    }

    pub(super) fn drop_zones(&self, seat: Seat, face: Face) -> impl Iterator<Item = TerritoryId> {
        self.within_range(face).filter(move |&id| !self.is_friendly(seat, id))
    }

    /// Where a card that pays for holding a territory can land: not on an ally's, which could never be taken.
    pub(super) fn attainable(&self, seat: Seat, face: Face) -> impl Iterator<Item = TerritoryId> {
        self.within_range(face).filter(move |&id| self.board[id].is_held_by(seat) || !self.is_friendly(seat, id))
    }

    /// Checks all but the targets, and answers with the kind of target needed.
    fn check_means(&self, seat: Seat, face: Face) -> Result<Aim, Refusal> {
        self.check_card_phase(seat)?;
        let aim = match face.role() {
            Role::Played(aim) => aim,
            Role::Trap => return Err(Refusal::TrapMustBeSet),
            Role::Kept => return Err(Refusal::NeverPlayed),
        };
        self.check_commander(seat, face.deck())?;
        self.check_energy(seat, self.cost_of(face))?;
        if aim == Aim::BaseSite {
            self.check_base_limit(seat)?;
        }
        Ok(aim)
    }

    fn check_several(&self, seat: Seat, face: Face, ids: &[TerritoryId]) -> Result<(), Refusal> {
        if ids.len() > face.amount() as usize {
            return Err(Refusal::TooManyTargets(face.amount()));
        }
        check_distinct(ids.iter())?;
        ids.iter().try_for_each(|&id| self.check_card_target(seat, face, id))
    }

    /// The commanders move together, so two who stand alone can swap.
    fn check_postings(&self, seat: Seat, postings: &[Posting]) -> Result<(), Refusal> {
        check_distinct(postings.iter().map(|posting| posting.commander_type))?;
        let mut sources = Vec::new();
        for &Posting { commander_type, territory_id } in postings {
            let from = self.board.post_of(seat, commander_type).ok_or(Refusal::NoCommander(commander_type))?;
            self.check_held(seat, territory_id)?;
            if from == territory_id {
                return Err(Refusal::AlreadyThere(commander_type, from));
            }
            sources.push(from);
        }
        let deserted = |&&id: &&TerritoryId| {
            let leaving = sources.iter().filter(|&&from| from == id).count() as u32;
            leaving == self.board[id].pieces() && postings.iter().all(|posting| posting.territory_id != id)
        };
        sources.iter().find(deserted).map_or(Ok(()), |&id| Err(Refusal::MustLeavePiece(id)))
    }
}

fn check_distinct<T: PartialEq>(mut items: impl Iterator<Item = T> + Clone) -> Result<(), Refusal> {
    while let Some(item) = items.next() {
        if items.clone().any(|later| later == item) {
            return Err(Refusal::RepeatedTarget);
        }
    }
    Ok(())
}
