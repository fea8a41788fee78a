use parlor_games::conquest::{Area, Effect, Kind, Map, TerritoryId, Trap, View};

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
        Some(Mark { kind, secret: true, sentence: format!("Your {kind} is set here.") })
    });
    let cells = hand.sleeper_cells.iter().filter(|cell| cell.territory_id == id).map(|cell| Mark {
        kind: Kind::SleeperCell,
        secret: true,
        sentence: format!("Your Sleeper Cell of {} waits here.", cell.units),
    });
    let effects = table.effects.iter().filter(|effect| effect.territory() == Some(id)).map(|&effect| Mark {
        kind: effect.kind(),
        secret: false,
        sentence: match effect {
            Effect::Salvage { energy, .. } => format!("Salvage worth {energy} energy lies here this turn."),
            _ => "Open to attack from the Moon this turn.".to_owned(),
        },
    });
    traps.chain(cells).chain(effects).collect()
}

/// What follows "set".
pub fn guarded(trap: Trap, map: &Map) -> String {
    sites_in_words(trap.sites(), map)
}

pub fn sites_in_words(sites: Area, map: &Map) -> String {
    match (sites.iter().next(), sites.size()) {
        (None, _) => "everywhere".to_owned(),
        (Some(only), 1) => format!("on {}", map[only]),
        (Some(first), count) if sites.iter().all(|id| map[id].region == map[first].region) => {
            format!("on {count} in {}", map.region_of(first))
        }
        (Some(_), count) => format!("on {count} territories"),
    }
}
