//! Measures each player's prospects on a board: what they hold, what they could take, and what they could lose.

use std::array;

use super::super::{
    atlas::{Atlas, Index, larger},
    counting::Prospect,
    position::{NOBODY, Position, SEATS},
};
use crate::{
    Seat,
    conquest::{Commander, MAX_PURCHASE, Phase, Rules, Terrain, YEARS, bots::Situation},
};

pub const MEASURES: usize = 56;
pub type Measures = [f32; MEASURES];
/// By seat and deck, the points of Prestige in hand.
pub type Prestige = [[f32; 5]; SEATS];

/// A figure for each seat, so that all of them are worked out at once.
type BySeat = [f32; SEATS];

/// The part of an income that is expected at any one border.
const MUSTERED: f32 = 0.8;
/// The territories for each player in the games that the judge learned from.
const USUAL_SHARE: f32 = 16.0;

/// What stays the same through one move.
pub struct Survey {
    /// Those who are still in.
    pub seats: Vec<usize>,
    /// Which of the rules and the years this is.
    pub period: usize,
    prestige: Prestige,
    /// By holder, 1 for each seat that may attack it in this year, and the same for the rest of the game.
    soon: [BySeat; SEATS + 1],
    ever: [BySeat; SEATS + 1],
    head_starts: BySeat,
    /// Brings counts to the size that they would have among four players on the World.
    scale: f32,
    fixed: [[f32; 16]; SEATS],
    energies: BySeat,
    /// What the bot has yet to spend on cards in this turn.
    earmarked: u32,
    counted: [Option<f32>; SEATS],
}

/// One player's sums over the territories and regions.
#[derive(Clone, Copy, Default)]
struct Tally {
    bonuses: f32,
    footholds: f32,
    by_terrain: [f32; 3],
    fronts: f32,
    spare: f32,
    spread: f32,
    largest: f32,
    openings: f32,
    /// Each pair is for this year, and for the rest of the game.
    falls: [f32; 2],
    deaths: [f32; 2],
    breaches: [f32; 2],
    next_door_breaches: f32,
    commanders_at_risk: f32,
    prestige_at_risk: f32,
    bases_at_risk: f32,
}

impl Survey {
    /// The others' Prestige is estimated from the backs of their cards.
    pub fn of(situation: &Situation) -> Survey {
        let mut prestige = [[0.0; 5]; SEATS];
        for deck in Commander::ALL {
            let each = Prospect::counted(situation, deck).held;
            for seat in situation.table.seats() {
                prestige[seat.index()][deck as usize] = each * situation.table.players[seat].cards[deck] as f32;
            }
        }
        prestige[situation.seat.index()] = Prospect::in_hand(&situation.view.hand);
        Survey::knowing(situation, prestige)
    }

    pub fn knowing(situation: &Situation, prestige: Prestige) -> Survey {
        let table = situation.table;
        let is_in = |seat: usize| seat < table.players.len() && !table.is_out(Seat::at(seat));
        let foes = |is_able: &dyn Fn(Seat) -> bool| {
            array::from_fn(|holder| {
                array::from_fn(|seat| {
                    let is_ally =
                        is_in(holder) && is_in(seat) && table.are_on_one_side(Seat::at(holder), Seat::at(seat));
                    f32::from(is_in(seat) && !is_ally && is_able(Seat::at(seat)))
                })
            })
        };
        let to_come: Vec<_> =
            table.turn_order.iter().filter(|&&seat| is_in(seat.index()) && table.is_yet_to_play(seat)).collect();
        let is_standard = table.settings.rules == Rules::Standard;

        let fixed = |seat: Seat| {
            let (player, year) = (&table.players[seat], |year| f32::from(table.year == year));
            let place = to_come.iter().position(|&&other| other == seat);
            [
                year(1),
                year(2),
                year(3),
                year(4),
                year(YEARS),
                f32::from(is_standard),
                f32::from(table.turn().is_some_and(|turn| turn.seat == seat)),
                f32::from(place.is_some()),
                f32::from(place == Some(0)),
                f32::from(place.is_some_and(|place| place + 1 == to_come.len())),
                to_come.len().min(3) as f32 / 3.0,
                f32::from(table.counts_by_turn() && place.is_none()),
                player.traps.min(6) as f32 / 3.0,
                player.cards.total().min(15) as f32 / 6.0,
                place.map_or(0.0, |place| place as f32 / to_come.len() as f32),
                f32::from(place.is_some()) * table.head_start_of(seat).min(6) as f32 / 4.0,
            ]
        };
        let open = table.board.holdings().filter(|(_, holding)| !holding.nuked).count();
        Survey {
            seats: table.survivors().map(Seat::index).collect(),
            period: usize::from(is_standard) * usize::from(YEARS) + usize::from(table.year.clamp(1, YEARS) - 1),
            prestige,
            soon: foes(&|seat| table.is_yet_to_play(seat)),
            ever: foes(&|seat| situation.plays_on(seat)),
            head_starts: array::from_fn(|seat| match to_come.contains(&&Seat::at(seat)) {
                true => table.head_start_of(Seat::at(seat)) as f32,
                false => 0.0,
            }),
            scale: USUAL_SHARE * table.players.len() as f32 / open as f32,
            fixed: array::from_fn(|seat| if is_in(seat) { fixed(Seat::at(seat)) } else { [0.0; _] }),
            energies: array::from_fn(|seat| if is_in(seat) { table.players[seat].energy as f32 } else { 0.0 }),
            earmarked: if table.turn().is_some_and(|turn| turn.phase < Phase::BuyCards) { MAX_PURCHASE } else { 0 },
            counted: array::from_fn(|seat| table.counted(Seat::at(seat)).map(|points| points as f32)),
        }
    }

    /// For each of `seats`, in that order.
    pub fn measure(&self, atlas: &Atlas, position: &Position) -> Vec<Measures> {
        let mut tallies = [Tally::default(); SEATS + 1];
        for (region, shares) in atlas.regions.iter().zip(&position.shares) {
            for &seat in &self.seats {
                let part = f32::from(shares[seat]) / region.size;
                tallies[seat].bonuses += if part == 1.0 { region.bonus } else { 0.0 };
                tallies[seat].footholds += if part == 1.0 { 0.0 } else { region.bonus * part * part * part };
            }
        }
        let incomes: BySeat =
            array::from_fn(|seat| f32::from((position.sides[seat].territories / 3).max(3)) + tallies[seat].bonuses);
        let fresh = array::from_fn(|seat| MUSTERED * (incomes[seat] + self.head_starts[seat]));
        let (next_door, arriving) = forces(atlas, position, fresh);

        // By holder, how much of their land each seat could take.
        let mut prey = [[0.0; SEATS]; SEATS + 1];
        let (mut completions, mut breakable) = ([0.0; SEATS], [0.0; SEATS]);
        for (region, shares) in atlas.regions.iter().zip(&position.shares) {
            let (mut breach, mut next_door_breach, mut entry, mut resistance) =
                ([0.0; SEATS], 0.0, [0.0; SEATS], [0.0; SEATS]);
            for &index in &region.territories {
                let (at, post) = (usize::from(index), position.post(index));
                let (holder, defence) = (usize::from(post.holder), post.defence());
                let chances = times(odds(arriving[at], [defence + 0.5; SEATS]), self.ever[holder]);
                prey[holder] = zip(prey[holder], chances, |sum, chance| sum + chance);
                breach = zip(breach, chances, larger);
                entry = zip(entry, times(arriving[at], self.ever[holder]), larger);
                resistance = zip(resistance, self.ever[holder], |sum, is_foe| sum + is_foe * (1.0 + 0.8 * defence));
                if post.holder == NOBODY {
                    continue;
                }
                let risks = [most(times(chances, self.soon[holder])), most(chances)];
                let (tally, adjacent) = (&mut tallies[holder], most(times(next_door[at], self.ever[holder])));
                next_door_breach = larger(next_door_breach, adjacent / (adjacent + 2.0 * defence + 1.0));
                tally.by_terrain[region.terrain as usize] += 1.0;
                for (period, risk) in risks.into_iter().enumerate() {
                    tally.falls[period] += risk;
                    tally.deaths[period] += risk * post.pieces;
                }
                tally.bases_at_risk += risks[1] * f32::from(post.has_base);
                if !post.commanders.is_empty() {
                    for commander in post.commanders.iter() {
                        tally.commanders_at_risk += risks[1];
                        tally.prestige_at_risk += risks[1] * self.prestige[holder][commander as usize];
                    }
                }
                tally.fronts += f32::from(adjacent > 0.0);
                if post.pieces > 1.0 {
                    tally.add_stack(atlas, position, index);
                }
            }
            let ruler = self.seats.iter().find(|&&seat| f32::from(shares[seat]) == region.size);
            if let Some(&ruler) = ruler {
                tallies[ruler].breaches[0] += region.bonus * most(times(breach, self.soon[ruler]));
                tallies[ruler].breaches[1] += region.bonus * most(breach);
                tallies[ruler].next_door_breaches += region.bonus * next_door_breach;
                breakable = zip(breakable, breach, |sum, chance| sum + region.bonus * chance);
            }
            let completion = odds(entry, resistance.map(|cost| cost + 0.5));
            completions = zip(completions, completion, |sum, chance| sum + region.bonus * chance);
        }

        let reach = prey.iter().fold([0.0; SEATS], |sum, &some| zip(sum, some, |one, other| one + other));
        let pressure: BySeat = array::from_fn(|seat| (tallies[seat].spare + fresh[seat]) / (reach[seat] + 1.0));
        let prestige =
            |seat: usize| position.sides[seat].alive.iter().map(|one| self.prestige[seat][one as usize]).sum::<f32>();
        let points = |seat: usize| {
            self.counted[seat].unwrap_or(f32::from(position.sides[seat].territories) + tallies[seat].bonuses)
        };
        let mut energies = self.energies;
        energies[usize::from(position.seat)] = position.energy.saturating_sub(self.earmarked) as f32;
        let measures = |&seat: &usize| {
            let richer_by = energies[seat] - most(times(energies, self.ever[seat]));
            let (side, tally) = (&position.sides[seat], &tallies[seat]);
            let expected = |foes: BySeat| times(times(prey[seat], pressure), foes).iter().sum::<f32>();
            let best_other =
                self.seats.iter().filter(|&&other| other != seat).map(|&other| points(other)).fold(0.0, larger);
            let counts = [
                f32::from(side.territories) / 12.0,
                tally.bonuses / 6.0,
                tally.footholds / 3.0,
                side.pieces / 20.0,
                incomes[seat] / 10.0,
                points(seat) / 20.0,
                (points(seat) - best_other) / 20.0,
                tally.by_terrain[Terrain::Sea as usize] / 4.0,
                tally.by_terrain[Terrain::Moon as usize] / 4.0,
                tally.fronts / 8.0,
                tally.spare / 15.0,
                tally.spread / 6.0,
                tally.falls[0] / 8.0,
                tally.falls[1] / 8.0,
                tally.deaths[0] / 12.0,
                tally.deaths[1] / 12.0,
                tally.breaches[0] / 4.0,
                tally.breaches[1] / 4.0,
                tally.next_door_breaches / 3.0,
                expected(self.soon[seat]) / 12.0,
                expected(self.ever[seat]) / 12.0,
                tally.openings / 6.0,
            ];
            let others = [
                reach[seat] / 20.0,
                prey[usize::from(NOBODY)][seat] / 8.0,
                completions[seat] / 10.0,
                breakable[seat] / 8.0,
                tally.largest / 10.0,
                f32::from(side.bases) / 2.0,
                tally.bases_at_risk,
                tally.commanders_at_risk / 2.0,
                prestige(seat) / 5.0,
                tally.prestige_at_risk / 4.0,
                f32::from(side.territories <= 3),
                energies[seat].min(20.0) / 6.0,
                richer_by / (3.0 + richer_by.abs()),
            ];
            let alive = Commander::ALL.map(|one| f32::from(side.alive.contains(one)));
            let mut all = [0.0; MEASURES];
            let (first, rest) = all.split_at_mut(counts.len());
            let (second, rest) = rest.split_at_mut(others.len());
            let (third, fourth) = rest.split_at_mut(alive.len());
            first.copy_from_slice(&counts.map(|count| count * self.scale));
            second.copy_from_slice(&others);
            third.copy_from_slice(&alive);
            fourth.copy_from_slice(&self.fixed[seat]);
            all
        };
        self.seats.iter().map(measures).collect()
    }
}

impl Tally {
    fn add_stack(&mut self, atlas: &Atlas, position: &Position, index: Index) {
        let post = position.post(index);
        let targets = atlas.targets(index, post.has_base).map(|to| position.post(to));
        let lightness: f32 =
            targets.filter(|other| other.holder != post.holder).map(|other| 1.0 / (1.0 + other.pieces)).sum();
        if lightness > 0.0 {
            let spare = post.pieces - 1.0;
            self.spare += spare;
            self.spread += spare.sqrt();
            self.largest = larger(self.largest, spare);
            self.openings += (spare * lightness).sqrt();
        }
    }
}

/// For each territory, each seat's strongest force next door, and the strongest that could fight its way there.
fn forces(atlas: &Atlas, position: &Position, fresh: BySeat) -> (Vec<BySeat>, Vec<BySeat>) {
    let (mut stacks, mut launched) = (vec![[0.0; SEATS]; position.posts.len()], [0.0; SEATS]);
    for (post, stack) in position.posts.iter().zip(&mut stacks).filter(|(post, _)| post.holder != NOBODY) {
        let holder = usize::from(post.holder);
        stack[holder] = post.strength(1.0, fresh[holder]);
        if post.has_base {
            launched[holder] = larger(launched[holder], stack[holder]);
        }
    }
    let strongest = |at: usize, forces: &[BySeat], least: BySeat| {
        atlas.grounds[at].borders.iter().fold(least, |most, &from| zip(most, forces[usize::from(from)], larger))
    };
    let mut next_door: Vec<_> = (0..stacks.len()).map(|at| strongest(at, &stacks, [0.0; SEATS])).collect();
    for &site in &atlas.landings {
        next_door[usize::from(site)] = zip(next_door[usize::from(site)], launched, larger);
    }
    let (mut arriving, mut leaving) = (next_door.clone(), stacks.clone());
    for at in (0..stacks.len()).chain((0..stacks.len()).rev()).chain(0..stacks.len()) {
        let post = position.posts[at];
        arriving[at] = strongest(at, &leaving, arriving[at]);
        let toll = 1.0 + 0.8 * post.defence();
        // Nobody fights their way through their own land.
        leaving[at] = zip(arriving[at], stacks[at], |force, own| if own > 0.0 { own } else { force - toll });
    }
    (next_door, arriving)
}

fn odds(attacks: BySeat, defences: BySeat) -> BySeat {
    zip(attacks, defences, |attack, defence| attack * attack / (attack * attack + 4.0 * defence * defence))
}

fn zip(one: BySeat, other: BySeat, join: impl Fn(f32, f32) -> f32) -> BySeat {
    array::from_fn(|seat| join(one[seat], other[seat]))
}

fn times(one: BySeat, other: BySeat) -> BySeat {
    zip(one, other, |one, other| one * other)
}

fn most(figures: BySeat) -> f32 {
    let [a, b, c, d]: [f32; 4] = array::from_fn(|seat| larger(figures[seat], figures[seat + 4]));
    larger(larger(a, b), larger(c, d))
}
