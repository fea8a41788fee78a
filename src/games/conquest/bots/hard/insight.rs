//! What the expert weighs in a position of the last year, and hard does not.

use serde::{Deserialize, Serialize};

use super::{
    appraisal::Appraiser,
    atlas::Index,
    position::{NOBODY, Position, SEATS},
    threats::{Menaces, odds_of},
    weights::Rates,
};
use crate::conquest::{Terrain, bots::Situation};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    /// An opponent's territory, against one of the bot's own.
    their_land: f32,
    their_regions: f32,
    their_footholds: f32,
    their_pieces: f32,
    /// How much of an opponent's bonus is lost when a third player could break it.
    fragility: f32,

    /// For the root of each front's spare pieces, times how lightly the ground next to it is held.
    openings: f32,
    /// Against each territory on a front.
    frontage: f32,
    /// For each territory at sea, and on the Moon.
    seas: f32,
    craters: f32,
    /// For each unit of income from territories, which comes in steps.
    income: f32,
    /// Multiplies `Weights::toughness`.
    pub nerve: f32,
    /// How fast losses level off when many territories are at risk, since no stack can take them all.
    attrition: f32,
    /// How much more the opponents' prospects count for each point that the leader is clear of the bot.
    envy: f32,
}

impl Insight {
    pub fn of_rivals(self, rates: Rates) -> Rates {
        Rates {
            territory: self.their_land * rates.territory,
            region: self.their_regions * rates.region,
            foothold: self.their_footholds * rates.foothold,
            piece: self.their_pieces * rates.piece,
            ..rates
        }
    }

    /// What the wish to hurt the leader is multiplied by.
    pub fn alarm(self, situation: &Situation) -> f32 {
        let points = |seat| situation.table.side_score(seat) as f32;
        let lead = situation.table.opponents(situation.seat).map(points).fold(0.0, f32::max) - points(situation.seat);
        1.0 + self.envy * lead.max(0.0)
    }

    /// The part of the feared losses that will not come about, when so many territories seem likely to fall.
    pub fn spared(self, falls: f32) -> f32 {
        1.0 - 1.0 / (1.0 + self.attrition * falls)
    }

    /// Also lowers the bonuses of the opponents whose regions lie open.
    pub fn value(
        self,
        appraiser: &Appraiser,
        position: &Position,
        menaces: &Menaces,
        bonuses: &mut [f32; SEATS],
    ) -> f32 {
        let atlas = &appraiser.atlas;
        for (region, shares) in atlas.regions.iter().zip(&position.shares) {
            let Some(&first) = region.territories.first() else { continue };
            let ruler = position.post(first).holder;
            if ruler != NOBODY
                && !appraiser.is_friend[usize::from(ruler)]
                && f32::from(shares[usize::from(ruler)]) == region.size
            {
                let risk = region.territories.iter().map(|&index| self.breach(appraiser, position, menaces, index));
                bonuses[usize::from(ruler)] -= region.bonus * risk.fold(0.0, f32::max).min(1.0);
            }
        }
        let mut total = self.income * f32::from((position.own().territories / 3).max(3));
        for (index, (post, ground)) in position.posts.iter().zip(&atlas.grounds).enumerate() {
            if post.holder != position.seat {
                continue;
            }
            let next_door = atlas.targets(index as Index, post.has_base).map(|to| position.post(to));
            let foreign = next_door.filter(|other| !appraiser.is_friend[usize::from(other.holder)]);
            let lightness: f32 = foreign.map(|other| 1.0 / (1.0 + other.pieces)).sum();
            if lightness > 0.0 {
                total += self.openings * ((post.pieces - 1.0).max(0.0) * lightness).sqrt() - self.frontage;
            }
            total += match ground.terrain {
                Terrain::Land => 0.0,
                Terrain::Sea => self.seas,
                Terrain::Moon => self.craters,
            };
        }
        total
    }

    /// How much of an opponent's bonus is in danger at one of its territories.
    fn breach(self, appraiser: &Appraiser, position: &Position, menaces: &Menaces, index: Index) -> f32 {
        let target = position.post(index);
        let next_door = appraiser.atlas.targets(index, false).map(|from| position.post(from));
        let strengths = next_door.filter(|post| post.holder != target.holder).map(|post| {
            let menace = &menaces[usize::from(post.holder)];
            post.strength(menace.urgency, menace.fresh)
        });
        self.fragility * odds_of(strengths.fold(0.0, f32::max), target, 1.0)
    }
}
