//! A line of play: a run of attacks, each supposed won, and valued by the odds that it is.

use super::{
    appraisal::Appraiser,
    atlas::Atlas,
    position::{Position, SEATS},
};
use crate::conquest::{
    Area, Commander, Commanders, Effect, TerritoryId,
    bots::battle::{Arms, Forecast},
};

/// The units in an Ambush.
const AMBUSHERS: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Assault {
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub chance: f32,
    pub follow: Follow,
}

/// How many of the victors move in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    All,
    Half,
    /// No more than must. The commanders keep out of the battle if they can, so as to stay behind.
    Few,
}

#[derive(Clone)]
pub struct Line {
    pub position: Position,
    /// The value of `position`.
    pub standing: f32,
    /// The value to be expected from trying the line.
    pub value: f32,
    pub first: Option<Assault>,
    /// The two territories of the latest attack.
    pub front: Area,
    /// The first commander that the line needs hired, and where.
    pub hire: Option<(Commander, TerritoryId)>,
    /// For the pieces in each territory, where they set out from and the chance that they get this far.
    journeys: Vec<(TerritoryId, f32)>,
    /// How many Ambushes each seat is thought to have left, by terrain.
    ambushes: [[f32; 3]; SEATS],
}

/// What the rules allow in this turn, beyond the map.
pub struct Options {
    open: Area,
    drop_zones: Area,
    for_hire: Commanders,
    least_odds: f32,
}

impl Options {
    pub fn new(appraiser: &Appraiser) -> Options {
        let situation = appraiser.situation;
        Options {
            open: situation.map.territories().filter(|&id| situation.is_open(id)).collect(),
            drop_zones: situation.drop_zones().collect(),
            for_hire: situation.for_hire(),
            least_odds: if situation.has_last_word() { 0.01 } else { 0.25 },
        }
    }

    pub fn targets(&self, atlas: &Atlas, position: &Position, from: TerritoryId) -> Area {
        let by_pod = if atlas.moon.has(from) { self.drop_zones } else { Area::NOWHERE };
        ((atlas.reach(from, position.bases) | by_pod) & self.open) - position.held
    }
}

impl Line {
    pub fn begin(appraiser: &Appraiser, position: Position) -> Line {
        let table = appraiser.situation.table;
        let mut ambushes = [[0.0; 3]; SEATS];
        for seat in table.seats().filter(|&seat| !table.effects.contains(&Effect::Blackout { seat })) {
            let armed = |deck| f32::from(position.sides[seat.index()].alive.contains(deck));
            ambushes[seat.index()] = [Commander::Land, Commander::Naval, Commander::Space]
                .map(|deck| armed(deck) * table.players[seat].cards[deck] as f32 * appraiser.weights.ambush);
        }
        let standing = appraiser.value(&position);
        let journeys = table.map().territories().map(|id| (id, 1.0)).collect();
        Line { position, standing, value: standing, first: None, front: Area::NOWHERE, hire: None, journeys, ambushes }
    }

    /// Adds to `lines` each way of going on with one attack from a territory.
    pub fn extend(&self, appraiser: &Appraiser, options: &Options, from: TerritoryId, lines: &mut Vec<Line>) {
        for to in options.targets(&appraiser.atlas, &self.position, from).iter() {
            match appraiser
                .situation
                .map
                .crossing(from, to)
                .escort()
                .filter(|&needed| !self.position.own().alive.contains(needed))
            {
                None => self.attack(appraiser, options, from, to, lines),
                Some(needed) if options.for_hire.contains(needed) && self.position.can_hire() => {
                    self.hiring(appraiser, needed, from).attack(appraiser, options, from, to, lines);
                }
                Some(_) => {}
            }
        }
    }

    /// The commander is hired where the force set out, and so has come along.
    fn hiring(&self, appraiser: &Appraiser, commander: Commander, at: TerritoryId) -> Line {
        let position = self.position.with(|position| position.hire(at, commander));
        let standing = appraiser.value(&position);
        let hire = self.hire.or(Some((commander, self.journeys[at.index()].0)));
        Line {
            position,
            standing,
            value: self.value + standing - self.standing,
            hire,
            journeys: self.journeys.clone(),
            ..*self
        }
    }

    fn attack(
        &self,
        appraiser: &Appraiser,
        options: &Options,
        from: TerritoryId,
        to: TerritoryId,
        lines: &mut Vec<Line>,
    ) {
        let (position, map) = (&self.position, appraiser.situation.map);
        let (attackers, leaders) = (position.pieces(from) - 1.0, position.commanders(from));
        let (mut ambushes, mut defenders) = (self.ambushes, position.pieces(to));
        if let Some(holder) = position.holder(to).filter(|_| defenders > 0.0) {
            let left = &mut ambushes[holder.index()][map[to].terrain as usize];
            let sprung = *left / (1.0 + *left * *left).sqrt();
            defenders += AMBUSHERS * sprung;
            *left -= sprung;
        }
        let fight = |attackers, leaders| {
            Arms::against(leaders, map.crossing(from, to), position.commanders(to), position.bases.has(to))
                .forecast(attackers, defenders)
        };
        let forecast = fight(attackers, leaders);
        if attackers < 0.75 || forecast.chance < options.least_odds {
            return;
        }
        let defeat = self.defeat(appraiser, from, to, forecast);
        let (origin, likelihood) = self.journeys[from.index()];
        let units = position.pieces(from) - leaders.count().max(1) as f32;
        let least = if defenders > 0.0 { 3.0 } else { 1.0 };
        for follow in [Follow::All, Follow::Few, Follow::Half] {
            let led = follow != Follow::Few || units < least;
            let (force, forecast) =
                if led { (attackers, forecast) } else { (units, fight(units, Commanders::default())) };
            let victors = forecast.victors();
            let moving = match follow {
                Follow::All => victors,
                Follow::Few if victors >= least + 1.0 => least.max(if led { leaders.count() as f32 } else { 0.0 }),
                Follow::Half if victors >= 2.0 * least + 2.0 => victors / 2.0,
                Follow::Few | Follow::Half => continue,
            };
            let position = position.with(|next| {
                next.reduce(from, next.pieces(from) - force + victors);
                next.capture(to);
                next.march(from, to, moving.min(next.pieces(from) - 1.0), led);
                next.conquests += u32::from(defenders > 0.0);
                let cells = appraiser.situation.view.hand.sleeper_cells.iter().filter(|cell| cell.territory_id == to);
                cells.for_each(|cell| next.reinforce(to, cell.units as f32));
            });
            let (standing, chance) = (appraiser.value(&position), forecast.chance);
            let value = self.value + likelihood * (chance * (standing - self.standing) + (1.0 - chance) * defeat);
            let mut journeys = self.journeys.clone();
            journeys[from.index()].1 *= chance;
            journeys[to.index()] = (origin, likelihood * chance);
            let (first, front) =
                (self.first.or(Some(Assault { from, to, chance, follow })), Area::of(from) | Area::of(to));
            lines.push(Line { position, standing, value, first, front, hire: self.hire, journeys, ambushes });
        }
    }

    /// The change in value if the attack fails. An unlikely failure is only guessed at, to save work.
    fn defeat(&self, appraiser: &Appraiser, from: TerritoryId, to: TerritoryId, forecast: Forecast) -> f32 {
        if forecast.chance > 0.97 {
            return -appraiser.rates.piece * self.position.pieces(from);
        }
        let beaten = self.position.with(|position| {
            position.remove(from, position.pieces(from) - 1.0, position.commanders(from));
            position.reduce(to, forecast.holdouts());
        });
        let change = appraiser.value(&beaten) - self.standing;
        if change < 0.0 { appraiser.weights.regret * change } else { change }
    }

    /// Whether two lines have come, in whatever order, to the same place.
    pub fn transposes(&self, other: &Line) -> bool {
        self.position.held == other.position.held && (self.standing - other.standing).abs() < 0.01
    }
}
