use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Kind, Role,
    catalogue::{CLASSIC_ROWS, DESIGNS, Design},
};
use crate::conquest::{Commander, Map, Rules, Terrain, TerritoryId};

/// What is printed on a card: a row of the catalogue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "FaceFields", try_from = "FaceFields")]
pub struct Face(u8);

impl Face {
    /// Those of the classic rules.
    pub fn all() -> impl Iterator<Item = Face> + Clone {
        Face::under(Rules::Classic)
    }

    pub fn under(rules: Rules) -> impl Iterator<Item = Face> + Clone {
        Face::of_any_rules().filter(move |face| {
            face.deck() != Commander::Nuclear || (face.0 < CLASSIC_ROWS) == (rules == Rules::Classic)
        })
    }

    fn of_any_rules() -> impl Iterator<Item = Face> + Clone {
        (0..DESIGNS.len() as u8).map(Face)
    }

    /// Those of the classic rules.
    pub fn in_deck(deck: Commander) -> impl Iterator<Item = Face> + Clone {
        Face::all().filter(move |face| face.deck() == deck)
    }

    pub fn kind(self) -> Kind {
        self.design().kind
    }

    pub fn role(self) -> Role {
        self.kind().role()
    }

    pub fn deck(self) -> Commander {
        self.design().deck
    }

    pub fn terrain(self) -> Option<Terrain> {
        self.design().terrain
    }

    pub fn acts_on(self, terrain: Terrain) -> bool {
        self.terrain().is_none_or(|own| own == terrain)
    }

    #[deprecated = "answers only for the World: use `acts_on`"]
    pub fn covers(self, id: TerritoryId) -> bool {
        self.acts_on(Map::world()[id].terrain)
    }

    pub fn copies(self) -> u32 {
        self.design().copies
    }

    pub fn cost(self) -> u32 {
        self.design().cost
    }

    /// The figure in its sentence: units, energy, points, territories or a die.
    pub fn amount(self) -> u32 {
        self.design().amount
    }

    pub fn sentence(self) -> String {
        self.design().sentence()
    }

    fn design(self) -> &'static Design {
        &DESIGNS[usize::from(self.0)]
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({} deck, {:?})", self.kind(), self.deck(), self.terrain())
    }
}

#[derive(Serialize, Deserialize)]
struct FaceFields {
    card: Kind,
    deck: Commander,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<Terrain>,
    cost: u32,
}

impl From<Face> for FaceFields {
    fn from(face: Face) -> FaceFields {
        FaceFields { card: face.kind(), deck: face.deck(), terrain: face.terrain(), cost: face.cost() }
    }
}

impl TryFrom<FaceFields> for Face {
    type Error = &'static str;

    fn try_from(FaceFields { card, deck, terrain, cost }: FaceFields) -> Result<Face, Self::Error> {
        let alike =
            Face::of_any_rules().filter(|face| (face.deck(), face.kind(), face.terrain()) == (deck, card, terrain));
        alike.min_by_key(|face| face.cost() != cost).ok_or("no such card")
    }
}
