//! What a position would be worth if the turn ended there: the bot's prospects, less the leaders'.

use std::cell::Cell;

use super::{
    atlas::Atlas,
    position::{Position, SEATS},
    threats::{Menace, Threats},
    weights::{Rates, Weights},
};
use crate::{
    Seat,
    conquest::{
        Area, CONQUESTS_FOR_BONUS, Commander, Effect, Face, MAX_PURCHASE, RegionId, Role, Terrain, TurnOrder, YEARS,
        bots::Situation,
    },
};

/// The energy that a turn's cards can use: a full purchase, and one to play them with.
const ENERGY_FOR_CARDS: u32 = MAX_PURCHASE + 1;

pub struct Appraiser<'a> {
    pub situation: &'a Situation<'a>,
    pub weights: &'a Weights,
    /// The bot's own.
    pub rates: Rates,
    pub atlas: Atlas,
    pub habitable: Area,
    players: Vec<Player>,
    regions: Vec<Region>,
    rivalry: f32,
    appraised: Cell<u32>,
}

struct Player {
    seat: Seat,
    rates: Rates,
    /// What each commander is worth alive, with the cards that depend on it.
    commanders: [f32; 5],
    /// How much of this player's strength threatens the bot.
    urgency: f32,
}

struct Region {
    area: Area,
    size: f32,
    bonus: f32,
    is_lunar: bool,
}

impl<'a> Appraiser<'a> {
    pub fn new(situation: &'a Situation<'a>, weights: &'a Weights) -> Self {
        let (table, map) = (situation.table, situation.map);
        let habitable = map.territories().filter(|&id| !table.board[id].nuked).collect();
        let rates = weights.rates(table.year);
        let region = |id: RegionId| {
            let area: Area = table.board.habitable(id).collect();
            Region {
                area,
                size: area.size() as f32,
                bonus: map[id].bonus as f32,
                is_lunar: map[id].terrain == Terrain::Moon,
            }
        };
        // With one opponent, or nothing left but the count, their loss is exactly the bot's gain.
        let bystanders = if situation.has_last_word() { 0 } else { table.survivors().count().saturating_sub(2) };
        let mut own = if situation.is_last_year() { rates.settled() } else { rates };
        if table.settings.turn_order == TurnOrder::Choose && table.year == YEARS - 1 {
            own.savings = own.energy;
        }
        Appraiser {
            situation,
            weights,
            rates: own,
            atlas: Atlas::of(map),
            habitable,
            players: table.survivors().map(|seat| Player::new(situation, weights, seat)).collect(),
            regions: map.regions().map(region).filter(|region| region.size > 0.0).collect(),
            rivalry: rates.rivalry.powf(bystanders as f32 / 2.0),
            appraised: Cell::new(0),
        }
    }

    /// How many positions have been appraised, which is the measure of hard's work.
    pub fn work_done(&self) -> u32 {
        self.appraised.get()
    }

    pub fn value(&self, position: &Position) -> f32 {
        self.appraised.set(self.appraised.get() + 1);
        let (mut own, mut rivals) = (None, [f32::NEG_INFINITY; SEATS]);
        let mut threats = Threats::new(&self.atlas, position, self.habitable);
        for player in &self.players {
            let (prospects, income) = self.prospects(position, player);
            if player.seat == self.situation.seat {
                own = Some((player, prospects));
                continue;
            }
            rivals[player.seat.index()] = prospects;
            if player.urgency > 0.0 {
                let (seat, urgency) = (player.seat, player.urgency);
                threats.add(Menace { seat, urgency, fresh: self.rates.reinforcement * income }, self.weights);
            }
        }
        let Some((player, prospects)) = own else { return 0.0 };
        threats.spread(self.rates.onward);
        prospects + self.treasury(position) + self.posture(position, player, &threats)
            - self.rivalry * soft_maximum(&rivals, self.rates.focus)
    }

    /// What a player's holdings promise if nobody disturbs them, and their income.
    fn prospects(&self, position: &Position, player: &Player) -> (f32, f32) {
        let (side, rates) = (&position.sides[player.seat.index()], &player.rates);
        let (mut bonuses, mut footholds) = (0.0, 0.0);
        for region in &self.regions {
            let held = region.area & side.held;
            if held == region.area {
                bonuses += region.bonus;
            } else if !held.is_empty() {
                let part = held.size() as f32 / region.size;
                footholds += region.bonus * part * part * part;
            }
        }
        let territories = side.held.size() as f32;
        let prospects = rates.territory * territories
            + rates.region * bonuses
            + rates.foothold * footholds
            + rates.piece * side.pieces
            + rates.base * (side.held & position.bases).size() as f32
            + side.alive.iter().map(|commander| player.commanders[commander as usize]).sum::<f32>();
        (prospects, (territories / 3.0).max(3.0) + bonuses)
    }

    /// Energy in hand, and what the turn will still pay.
    fn treasury(&self, position: &Position) -> f32 {
        let (rates, held) = (&self.rates, position.own().held);
        let rules_on_moon = || self.regions.iter().any(|region| region.is_lunar && (region.area - held).is_empty());
        let payout = |effect: &Effect| match *effect {
            Effect::Salvage { territory_id, energy } if held.has(territory_id) => energy,
            Effect::HeliumMine { energy } if rules_on_moon() => energy,
            _ => 0,
        };
        let for_cards = position.energy.min(ENERGY_FOR_CARDS);
        let saved = position.energy - for_cards + self.situation.table.effects.iter().map(payout).sum::<u32>();
        let award = if position.conquests >= CONQUESTS_FOR_BONUS { rates.savings + rates.piece + 0.4 } else { 0.0 };
        rates.energy * for_cards as f32 + rates.savings * saved as f32 + award
    }

    /// How well the bot's pieces stand: what they can strike at, less what the opponents can take.
    fn posture(&self, position: &Position, player: &Player, threats: &Threats) -> f32 {
        let (rates, held, atlas) = (&self.rates, position.own().held, &self.atlas);
        let (mut total, mut largest) = (0.0, 0.0);
        for region in &self.regions {
            let mut kept = 1.0;
            for id in (region.area & held).iter() {
                let (pieces, risk) = (position.pieces(id), threats.risk(id, self.weights.toughness));
                if ((atlas.reach(id, position.bases) & self.habitable) - held).is_empty() {
                    total -= rates.idle * (pieces - 1.0);
                } else {
                    kept *= 1.0 - (rates.breach * risk).min(1.0);
                    largest = pieces.max(largest);
                }
                if risk > 0.0 {
                    let led = position.commanders(id).iter().map(|one| player.commanders[one as usize]).sum::<f32>();
                    let garrison = rates.piece * pieces + led + if position.bases.has(id) { rates.base } else { 0.0 };
                    total -= risk * (rates.exposure * rates.territory + rates.peril * garrison);
                }
            }
            if (region.area - held).is_empty() {
                total -= (1.0 - kept) * rates.region * region.bonus;
            }
        }
        total + rates.mass * largest
    }
}

impl Player {
    fn new(situation: &Situation, weights: &Weights, seat: Seat) -> Player {
        let table = situation.table;
        let (is_own, year) = (seat == situation.seat, weights.rates(table.year));
        let rates = if situation.can_reply(seat) { year } else { year.settled() };
        let cards = |deck: Commander| -> f32 {
            if is_own {
                let faces = situation.view.hand.cards.iter().map(|card| card.face).filter(|face| face.deck() == deck);
                faces.map(|face| if face.role() == Role::Kept { face.amount() as f32 } else { rates.piece }).sum()
            } else {
                // Most other cards are soon played, so one that stays in a hand is twice as likely to be Prestige.
                table.players[seat].cards[deck] as f32 * (2.0 * prestige_per_card(deck) + rates.piece)
            }
        };
        let urgency = if is_own || !situation.can_reply(seat) {
            0.0
        } else if table.is_yet_to_play(seat) {
            1.0
        } else {
            weights.distant
        };
        let commanders = Commander::ALL.map(|one| rates.commander * weights.commanders.of(one) + cards(one));
        Player { seat, rates, commanders, urgency }
    }
}

/// The points of Prestige in an average card of a deck.
pub fn prestige_per_card(deck: Commander) -> f32 {
    let points = Face::in_deck(deck).filter(|face| face.role() == Role::Kept).map(|face| face.copies() * face.amount());
    points.sum::<u32>() as f32 / Face::in_deck(deck).map(Face::copies).sum::<u32>() as f32
}

/// Near the largest value, yet moved a little by those within `softness` of it.
fn soft_maximum(values: &[f32], softness: f32) -> f32 {
    let top = values.iter().copied().fold(0.0, f32::max);
    let total: f32 =
        values.iter().filter(|value| value.is_finite()).map(|value| ((value - top) / softness).exp()).sum();
    top + softness * total.max(f32::MIN_POSITIVE).ln()
}
