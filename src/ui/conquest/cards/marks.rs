use parlor_games::conquest::{Effect, Kind, TerritoryId, View};

/// A card that waits on a territory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: Kind,
    /// Whether it is on this player's map alone.
    pub secret: bool,
    pub sentence: String,
}

pub fn marks_on(View { table, hand, .. }: &View, id: TerritoryId) -> Vec<Mark> {
    let traps = hand.traps.iter().filter(|trap| trap.territory_id == Some(id)).filter_map(|trap| {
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
