//! The strongest force that could arrive at each of the bot's territories before it plays again.

use super::{
    atlas::{Atlas, ByIndex, Index, larger},
    position::{NOBODY, Position, Post, SEATS},
};
use crate::conquest::Terrain;

/// How an opponent's stacks count. For one with no turn to come, and for all who are no opponents, the default.
#[derive(Clone, Copy, Default)]
pub struct Menace {
    /// The units that they may add to any one stack.
    pub fresh: f32,
    pub urgency: f32,
    /// How ready they are to attack on each terrain.
    pub readiness: [f32; 3],
}

/// By a post's holder.
pub type Menaces = [Menace; SEATS + 1];

pub struct Threats {
    arriving: ByIndex<f32>,
}

impl Threats {
    pub const NONE: Threats = Threats { arriving: [0.0; _] };

    /// Each force is followed on, with the part `onward` of what is left, through the territories that it could take.
    pub fn gather(&mut self, atlas: &Atlas, position: &Position, menaces: &Menaces, onward: f32) {
        // For each terrain, what each opponent's stack could bring onto it.
        let mut sent: [ByIndex<f32>; 3] = [[0.0; _]; _];
        let (mut passable, mut count, mut launched): (ByIndex<Index>, usize, f32) = ([0; _], 0, 0.0);
        for ((post, ground), index) in position.posts.iter().zip(&atlas.grounds).zip(0..=Index::MAX) {
            let Menace { fresh, urgency, readiness } = &menaces[usize::from(post.holder)];
            let (force, at) = (post.strength(*urgency, *fresh), usize::from(index));
            sent[Terrain::Land as usize][at] = force * readiness[ground.terrain as usize];
            sent[Terrain::Sea as usize][at] = force * readiness[Terrain::Sea as usize];
            sent[Terrain::Moon as usize][at] = force * readiness[Terrain::Moon as usize];
            launched = if post.has_base { larger(launched, sent[Terrain::Moon as usize][at]) } else { launched };
            // An invader may cross the bot's own ground, and nobody's.
            passable[count % passable.len()] = index;
            count += usize::from((post.holder == position.seat) | (post.holder == NOBODY));
        }
        let passable = &passable[..count];
        atlas.landings.iter().for_each(|&site| self.arriving[usize::from(site)] = launched);

        // What a force must exceed to be news somewhere. Nothing is news where it cannot pass.
        let (mut known, onward): (ByIndex<f32>, _) = ([f32::INFINITY; _], onward.min(1.0));
        let survivors = |at: usize, force: f32| (force - 1.0 - 0.8 * position.posts[at].defence()) * onward;
        let mut marching = Vec::with_capacity(4 * count);
        for at in passable.iter().map(|&index| usize::from(index)) {
            let ground = &atlas.grounds[at];
            known[at] = larger(ground.strongest_next_door(&sent[ground.terrain as usize]), self.arriving[at]);
            let left = survivors(at, known[at]);
            if left > 0.5 {
                marching.push((at, left));
            }
        }
        let mut next = 0;
        while let Some(&(from, force)) = marching.get(next) {
            next += 1;
            for at in atlas.grounds[from].borders.iter().map(|&index| usize::from(index)) {
                if force > known[at] {
                    known[at] = force;
                    let left = survivors(at, force);
                    if left > 0.5 {
                        marching.push((at, left));
                    }
                }
            }
        }
        passable.iter().for_each(|&index| self.arriving[usize::from(index)] = known[usize::from(index)]);
    }

    /// Roughly the chance that the territory falls if the strongest force comes for it.
    pub fn risk(&self, index: Index, post: Post, toughness: f32) -> f32 {
        odds_of(self.arriving[usize::from(index)], post, toughness)
    }
}

pub fn odds_of(attack: f32, post: Post, toughness: f32) -> f32 {
    if attack <= 0.0 {
        return 0.0;
    }
    let ratio = toughness * post.defence() / attack;
    1.0 / (1.0 + ratio * ratio * ratio)
}
