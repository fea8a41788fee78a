//! How each event changes the table. The server and the browser both run this, and it decides nothing.

use super::{
    Advance, Bidding, Board, Card, Commander, DeckCounts, Effect, Event, Force, Holding, Outcome, Owner, Player,
    ProcedureEvent, Setup, Stage, Table, TerritoryId, Turn,
};
use crate::Seat;

impl Table {
    pub fn apply(&mut self, event: &Event) {
        if self.bars_undo(event) {
            self.undo_to = None;
        }
        match *event {
            Event::Ruling(ProcedureEvent::UndoOffered { action_index }) => self.undo_to = Some(action_index),
            Event::Ruling(ProcedureEvent::LastYearCalled { .. }) => self.ends_early = Some(self.year),
            Event::Ruling(ProcedureEvent::SeatInherited { seat }) => self.resigned.retain(|&other| other != seat),
            Event::Ruling(ProcedureEvent::GameRestarted { .. }) => {
                *self = Table {
                    settings: self.settings.clone(),
                    teams: self.teams.clone(),
                    board: Board::on(self.map().clone()),
                    ..Table::default()
                }
            }
            Event::SettingsChanged { ref settings } => self.settings = settings.clone(),
            Event::MapChosen { ref map } => self.board = map.clone().map_or_else(Board::default, Board::on),
            Event::TeamsChanged { ref teams } => self.teams = teams.clone(),
            Event::TerritoriesSighted { ref territories } => {
                territories.iter().for_each(|(&id, &sighting)| self.board.show(id, sighting));
            }
            Event::GameStarted { players, energy, ref seed_hash, .. } => {
                self.players = vec![Player { energy, ..Player::default() }; players.into()];
                self.turn_order = self.seats().collect();
                self.seed_hash = Some(seed_hash.clone());
            }
            Event::TerritoriesNuked { ref territory_ids } => {
                territory_ids.iter().for_each(|&id| self.board[id].nuked = true);
            }
            Event::TerritoriesDealt { owner, ref territory_ids, units } => {
                for &id in territory_ids {
                    self.board[id] = Holding { owner: Some(owner), units, ..Holding::default() };
                }
            }
            Event::DecksLaidOut { decks } => self.decks = decks,
            Event::UnitsGranted { seat, count } | Event::HeadStartGranted { seat, count } => {
                self.players[seat].reserve += count
            }
            Event::SetupTurnStarted { seat, phase, allowance } => {
                self.stage = Stage::Setup(Setup { seat, phase, allowance });
            }
            Event::PlacingStarted => self.stage = Stage::Placing { waiting: self.seats().collect() },
            Event::SetupFinished { seat } => self.await_setup(seat, false),
            Event::SetupTakenBack { seat } => self.pick_up(seat),
            Event::SetupResumed { seat } => {
                self.players[seat].auto_placing = false;
                self.await_setup(seat, true);
            }
            Event::AutoPlaceChosen { seat } => self.players[seat].auto_placing = true,
            Event::UnitsPlaced { seat, territory_id, count } => {
                self.board[territory_id].units += count;
                // In fog, an opponent's figures are unknown and stand at 0.
                self.players[seat].reserve = self.players[seat].reserve.saturating_sub(count);
                if let Stage::Setup(setup) = &mut self.stage {
                    setup.allowance = setup.allowance.saturating_sub(count);
                }
            }
            Event::CommanderPlaced { territory_id, commander_type, .. } => {
                self.board[territory_id].commanders.set(commander_type, true);
            }
            Event::SpaceBasePlaced { territory_id, .. } => self.board[territory_id].space_base = true,
            Event::BiddingStarted { year } => {
                self.year = year;
                self.stage = Stage::Bidding;
                self.effects.clear();
                self.bidding = Some(Bidding { waiting: self.survivors().collect(), ..Bidding::default() });
            }
            Event::BidSealed { seat } => self.bidding_mut().waiting.retain(|&waiting| waiting != seat),
            Event::BidsRevealed { ref bids } => {
                self.bidding_mut().bids.extend(bids.iter().map(|bid| (bid.seat, bid.amount)));
            }
            Event::TiebreakRolled { seat, roll } => self.bidding_mut().tiebreaks.entry(seat).or_default().push(roll),
            Event::BiddersRanked { ref ranking } => self.bidding_mut().ranking = ranking.clone(),
            Event::PlaceChosen { seat, place } => _ = self.bidding_mut().places.insert(seat, place),
            Event::YearStarted { ref turn_order, .. } => self.turn_order = turn_order.clone(),
            Event::TurnStarted { seat, action_index } => {
                self.note_milestone(action_index, Some(seat));
                self.stage = Stage::Playing(Turn::opening(seat));
                self.effects.clear();
            }
            Event::EnergyCollected { seat, amount, .. } => self.players[seat].energy += amount,
            Event::EnergySpent { seat, amount, .. } => self.players[seat].energy -= amount,
            Event::BaseReinforced { territory_id } => self.board[territory_id].units += 1,
            Event::PhaseStarted { phase } => self.update_turn(|turn| Turn { phase, advance: None, ..turn }),
            Event::CardsBought { seat, decks } => {
                decks.iter().for_each(|(deck, count)| self.deal(seat, deck, count));
                self.update_turn(|turn| Turn { bought_cards: true, ..turn });
            }
            Event::CardAwarded { seat, deck } => self.deal(seat, deck, 1),
            Event::CardPlayed { seat, card } => self.players[seat].spend(card),
            Event::TrapSet { seat } => {
                let player = &mut self.players[seat];
                player.traps = player.cards.total().min(player.traps + 1);
            }
            Event::TrapFired { seat, card, .. } => {
                self.players[seat].traps = self.players[seat].traps.saturating_sub(1);
                self.players[seat].spend(card);
            }
            Event::SleeperCellWoke { cell, .. } => self.board[cell.territory_id].units += cell.units,
            Event::EffectBegan { effect } => self.effects.push(effect),
            Event::UnitsArrived { territory_id, count } => self.board[territory_id].units += count,
            Event::PiecesMoved { seat, from_id, to_id, force } => self.march(seat, from_id, to_id, force),
            Event::AttackDeclared { .. } => self.update_turn(|turn| Turn { advance: None, ..turn }),
            Event::DiceRolled { from_id, to_id, ref attacker, ref defender } => {
                self.note_luck((from_id, attacker), (to_id, defender))
            }
            Event::PiecesLost { territory_id, force } => self.board[territory_id].remove(force),
            Event::TerritoryConquered { seat, from_id, to_id, force, by_dice } => {
                self.march(seat, from_id, to_id, force);
                let advance = (self.board[from_id].pieces() > 1).then_some(Advance { from_id, to_id });
                self.update_turn(|turn| Turn { advance, conquests: turn.conquests + u32::from(by_dice), ..turn });
            }
            Event::SpaceBaseDestroyed { territory_id } => self.board[territory_id].space_base = false,
            Event::PiecesAdvanced { seat, from_id, to_id, force } => {
                self.march(seat, from_id, to_id, force);
                self.update_turn(|turn| Turn { advance: None, ..turn });
            }
            Event::TerritoryFortified { seat, from_id, to_id, force } => {
                self.march(seat, from_id, to_id, force);
                if let Some(used) = self.effects.iter().position(|&effect| effect == Effect::Airlift) {
                    self.effects.remove(used);
                }
            }
            Event::PlayerEliminated { seat, outlasted } => {
                self.players[seat] = Player { cards: DeckCounts::default(), traps: 0, outlasted, ..self.players[seat] };
                self.eliminated.push(seat);
                for id in self.board.held_by(seat).collect::<Vec<_>>() {
                    self.board[id] = Holding::default();
                }
            }
            Event::PlayerResigned { seat } => self.resigned.push(seat),
            Event::PointsCounted { seat, points } => self.players[seat].counted = Some(points),
            Event::PrestigeRevealed { ref cards } => self.prestige = cards.clone(),
            Event::GameFinished { ref standings, ref seed, action_index } => {
                self.note_milestone(action_index, None);
                self.effects.clear();
                self.stage = Stage::Finished(Outcome { standings: standings.clone(), seed: seed.clone() });
            }
            Event::SeedDrawn { .. }
            | Event::FogFell
            | Event::FogLifted
            | Event::DecksShuffled { .. }
            | Event::OwnBid { .. }
            | Event::OwnCards { .. }
            | Event::OwnTrap { .. }
            | Event::OwnSleeperCell { .. }
            | Event::OwnCardsLost { .. }
            | Event::TerritoriesStruck { .. }
            | Event::CardDieRolled { .. }
            | Event::Ruling(_) => {}
        }
    }

    fn bidding_mut(&mut self) -> &mut Bidding {
        self.bidding.get_or_insert_default()
    }

    fn await_setup(&mut self, seat: Seat, is_awaited: bool) {
        if let Stage::Placing { waiting } = &mut self.stage {
            waiting.retain(|&other| other != seat);
            waiting.extend(is_awaited.then_some(seat));
            waiting.sort();
        }
    }

    /// Leaves the one unit that each territory was dealt with.
    fn pick_up(&mut self, seat: Seat) {
        for id in self.board.held_by(seat).collect::<Vec<_>>() {
            self.players[seat].reserve += self.board[id].units - 1;
            self.board[id] = Holding { owner: Some(Owner::Player(seat)), units: 1, ..Holding::default() };
        }
    }

    fn update_turn(&mut self, change: impl FnOnce(Turn) -> Turn) {
        if self.shows_turn()
            && let Stage::Playing(turn) = &mut self.stage
        {
            *turn = change(*turn);
        }
    }

    fn deal(&mut self, seat: Seat, deck: Commander, count: u32) {
        self.decks[deck] = self.decks[deck].saturating_sub(count);
        self.players[seat].cards[deck] += count;
    }

    fn march(&mut self, seat: Seat, from: TerritoryId, to: TerritoryId, force: Force) {
        self.board[from].remove(force);
        self.board[to].add(force);
        self.board[to].owner = Some(Owner::Player(seat));
    }
}

impl Player {
    fn spend(&mut self, card: Card) {
        self.cards[card.face.deck()] = self.cards[card.face.deck()].saturating_sub(1);
        self.traps = self.traps.min(self.cards.total());
    }
}
