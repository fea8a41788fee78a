//! What a position would be worth if the turn ended there: the bot's prospects, less the leaders'.

use std::{array, cell::Cell};

use super::{
    atlas::{Atlas, larger},
    dealing::Deal,
    insight::Insight,
    judge::Judge,
    position::{Position, SEATS},
    replies::Outlook,
    threats::{Menace, Threats},
    weights::{Expertise, Rates, Weights},
};
use crate::{
    Seat, Seed,
    conquest::{
        Area, CONQUESTS_FOR_BONUS, Commander, Commanders, Effect, Face, MAX_PURCHASE, Role, Terrain, TurnOrder, YEARS,
        bots::Situation,
    },
};

/// The energy that a turn's cards can use: a full purchase, and one to play them with.
const ENERGY_FOR_CARDS: u32 = MAX_PURCHASE + 1;

/// The ways of dealing out the unseen that each look ahead is averaged over.
const DEALS: u32 = 1;

pub struct Appraiser<'a> {
    pub situation: &'a Situation<'a>,
    pub weights: &'a Weights,
    /// The bot's own.
    pub rates: Rates,
    pub atlas: Atlas,
    /// The territories of the bot's allies.
    pub allied: Area,
    pub(super) insight: Option<Insight>,
    /// By a post's holder, whether it is the bot or an ally.
    pub(super) is_friend: [bool; SEATS + 1],
    /// Only the expert's, and only until the last turn, in which points are all.
    judge: Option<(Judge, &'a Expertise)>,
    outlook: Option<Outlook>,
    players: Vec<Player>,
    rivalry: f32,
    appraised: Cell<u32>,
}

struct Player {
    seat: Seat,
    side: usize,
    /// What this player's points weigh against one of the bot's team's, since teams score by the member.
    part: f32,
    rates: Rates,
    /// What each commander is worth alive, with the cards that depend on it.
    commanders: [f32; 5],
    /// How much of this player's strength threatens the bot.
    urgency: f32,
    /// The units that are still to come with this player's place in the order.
    head_start: f32,
    /// The points that nothing can change any more.
    counted: Option<f32>,
}

/// For each seat, the bonuses of its whole regions, and the same for the parts of the others.
struct Claims {
    bonuses: [f32; SEATS],
    footholds: [f32; SEATS],
}

impl<'a> Appraiser<'a> {
    pub fn new(situation: &'a Situation<'a>, weights: &'a Weights) -> Self {
        let (table, seat) = (situation.table, situation.seat);
        let (rates, insight) = (weights.rates(table.year), weights.insight(table.year));
        // With one opponent, or nothing left but the count, their loss is exactly the bot's gain.
        let is_last = !table.opponents(seat).any(|other| situation.plays_on(other));
        let bystanders = if is_last { 0 } else { table.count_sides(table.survivors()).saturating_sub(2) };
        let mut own = if situation.is_last_year() { rates.settled() } else { rates };
        if table.counts_by_turn() && table.turn().is_some() {
            // Only its commanders, with their Prestige, can still be taken from it.
            (own.exposure, own.breach) = (0.0, 0.0);
        }
        if table.settings.turn_order == TurnOrder::Choose && table.year == YEARS - 1 {
            own.savings = own.energy;
        }
        let alarm = insight.filter(|_| bystanders > 0).map_or(1.0, |insight| insight.alarm(situation));
        Appraiser {
            situation,
            weights,
            rates: own,
            atlas: Atlas::of(situation.board),
            allied: table
                .members_with(seat)
                .filter(|&ally| ally != seat)
                .flat_map(|ally| table.board.held_by(ally))
                .collect(),
            insight: insight.filter(|_| !situation.has_last_word()),
            is_friend: array::from_fn(|other| {
                other < table.players.len() && table.are_on_one_side(seat, Seat::at(other))
            }),
            judge: weights.expertise.as_ref().filter(|_| !is_last).map(|expertise| (Judge::new(situation), expertise)),
            outlook: outlook(situation, weights),
            players: table.survivors().map(|seat| Player::new(situation, weights, seat)).collect(),
            rivalry: alarm * rates.rivalry.powf(bystanders as f32 / 2.0),
            appraised: Cell::new(0),
        }
    }

    /// How many positions have been appraised, which is the measure of hard's work.
    pub fn work_done(&self) -> u32 {
        self.appraised.get()
    }

    pub fn value(&self, position: &Position) -> f32 {
        self.appraised.set(self.appraised.get() + 1);
        let Some((judge, expertise)) = &self.judge else { return self.reckon(position) };
        let (year, treasury) = (self.situation.table.year.clamp(1, YEARS), self.treasury(position));
        let reckoned = if year == YEARS { expertise.reckoning * (self.reckon(position) - treasury) } else { 0.0 };
        treasury + reckoned + expertise.trust[usize::from(year - 1)] * judge.verdict(&self.atlas, position)
    }

    fn reckon(&self, position: &Position) -> f32 {
        let mut claims = self.claims(position);
        let (mut menaces, mut is_menaced) = ([Menace::default(); _], false);
        for player in self.players.iter().filter(|player| player.urgency > 0.0) {
            (menaces[player.seat.index()], is_menaced) = (self.menace(position, player, &claims), true);
        }
        let mut threats = Threats::NONE;
        if is_menaced {
            threats.gather(&self.atlas, position, &menaces, self.rates.onward);
        }
        let foreseen = self
            .outlook
            .as_ref()
            .map(|outlook| (outlook.foresight, outlook.lead(&self.atlas, position, &claims.bonuses)));
        let insights = self.insight.map_or(0.0, |insight| insight.value(self, position, &menaces, &mut claims.bonuses));

        let (mut own, mut allies, mut rivals) = (None, 0.0, [f32::NEG_INFINITY; SEATS]);
        for player in &self.players {
            let prospects = match player.counted {
                Some(points) => points + player.worth_of(position.sides[player.seat.index()].alive),
                None => self.prospects(position, player, &claims),
            };
            if player.seat == self.situation.seat {
                own = Some((player, prospects));
            } else if self.is_friend[player.seat.index()] {
                allies += prospects;
            } else {
                rivals[player.side] = rivals[player.side].max(0.0) + player.part * prospects;
            }
        }
        let Some((player, prospects)) = own else { return 0.0 };
        let treasury = self.treasury(position);
        let present = prospects + treasury + self.posture(position, player, &threats)
            - self.rivalry * soft_maximum(&rivals, self.rates.focus)
            + allies
            + insights;
        foreseen.map_or(present, |(foresight, lead)| {
            treasury + foresight.present * (present - treasury) + foresight.weight * lead
        })
    }

    fn claims(&self, position: &Position) -> Claims {
        let mut claims = Claims { bonuses: [0.0; SEATS], footholds: [0.0; SEATS] };
        for (region, shares) in self.atlas.regions.iter().zip(&position.shares) {
            for (seat, &share) in shares.iter().enumerate() {
                let part = f32::from(share) / region.size;
                claims.bonuses[seat] += if part == 1.0 { region.bonus } else { 0.0 };
                claims.footholds[seat] += if part == 1.0 { 0.0 } else { region.bonus * part * part * part };
            }
        }
        claims
    }

    fn menace(&self, position: &Position, player: &Player, claims: &Claims) -> Menace {
        let side = &position.sides[player.seat.index()];
        let income = (f32::from(side.territories) / 3.0).max(3.0) + claims.bonuses[player.seat.index()];
        let readiness = |escort| if side.alive.contains(escort) { 1.0 } else { self.weights.unhired };
        Menace {
            fresh: self.rates.reinforcement * (income + player.head_start),
            urgency: player.urgency,
            readiness: [1.0, readiness(Commander::Naval), readiness(Commander::Space)],
        }
    }

    /// What a player's holdings promise if nobody disturbs them.
    fn prospects(&self, position: &Position, player: &Player, claims: &Claims) -> f32 {
        let (seat, rates) = (player.seat.index(), &player.rates);
        let side = &position.sides[seat];
        rates.territory * f32::from(side.territories)
            + rates.region * claims.bonuses[seat]
            + rates.foothold * claims.footholds[seat]
            + rates.piece * (side.pieces + player.head_start)
            + rates.base * f32::from(side.bases)
            + player.worth_of(side.alive)
    }

    /// Energy in hand, and what the turn will still pay.
    fn treasury(&self, position: &Position) -> f32 {
        let rates = &self.rates;
        let rules_on_moon = || {
            let mut regions = self.atlas.regions.iter().zip(&position.shares);
            regions.any(|(region, shares)| {
                region.terrain == Terrain::Moon && f32::from(shares[usize::from(position.seat)]) == region.size
            })
        };
        let payout = |effect: &Effect| match *effect {
            Effect::Salvage { territory_id, energy } if position.held.has(territory_id) => energy,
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
        let (rates, atlas) = (&self.rates, &self.atlas);
        let toughness = self.weights.toughness * self.insight.map_or(1.0, |insight| insight.nerve);
        let (mut total, mut largest, mut falls, mut losses) = (0.0, 0.0, 0.0, 0.0);
        for (region, shares) in atlas.regions.iter().zip(&position.shares) {
            let share = shares[usize::from(position.seat)];
            if share == 0 {
                continue;
            }
            let mut kept = 1.0;
            for &index in &region.territories {
                let post = position.post(index);
                if post.holder != position.seat {
                    continue;
                }
                let risk = threats.risk(index, post, toughness);
                if atlas.targets(index, post.has_base).all(|to| self.is_friend[usize::from(position.post(to).holder)]) {
                    total -= rates.idle * (post.pieces - 1.0);
                } else {
                    kept *= 1.0 - (rates.breach * risk).min(1.0);
                    largest = larger(post.pieces, largest);
                }
                if risk > 0.0 {
                    let base = if post.has_base { rates.base } else { 0.0 };
                    let garrison = rates.piece * post.pieces + player.worth_of(post.commanders) + base;
                    let loss = risk * (rates.exposure * rates.territory + rates.peril * garrison);
                    (total, falls, losses) = (total - loss, falls + risk, losses + loss);
                }
            }
            if f32::from(share) == region.size {
                total -= (1.0 - kept) * rates.region * region.bonus;
            }
        }
        total + rates.mass * largest + self.insight.map_or(0.0, |insight| losses * insight.spared(falls))
    }
}

fn outlook(situation: &Situation, weights: &Weights) -> Option<Outlook> {
    let Situation { table, seat, .. } = *situation;
    let foresight = weights.foresight(table.year).filter(|_| table.turn().is_some() && !situation.has_last_word())?;
    // The same deals all through a turn, or its plan would change with each move.
    let mut chance = Seed::chosen(table.year.into()).chance(seat.0);
    let size = |seat| table.members_with(seat).count() as f32;
    let side = |other: Seat| match table.survivors().any(|survivor| survivor == other) {
        true => (table.side_of(other), size(seat) / size(other)),
        false => (SEATS - 1, 0.0),
    };
    Some(Outlook {
        foresight,

        sides: array::from_fn(|other| side(Seat::at(other))),
        deals: (0..DEALS).map(|_| Deal::draw(situation, foresight.whim, &mut chance)).collect(),
    })
}

impl Player {
    fn new(situation: &Situation, weights: &Weights, seat: Seat) -> Player {
        let table = situation.table;
        let (is_own, is_friend) = (seat == situation.seat, table.are_on_one_side(seat, situation.seat));
        let year = weights.rates(table.year);
        let rates = match weights.insight(table.year) {
            _ if !situation.plays_on(seat) => year.settled(),
            Some(insight) if !is_friend => insight.of_rivals(year),
            _ => year,
        };
        let regard = weights.regard(table.year);
        let cards = |deck: Commander| -> f32 {
            let prospect = weights.prospect(situation, deck);
            if is_own {
                let faces = situation.view.hand.cards.iter().map(|card| card.face).filter(|face| face.deck() == deck);
                let worth = |face: Face| {
                    if face.role() == Role::Kept { regard.own * face.amount() as f32 } else { rates.piece }
                };
                let to_be_drawn = table.decks[deck].min(MAX_PURCHASE) as f32 * prospect.drawn;
                faces.map(worth).sum::<f32>() + regard.access * to_be_drawn
            } else {
                table.players[seat].cards[deck] as f32 * (regard.theirs * prospect.held + rates.piece)
            }
        };
        let is_yet_to_play = table.is_yet_to_play(seat);
        let urgency = match is_friend || !situation.plays_on(seat) {
            true => 0.0,
            false if is_yet_to_play => 1.0,
            false => weights.distant,
        };
        let team_size = |seat| table.members_with(seat).count() as f32;
        Player {
            seat,
            side: table.side_of(seat),
            part: team_size(situation.seat) / team_size(seat),
            rates,
            commanders: Commander::ALL.map(|one| rates.commander * weights.commanders.of(one) + cards(one)),
            urgency,
            counted: table.counted(seat).map(|points| points as f32),
            head_start: if is_yet_to_play && table.turn().is_some() { table.head_start_of(seat) as f32 } else { 0.0 },
        }
    }

    fn worth_of(&self, commanders: Commanders) -> f32 {
        if commanders.is_empty() {
            return 0.0;
        }
        Commander::ALL
            .into_iter()
            .zip(self.commanders)
            .map(|(one, worth)| f32::from(commanders.contains(one)) * worth)
            .sum()
    }
}

/// Near the largest value, yet moved a little by those within `softness` of it.
pub fn soft_maximum(values: &[f32], softness: f32) -> f32 {
    let top = values.iter().copied().fold(0.0, f32::max);
    let total: f32 =
        values.iter().filter(|value| value.is_finite()).map(|value| ((value - top) / softness).exp()).sum();
    top + softness * total.max(f32::MIN_POSITIVE).ln()
}
