//! The numbers in hard's judgement, which the tuner sets. Values are in points at the end of the game.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    bidding::Auction,
    counting::{Prospect, Regard},
    insight::Insight,
    replies::Foresight,
};
use crate::conquest::{
    Commander, Rules, YEARS,
    bots::{Situation, opening::Taste},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    pub(super) opening: Taste,
    /// Year 1. Years 2 and 3 lie between this and `late`.
    early: Rates,
    /// Year 4.
    late: Rates,
    /// Year 5, when only those yet to play have a use for anything but points.
    last: Rates,
    /// How much of `Rates::commander` each is worth.
    pub(super) commanders: ByCommander,
    /// A card from each deck, in pieces, leaving Prestige aside.
    pub(super) decks: ByCommander,
    /// The chance that an opponent's unplayed card of a terrain's deck is an Ambush that is set.
    pub(super) ambush: f32,
    /// The part of a lost battle's cost that is paid before the attacker sees sense and stops.
    pub(super) regret: f32,
    /// How much of a threat is left when the commander it needs has still to be hired.
    pub(super) unhired: f32,
    /// How much of a threat is left when its owner has already played this year.
    pub(super) distant: f32,
    /// How many attackers a defender is a match for.
    pub(super) toughness: f32,
    /// The share of its energy to bid in year 1.
    pub(super) first_bid: f32,
    /// The same in years 2 to 4.
    pub(super) later_bid: f32,
    /// The same in year 5.
    #[serde(default)]
    pub(super) last_bid: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) expertise: Option<Expertise>,
}

/// What only the expert has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expertise {
    /// By year, what the judge's verdict is worth in that year's `Rates`.
    pub trust: [f32; YEARS as usize],
    regard: [Regard; 3],
    pub auction: Auction,
    /// In year 5, how much its own reckoning counts beside the verdict. The last two are parts of that.
    pub reckoning: f32,
    insight: Insight,
    foresight: Foresight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rates {
    pub territory: f32,
    /// Each point of a whole region's bonus.
    pub region: f32,
    /// The same for a region that is only partly held, times the cube of the part.
    pub foothold: f32,
    pub piece: f32,
    pub commander: f32,
    pub base: f32,
    /// Each of the first few, which buy this turn's cards.
    pub energy: f32,
    /// Each of the rest.
    pub savings: f32,
    /// How much of a territory's worth is lost when an opponent could take it.
    pub exposure: f32,
    /// The same for a region's bonus, at each way in.
    pub breach: f32,
    /// The same for the pieces, commanders and base that stand there.
    pub peril: f32,
    /// How much of an invader's strength carries on to the next territory.
    pub onward: f32,
    /// How much of an opponent's income turns up at any one border.
    pub reinforcement: f32,
    /// Against each spare piece with nothing to attack.
    pub idle: f32,
    /// For each piece in the largest stack.
    pub mass: f32,
    /// What the opponents' prospects count against one's own.
    pub rivalry: f32,
    /// The lead, in points, that makes an opponent e times as worth hurting.
    pub focus: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByCommander {
    diplomat: f32,
    land: f32,
    naval: f32,
    space: f32,
    nuclear: f32,
}

impl ByCommander {
    pub fn of(&self, commander: Commander) -> f32 {
        match commander {
            Commander::Diplomat => self.diplomat,
            Commander::Land => self.land,
            Commander::Naval => self.naval,
            Commander::Space => self.space,
            Commander::Nuclear => self.nuclear,
        }
    }
}

impl Weights {
    /// Those that hard plays with under the classic rules.
    pub fn tuned() -> &'static Weights {
        Weights::of_hard(Rules::Classic)
    }

    pub fn of_hard(rules: Rules) -> &'static Weights {
        &TUNED[rules as usize]
    }

    pub fn of_expert(rules: Rules) -> &'static Weights {
        &TUNED[2 + rules as usize]
    }

    pub(super) fn rates(&self, year: u8) -> Rates {
        if year == YEARS { self.last } else { self.early.blend(self.late, lateness(year)) }
    }

    pub(super) fn foresight(&self, year: u8) -> Option<Foresight> {
        Some(self.expertise.as_ref()?.foresight).filter(|_| year == YEARS)
    }

    pub(super) fn regard(&self, year: u8) -> Regard {
        let Some(Expertise { regard: [early, late, last], .. }) = self.expertise else { return Regard::PLAIN };
        if year == YEARS { last } else { early.blend(late, lateness(year)) }
    }

    /// Only the expert counts cards.
    pub(super) fn prospect(&self, situation: &Situation, deck: Commander) -> Prospect {
        match self.expertise {
            Some(_) => Prospect::counted(situation, deck),
            None => Prospect::on_average(situation.table.settings.rules, deck),
        }
    }

    pub(super) fn insight(&self, year: u8) -> Option<Insight> {
        Some(self.expertise.as_ref()?.insight).filter(|_| year == YEARS)
    }
}

static TUNED: LazyLock<[Weights; 4]> = LazyLock::new(|| {
    [
        include_str!("weights/hard-classic.json"),
        include_str!("weights/hard-standard.json"),
        include_str!("weights/expert-classic.json"),
        include_str!("weights/expert-standard.json"),
    ]
    .map(|text| serde_json::from_str(text).expect("the weights are valid"))
});

fn lateness(year: u8) -> f32 {
    f32::from(year.saturating_sub(1)) / f32::from(YEARS - 2)
}

/// Gives a struct of numbers the method `blend`, which lies the part `lateness` of the way to another.
macro_rules! blended {
    ($name:ident: $($field:ident),*) => {
        impl $name {
            pub(super) fn blend(self, late: $name, lateness: f32) -> $name {
                $name { $($field: self.$field * (1.0 - lateness) + late.$field * lateness),* }
            }
        }
    };
}
pub(super) use blended;

blended!(Rates: territory, region, foothold, piece, commander, base, energy, savings, exposure, breach, peril, onward,
    reinforcement, idle, mass, rivalry, focus);

impl Rates {
    /// For a player with no turn to come: only the score counts, and energy and pieces break ties.
    pub fn settled(self) -> Rates {
        Rates {
            territory: 1.0,
            region: 1.0,
            foothold: 0.0,
            piece: 0.01,
            commander: 0.0,
            base: 0.0,
            idle: 0.0,
            mass: 0.0,
            ..self
        }
    }
}
