//! Teaches the judge from played games, by temporal differences: each moment is taught what the later ones and
//! the result say of it.

use super::{
    super::{
        atlas::Atlas,
        counting::Prospect,
        position::{Position, SEATS},
    },
    after_bids,
    network::{Network, WEIGHTS},
    survey::{Measures, Prestige, Survey},
};
use crate::{
    Seat, Seed,
    conquest::{Bidding, Move, Phase, Stage, View, bots::Situation},
};

const EPOCHS: u32 = 16;
const BATCH: usize = 128;
const FIRST_STEP: f32 = 0.003;
const DECAY: f32 = 0.05;
/// How much of a moment's target comes from beyond the next moment.
const LAMBDA: f32 = 0.5;
/// The lead, in points, that counts as e times the odds. A margin says more than a bare result.
const MARGIN: f32 = 5.0;

/// One game, as it stood after each year's bids and at the end of each turn.
#[derive(Default)]
pub struct Record {
    moments: Vec<Moment>,
    /// The judge learns with every hand open.
    prestige: Prestige,
    bidding: Option<View>,
    pub scores: Vec<u32>,
}

struct Moment {
    turn: (u8, Option<Seat>),
    period: usize,
    seats: Vec<usize>,
    players: Vec<Measures>,
}

type Chances = [f32; SEATS];

impl Record {
    /// Call this with each move of the game, and the view that it was chosen from.
    pub fn note(&mut self, view: &View, seat: Seat, chosen: Option<&Move>) {
        let table = &view.table;
        let Some(turn) = table.turn() else {
            return self.bidding = (table.stage == Stage::Bidding).then(|| view.clone());
        };
        if let Some((before, Bidding { bids, .. })) = self.bidding.take().zip(table.bidding.as_ref()) {
            let bids: Vec<_> =
                table.turn_order.iter().map(|&seat| (seat, bids.get(&seat).copied().unwrap_or(0))).collect();
            let paid = after_bids(&before, &bids);
            let situation = Situation::new(&paid, seat);
            self.keep(&situation, &Position::of(&situation));
        }
        if turn.phase == Phase::Fortify {
            let situation = Situation::new(view, seat);
            let mut position = Position::of(&situation);
            if let Some(&Move::FortifyTerritory { from_id, to_id, units, commanders }) = chosen {
                position.march(from_id, to_id, (units + commanders.count()) as f32, !commanders.is_empty());
            }
            self.prestige[seat.index()] = Prospect::in_hand(&view.hand);
            self.keep(&situation, &position);
        }
    }

    fn keep(&mut self, situation: &Situation, position: &Position) {
        let (survey, turn) =
            (Survey::knowing(situation, self.prestige), (situation.table.year, situation.table.on_turn()));
        let players = survey.measure(&Atlas::of(situation.board), position);
        self.moments.pop_if(|last| last.turn == turn);
        self.moments.push(Moment { turn, period: survey.period, seats: survey.seats, players });
    }

    fn result(&self) -> Chances {
        chances(self.scores.iter().map(|&score| score as f32 / MARGIN).enumerate())
    }

    /// Without the end of the last turn, which is the result itself.
    fn undecided(&self) -> &[Moment] {
        self.moments.split_last().map_or(&[], |(_, earlier)| earlier)
    }

    fn targets(&self, network: &Network, lambda: f32) -> Vec<Chances> {
        let mut target = self.result();
        let mut targets = Vec::new();
        for moment in self.undecided().iter().rev() {
            targets.push(target);
            let said = moment.chances(network);
            target = std::array::from_fn(|seat| lambda * target[seat] + (1.0 - lambda) * said[seat]);
        }
        targets.reverse();
        targets
    }
}

impl Moment {
    fn chances(&self, network: &Network) -> Chances {
        chances(self.seats.iter().copied().zip(network.rate(self.period, &self.players).iter().map(|pass| pass.rating)))
    }
}

fn chances(ratings: impl Iterator<Item = (usize, f32)> + Clone) -> Chances {
    let (top, mut odds) = (ratings.clone().map(|(_, rating)| rating).fold(f32::MIN, f32::max), [0.0; SEATS]);
    ratings.for_each(|(seat, rating)| odds[seat] = (rating - top).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|one| one / total)
}

/// How surprised the network is by these games' results, in nats. A blind guess among four scores 1.39.
pub fn surprise(network: &Network, games: &[Record]) -> f32 {
    let moments = || games.iter().flat_map(|game| game.undecided().iter().map(|moment| (moment, game.result())));
    let surprise = |(moment, result): (&Moment, Chances)| {
        let said = moment.chances(network);
        -moment.seats.iter().map(|&seat| result[seat] * said[seat].ln()).sum::<f32>()
    };
    moments().map(surprise).sum::<f32>() / moments().count() as f32
}

/// By Adam, with a step that falls to nothing.
pub fn learn(games: &[Record]) -> Network {
    let mut chance = Seed::chosen(0).chance("judge");
    let mut network = Network((0..WEIGHTS).map(|_| (chance.below(2001) as f32 - 1000.0) / 8000.0).collect());
    let (mut means, mut squares) = (vec![0.0; WEIGHTS], vec![0.01; WEIGHTS]);
    for epoch in 0..EPOCHS {
        // At first it has nothing to say of later moments.
        let lambda = if epoch == 0 { 1.0 } else { LAMBDA };
        let taught = games.iter().flat_map(|game| game.undecided().iter().zip(game.targets(&network, lambda)));
        let step = FIRST_STEP * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        for batch in chance.shuffled(taught).chunks(BATCH) {
            let mut slopes = vec![0.0; WEIGHTS];
            for (Moment { period, seats, players, .. }, target) in batch {
                let passes = network.rate(*period, players);
                let said = chances(seats.iter().copied().zip(passes.iter().map(|pass| pass.rating)));
                let errors: Vec<_> = seats.iter().map(|&seat| said[seat] - target[seat]).collect();
                network.blame(*period, players, &passes, &errors, &mut slopes);
            }
            for (((weight, slope), mean), square) in network.0.iter_mut().zip(slopes).zip(&mut means).zip(&mut squares)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope + 1e-6 - *square);
                *weight -= step * (*mean / square.sqrt() + DECAY * *weight);
            }
        }
    }
    Network(network.0.iter().map(|weight| (weight * 1e4).round() / 1e4).collect())
}
