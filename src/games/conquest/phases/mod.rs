//! The rules, a file for each phase. Checks need only the public table and the mover's own hand,
//! so the browser and the bots use them too; what follows a check cannot fail.

mod aim;
mod auto_place;
mod bidding;
pub mod build;
pub mod buy;
mod command;
pub mod deal;
mod deploy;
mod fortify;
pub mod invade;
mod places;
pub mod setup;
mod strike;
mod traps;
pub mod turn;

use super::{Area, Commander, Draft, Force, Hand, Phase, Play, Refusal, Stage, Table, TerritoryId, Trap, Turn};
use crate::Seat;

impl Table {
    pub(super) fn check(&self, seat: Seat, hand: &Hand, chosen: &Play) -> Result<(), Refusal> {
        match self.stage {
            Stage::Lobby => return Err(Refusal::NotStarted),
            Stage::Finished(_) => return Err(Refusal::GameOver),
            _ if self.is_out(seat) => return Err(Refusal::Eliminated),
            _ => {}
        }
        let named = chosen.territories();
        if let Some(stranger) = named.iter().find(|&id| !self.map().contains(id)) {
            return Err(Refusal::UnknownTerritory(stranger));
        }
        match *chosen {
            Play::PlaceUnit { territory_id, count } => deploy::check(self, seat, territory_id, count),
            Play::PlaceCommander { territory_id, commander_type } => {
                self.check_hire(seat, commander_type)?;
                self.check_held(seat, territory_id)
            }
            Play::PlaceSpaceBase { territory_id } => {
                self.check_build(seat)?;
                build::check_site(self, seat, territory_id)
            }
            Play::AutoPlace {} if self.is_setting_up() => Ok(()),
            Play::AutoPlace {} => self.check_phase(seat, Phase::Deploy).map(drop),
            Play::SubmitBid { bid_amount, year } => bidding::check(self, seat, bid_amount, year),
            Play::ChoosePlace { place } => places::check(self, seat, place),
            Play::BuyCards { ref decks } => self.check_purchase(seat, decks),
            Play::PlayCard { card_id, ref targets } => {
                self.check_play(seat, hand.card(card_id)?.face, targets).map(drop)
            }
            Play::SetTrapAcross { .. } if named.is_empty() => Err(Refusal::NoTarget),
            Play::SetTrap { card_id, .. } | Play::SetTrapAcross { card_id, .. } => {
                traps::check(self, seat, hand.card(card_id)?.face, named)
            }
            Play::AttackTerritory { from_id, to_id, units, commanders, .. } => {
                self.check_phase(seat, Phase::Invade)?;
                self.check_target(seat, from_id, to_id)?;
                self.check_departure(from_id, Force { units, commanders })
            }
            Play::Advance { units, commanders } => {
                let advance = self.check_phase(seat, Phase::Invade)?.advance.ok_or(Refusal::NoAdvance)?;
                self.check_departure(advance.from_id, Force { units, commanders })
            }
            Play::FortifyTerritory { from_id, to_id, units, commanders } => {
                self.check_phase(seat, Phase::Fortify)?;
                self.check_route(seat, from_id, to_id)?;
                self.check_departure(from_id, Force { units, commanders })
            }
            Play::EndPhase { phase } => match self.check_phase(seat, phase)?.phase {
                Phase::Deploy => Err(Refusal::UnitsLeftToPlace),
                _ => Ok(()),
            },
        }
    }

    pub(super) fn check_resignation(&self, seat: Seat) -> Result<(), Refusal> {
        match self.stage {
            Stage::Lobby => Err(Refusal::NotStarted),
            Stage::Finished(_) => Err(Refusal::GameOver),
            _ if self.is_out(seat) => Err(Refusal::Eliminated),
            _ if self.resigned.contains(&seat) => Err(Refusal::Resigned),
            _ => Ok(()),
        }
    }

    fn check_on_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.on_turn() {
            Some(on_turn) if on_turn == seat => Ok(()),
            Some(_) => Err(Refusal::NotYourTurn),
            None => Err(Refusal::WrongPhase),
        }
    }

    fn check_may_place(&self, seat: Seat) -> Result<(), Refusal> {
        match self.stage {
            Stage::Placing { .. } => self.setup_of(seat).map(drop).ok_or(Refusal::SetupDone),
            _ => self.check_on_turn(seat),
        }
    }

    fn check_phase(&self, seat: Seat, phase: Phase) -> Result<Turn, Refusal> {
        self.check_on_turn(seat)?;
        self.turn().filter(|turn| turn.phase == phase).ok_or(Refusal::WrongPhase)
    }

    fn check_held(&self, seat: Seat, id: TerritoryId) -> Result<(), Refusal> {
        if self.board[id].is_held_by(seat) { Ok(()) } else { Err(Refusal::NotYourTerritory(id)) }
    }

    fn check_commander(&self, seat: Seat, commander: Commander) -> Result<(), Refusal> {
        self.board.post_of(seat, commander).map(drop).ok_or(Refusal::NoCommander(commander))
    }

    fn check_energy(&self, seat: Seat, needed: u32) -> Result<(), Refusal> {
        let available = self.players[seat].energy;
        if needed <= available { Ok(()) } else { Err(Refusal::NotEnoughEnergy { needed, available }) }
    }

    fn check_departure(&self, from: TerritoryId, force: Force) -> Result<(), Refusal> {
        let present = self.board[from].force();
        if force.pieces() == 0 {
            Err(Refusal::ZeroCount)
        } else if force.units > present.units || force.commanders.iter().any(|one| !present.commanders.contains(one)) {
            Err(Refusal::PiecesMissing(from))
        } else if force == present {
            Err(Refusal::MustLeavePiece(from))
        } else {
            Ok(())
        }
    }
}

/// Makes a move that has passed [`Table::check`].
pub fn play(draft: &mut Draft, seat: Seat, chosen: Play) {
    let in_setup = draft.game().table.is_setting_up();
    match chosen {
        Play::PlaceUnit { territory_id, count } => deploy::place(draft, seat, territory_id, count),
        Play::PlaceCommander { territory_id, commander_type } => build::hire(draft, seat, territory_id, commander_type),
        Play::PlaceSpaceBase { territory_id } => build::build(draft, seat, territory_id),
        Play::AutoPlace {} if in_setup => setup::hand_over(draft, seat),
        Play::AutoPlace {} => auto_place::units(draft, seat),
        Play::SubmitBid { bid_amount, .. } => bidding::seal(draft, seat, bid_amount),
        Play::ChoosePlace { place } => places::choose(draft, seat, place),
        Play::BuyCards { decks } => buy::buy(draft, seat, decks.into_iter().collect()),
        Play::PlayCard { card_id, targets } => command::play(draft, seat, card_id, &targets),
        Play::SetTrap { card_id, territory_id } => {
            traps::set(draft, seat, Trap { card_id, territory_id, territory_ids: Area::NOWHERE })
        }
        Play::SetTrapAcross { card_id, territory_ids } => {
            traps::set(
                draft,
                seat,
                Trap { card_id, territory_id: None, territory_ids: Area::from_iter(territory_ids) },
            );
        }
        Play::AttackTerritory { from_id, to_id, units, commanders, rolls } => {
            invade::attack(draft, seat, from_id, to_id, Force { units, commanders }, rolls);
        }
        Play::Advance { units, commanders } => invade::advance(draft, seat, Force { units, commanders }),
        Play::FortifyTerritory { from_id, to_id, units, commanders } => {
            fortify::fortify(draft, seat, from_id, to_id, Force { units, commanders });
        }
        Play::EndPhase { phase } => turn::end_phase(draft, seat, phase),
    }
}
