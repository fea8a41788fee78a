//! Weng-Lin ratings, which suit games of several players.

use std::collections::BTreeSet;

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use crate::{Level, room::PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating(WengLinRating);

impl Rating {
    pub fn new(skill: f64, uncertainty: f64) -> Rating {
        Rating(WengLinRating { rating: skill, uncertainty })
    }

    pub fn skill(self) -> f64 {
        self.0.rating
    }

    pub fn uncertainty(self) -> f64 {
        self.0.uncertainty
    }

    /// Fixed, so that they anchor everyone else's.
    fn of_bot(level: Level) -> Rating {
        let rating = match level {
            Level::Easy => 12.0,
            Level::Medium => 27.0,
            Level::Hard => 34.0,
            Level::Expert => 38.0,
        };
        Rating(WengLinRating { rating, uncertainty: 1.0 })
    }

    /// A cautious estimate, on a scale that starts a newcomer at 1,000.
    pub fn shown(self) -> i32 {
        (1000.0 + 40.0 * (self.0.rating - 3.0 * self.0.uncertainty)).round() as i32
    }
}

/// Who had a seat in a finished game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Competitor {
    Bot(Level),
    /// Counts as a newcomer.
    Guest,
    Account(PlayerId, Rating),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub account: PlayerId,
    pub after: Rating,
    /// In the figure that is shown.
    pub points: i32,
}

/// What a rated game does to each competitor, from their ranks in it. Those who share a rank count as a team.
pub fn changes(ranked: &[(Competitor, u32)]) -> Vec<Option<RatingChange>> {
    let rating = |competitor| match competitor {
        Competitor::Bot(level) => Rating::of_bot(level),
        Competitor::Guest => Rating::default(),
        Competitor::Account(_, rating) => rating,
    };
    let before: Vec<_> = ranked.iter().map(|&(competitor, rank)| (rating(competitor), rank)).collect();
    let change = |(&(competitor, _), after): (&(Competitor, u32), Rating)| {
        let Competitor::Account(account, before) = competitor else { return None };
        // An account that had two seats could have thrown the game to itself.
        let seats = ranked.iter().filter(|(other, _)| matches!(*other, Competitor::Account(id, _) if id == account));
        (seats.count() == 1).then(|| RatingChange { account, after, points: after.shown() - before.shown() })
    };
    ranked.iter().zip(after_game(&before)).map(change).collect()
}

/// A team is as good as its average member, since it scores by the member. Each moves by their own uncertainty.
fn after_game(players: &[(Rating, u32)]) -> Vec<Rating> {
    let average = |rank: u32| {
        let team: Vec<_> = players.iter().filter(|player| player.1 == rank).map(|player| player.0).collect();
        let mean = |of: fn(Rating) -> f64| team.iter().copied().map(of).sum::<f64>() / team.len() as f64;
        WengLinRating { rating: mean(Rating::skill), uncertainty: mean(Rating::uncertainty) }
    };
    let ranks: BTreeSet<_> = players.iter().map(|player| player.1).collect();
    let after = |&(before, rank): &(Rating, u32)| {
        let own = WengLinRating { uncertainty: before.uncertainty(), ..average(rank) };
        let others = ranks.iter().filter(|&&other| other != rank).map(|&other| ([average(other)], other));
        let sides: Vec<_> = [([own], rank)].into_iter().chain(others).collect();
        let sides: Vec<_> =
            sides.iter().map(|(side, rank)| (&side[..], MultiTeamOutcome::new(*rank as usize))).collect();
        let after = weng_lin_multi_team(&sides, &WengLinConfig::new())[0][0];
        Rating::new(before.skill() + after.rating - own.rating, after.uncertainty)
    };
    players.iter().map(after).collect()
}
