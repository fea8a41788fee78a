//! The expert's look ahead in the last year: a quick sketch of the others' replies to a position, under each of a few deals of what it
//! cannot see. A stack spreads over whatever pays best for the pieces that it costs, until it is spent.

use serde::{Deserialize, Serialize};

use super::{
    appraisal::soft_maximum,
    atlas::{Atlas, ByIndex, Index},
    dealing::Deal,
    position::{NOBODY, Position, Post, SEATS},
};
use crate::conquest::Commanders;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foresight {
    /// What the look ahead counts for, and what the position as it stands does.
    pub weight: f32,
    pub present: f32,
    /// In territories, once the others have replied: a point of bonus, and a piece.
    bonus: f32,
    piece: f32,

    /// As in `Rates`.
    rivalry: f32,
    focus: f32,
    /// The attackers who die for each defender.
    toll: f32,
    /// The units that an opponent's cards add to their income.
    musters: f32,
    /// The least that an opponent wants for a piece, unless their turn is the game's last.
    price: f32,
    /// What they see in the harm that they do, in a piece killed, and in a step towards a region.
    spite: f32,
    bloodlust: f32,
    ambition: f32,
    /// How far their tastes stray from that.
    pub whim: f32,
}

/// What stays the same through all of one move's sketches.
pub struct Outlook {
    pub foresight: Foresight,

    /// By seat, its side, and what its points weigh for that. Whoever is out weighs nothing.
    pub sides: [(usize, f32); SEATS],
    pub deals: Vec<Deal>,
}

struct Sketch<'a> {
    outlook: &'a Outlook,
    atlas: &'a Atlas,
    deal: &'a Deal,
    posts: Vec<Post>,
    shares: Vec<[u8; SEATS]>,
    /// By holder.
    worths: [f32; SEATS + 1],
    /// By holder, what a piece is still worth.
    pieces: [f32; SEATS + 1],
}

impl Outlook {
    /// The bot's lead over its rivals after their replies, on average.
    pub fn lead(&self, atlas: &Atlas, position: &Position, bonuses: &[f32; SEATS]) -> f32 {
        let Foresight { bonus, piece, rivalry, focus, .. } = self.foresight;
        let lead = |deal: &Deal| {
            let (posts, shares) = (position.posts.clone(), position.shares.clone());
            let mut sketch = Sketch { outlook: self, atlas, deal, posts, shares, worths: [0.0; _], pieces: [0.0; _] };
            for (seat, side) in position.sides.iter().enumerate() {
                sketch.pieces[seat] = if deal.order.contains(&(seat as u8)) { piece } else { 0.0 };
                sketch.worths[seat] = f32::from(side.territories)
                    + bonus * bonuses[seat]
                    + sketch.pieces[seat] * side.pieces
                    + sketch.worth_of(seat, side.alive);
            }
            for (place, &seat) in deal.order.iter().enumerate() {
                sketch.reply(seat, place + 1 == deal.order.len());
            }
            let (mut sides, own) = (sketch.sides(), self.sides[usize::from(position.seat)].0);
            std::mem::replace(&mut sides[own], f32::NEG_INFINITY) - rivalry * soft_maximum(&sides, focus)
        };
        self.deals.iter().map(lead).sum::<f32>() / self.deals.len() as f32
    }
}

impl Sketch<'_> {
    fn worth_of(&self, seat: usize, commanders: Commanders) -> f32 {
        if commanders.is_empty() {
            return 0.0;
        }
        commanders.iter().map(|one| self.deal.prestige[seat][one as usize]).sum()
    }

    fn sides(&self) -> [f32; SEATS] {
        let mut sides = [f32::NEG_INFINITY; SEATS];
        for (&(side, part), worth) in self.outlook.sides.iter().zip(self.worths).filter(|&(&(_, part), _)| part > 0.0) {
            sides[side] = sides[side].max(0.0) + part * worth;
        }
        sides
    }

    /// By holder, what a seat sees in each point that it takes from them. Its own side's land is closed.
    fn grudges(&self, seat: usize) -> [Option<f32>; SEATS + 1] {
        let (Outlook { foresight, sides: seats, .. }, mut sides) = (self.outlook, self.sides());
        sides[seats[seat].0] = f32::NEG_INFINITY;
        let top = sides.iter().copied().fold(0.0, f32::max);
        let nearness = sides.map(|worth| (1.0 + (top - worth) / foresight.focus).powi(-2));
        let total: f32 = nearness.iter().sum();
        std::array::from_fn(|holder| match seats.get(holder) {
            None => Some(0.0),
            Some(&(side, _)) => {
                (side != seats[seat].0).then(|| foresight.spite * nearness[side] / total.max(f32::EPSILON))
            }
        })
    }

    fn reply(&mut self, seat: u8, is_last_turn: bool) {
        let (own, foresight) = (usize::from(seat), &self.outlook.foresight);
        let grudges = self.grudges(own);
        let (mut stacks, mut territories) = (Vec::with_capacity(8), 0);
        for (index, post) in self.posts.iter().enumerate().filter(|(_, post)| post.holder == seat) {
            territories += 1;
            let is_open = |to: Index| grudges[usize::from(self.posts[usize::from(to)].holder)].is_some();
            if (post.pieces > 2.5 || stacks.is_empty())
                && self.atlas.targets(index as Index, post.has_base).any(is_open)
            {
                stacks.push((post.pieces * self.deal.whims[index ^ own], index));
            }
        }
        stacks.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        let regions = self.atlas.regions.iter().zip(&self.shares);
        let bonuses: f32 = regions
            .map(|(region, shares)| if f32::from(shares[own]) == region.size { region.bonus } else { 0.0 })
            .sum();
        let fresh = (territories as f32 / 3.0).max(3.0) + bonuses + foresight.musters;
        if let Some(&(_, largest)) = stacks.first() {
            self.posts[largest].pieces += fresh;
            self.worths[own] += self.pieces[own] * fresh;
        }
        for (_, from) in stacks {
            self.spread(from, &grudges, if is_last_turn { 0.0 } else { foresight.price });
        }
        let pieces: f32 = self.posts.iter().map(|post| if post.holder == seat { post.pieces } else { 0.0 }).sum();
        self.worths[own] -= std::mem::take(&mut self.pieces[own]) * pieces;
    }

    fn spread(&mut self, from: usize, grudges: &[Option<f32>; SEATS + 1], price: f32) {
        let (stack, foresight) = (self.posts[from], self.outlook.foresight);
        let (own, mut force, mut at) = (usize::from(stack.holder), stack.pieces - 1.0, from);
        let toll = foresight.toll / Post { pieces: 2.0, ..stack }.strength(1.0, 0.0);
        let (mut offers, mut is_offered): (Vec<(f32, f32, Index)>, ByIndex<bool>) =
            (Vec::with_capacity(32), [false; _]);
        while force >= 1.0 {
            for to in self.atlas.targets(at as Index, self.posts[at].has_base) {
                let post = self.posts[usize::from(to)];
                let Some(grudge) = grudges[usize::from(post.holder)] else { continue };
                if !std::mem::replace(&mut is_offered[usize::from(to)], true) {
                    let cost = 1.0 + (toll * post.defence() - 0.3).max(0.0);
                    let (region, shares) =
                        (&self.atlas.regions[usize::from(post.region)], &self.shares[usize::from(post.region)]);
                    let progress = (f32::from(shares[own]) + 1.0) / region.size;
                    let harm = self.loss_at(post)
                        + (foresight.bloodlust - 1.0) * self.pieces[usize::from(post.holder)] * post.pieces;
                    let gain = 1.0 + foresight.ambition * region.bonus * progress * progress * progress + grudge * harm;
                    offers.push((gain / cost * self.deal.whims[usize::from(to) ^ own], cost, to));
                }
            }
            let (mut best, mut most) = (None, price);
            for (place, &(appeal, cost, _)) in offers.iter().enumerate() {
                if appeal > most && cost <= force {
                    (best, most) = (Some(place), appeal);
                }
            }
            let Some(place) = best else { break };
            let (_, cost, to) = offers.swap_remove(place);
            (force, at) = (force - cost, usize::from(to));
            self.take(at, stack.holder, cost - 1.0);
        }
        self.posts[from].pieces = 1.0;
        self.posts[at].pieces += force;
    }

    /// What its holder loses with a territory.
    fn loss_at(&self, post: Post) -> f32 {
        if post.holder == NOBODY {
            return 0.0;
        }
        let (holder, region) = (usize::from(post.holder), &self.atlas.regions[usize::from(post.region)]);
        let is_whole = f32::from(self.shares[usize::from(post.region)][holder]) == region.size;
        1.0 + f32::from(is_whole) * self.outlook.foresight.bonus * region.bonus
            + self.pieces[holder] * post.pieces
            + self.worth_of(holder, post.commanders)
    }

    fn take(&mut self, at: usize, seat: u8, losses: f32) {
        let (post, own) = (self.posts[at], usize::from(seat));
        self.worths[usize::from(post.holder)] -= self.loss_at(post);
        let (region, shares) =
            (&self.atlas.regions[usize::from(post.region)], &mut self.shares[usize::from(post.region)]);
        if let Some(share) = shares.get_mut(usize::from(post.holder)) {
            *share -= 1;
        }
        shares[own] += 1;
        let bonus = if f32::from(shares[own]) == region.size { region.bonus } else { 0.0 };
        self.worths[own] += 1.0 + self.outlook.foresight.bonus * bonus - self.pieces[own] * losses;
        self.posts[at] = Post { pieces: 1.0, commanders: Commanders::default(), holder: seat, ..post };
    }
}
