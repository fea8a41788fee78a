use parlor_games::conquest::{Effect, Kind, Map, TerritoryId, Trap, View};

use crate::conquest::names::{region_name, territory_name};

/// A card that waits on a territory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: Kind,
    /// Whether it is on this player's map alone.
    pub secret: bool,
    pub sentence: String,
}

pub fn marks_on(View { table, hand, .. }: &View, id: TerritoryId) -> Vec<Mark> {
    let traps = hand.traps.iter().filter(|trap| trap.sites().has(id)).filter_map(|trap| {
        let kind = hand.card(trap.card_id).ok()?.face.kind();
        Some(Mark { kind, secret: true, sentence: t!("card-mark-trap", card = kind.wording()) })
    });
    let cells = hand.sleeper_cells.iter().filter(|cell| cell.territory_id == id).map(|cell| Mark {
        kind: Kind::SleeperCell,
        secret: true,
        sentence: t!("card-mark-cell", units = cell.units),
    });
    let effects = table.effects.iter().filter(|effect| effect.territory() == Some(id)).map(|&effect| Mark {
        kind: effect.kind(),
        secret: false,
        sentence: match effect {
            Effect::Salvage { energy, .. } => t!("card-mark-salvage", energy = energy),
            _ => t!("card-mark-drop-pods").to_owned(),
        },
    });
    traps.chain(cells).chain(effects).collect()
}

/// Where a trap is set.
pub fn guarded(trap: Trap, map: &Map) -> String {
    let sites = trap.sites();
    match (sites.iter().next(), sites.size()) {
        (None, _) => t!("card-sites-everywhere").to_owned(),
        (Some(only), 1) => t!("card-sites-one", place = territory_name(map, only)),
        (Some(first), count) if sites.iter().all(|id| map[id].region == map[first].region) => {
            t!("card-sites-region", count = count, region = region_name(map, map[first].region))
        }
        (Some(_), count) => t!("card-sites-many", count = count),
    }
}
