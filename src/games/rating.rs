//! Weng-Lin ratings, which suit games of several players.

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

/// What a rated game does to each competitor, from their ranks in it.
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

fn after_game(players: &[(Rating, u32)]) -> Vec<Rating> {
    let teams: Vec<_> = players
        .iter()
        .map(|(rating, rank)| (std::slice::from_ref(&rating.0), MultiTeamOutcome::new(*rank as usize)))
        .collect();
    weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten().map(Rating).collect()
}
