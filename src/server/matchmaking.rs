//! Which of those who wait for opponents sit down together.

use parlor_games::{Millis, rating::Rating, room::PlayerId};

use crate::store::Seeker;

const FULL_TABLE: usize = 4;
/// Before this, only a full table will do.
const PATIENCE: Millis = 6000;
const NEAR: Millis = 100;
/// For each second that the one who has waited longer has waited.
const WIDENING: Millis = 25;

/// A table for this user, who is one of the seekers.
pub fn table_for(user: PlayerId, seekers: &[Seeker], now: Millis) -> Option<Vec<PlayerId>> {
    let own = seekers.iter().find(|seeker| seeker.user == user)?;
    let suit = |one: &Seeker, other: &Seeker| {
        let reach = NEAR + WIDENING * (now - one.since.min(other.since)) / 1000;
        gap(one, other) <= reach && !one.shuns.contains(&other.user) && !other.shuns.contains(&one.user)
    };
    let mut nearest: Vec<_> = seekers.iter().filter(|seeker| seeker.user != user).collect();
    nearest.sort_by_key(|seeker| gap(own, seeker));
    let mut table = vec![own];
    for seeker in nearest {
        if table.len() < FULL_TABLE && table.iter().all(|seated| suit(seated, seeker)) {
            table.push(seeker);
        }
    }
    let is_enough = table.len() == FULL_TABLE || (table.len() > 1 && now - own.since >= PATIENCE);
    is_enough.then(|| table.into_iter().map(|seeker| seeker.user).collect())
}

fn gap(one: &Seeker, other: &Seeker) -> Millis {
    let rating = |seeker: &Seeker| seeker.rating.unwrap_or(Rating::default().shown());
    rating(one).abs_diff(rating(other)).into()
}
