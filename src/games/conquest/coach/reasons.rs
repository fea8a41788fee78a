//! Puts a move into words. Each sentence states only what can be read off the view.

use crate::{
    Seat,
    conquest::{Commander, Force, Move, Phase, Terrain, TerritoryId, TurnOrder, View, bots::Situation},
};

pub fn explain(view: &View, seat: Seat, chosen: &Move) -> String {
    let situation = &Situation::new(view, seat);
    match *chosen {
        Move::PlaceUnit { territory_id, .. } => {
            format!("Units in {place} {}.", purpose(situation, territory_id), place = situation.map[territory_id])
        }
        Move::PlaceCommander { commander_type, .. } => commander(commander_type).to_owned(),
        Move::PlaceSpaceBase { territory_id } if situation.is_last_year() => {
            format!(
                "A base lets {place} defend with eight-sided dice and reach the Moon.",
                place = situation.map[territory_id]
            )
        }
        Move::PlaceSpaceBase { territory_id } => {
            format!(
                "A base gives {place} a unit every turn and eight-sided dice in defence.",
                place = situation.map[territory_id]
            )
        }
        Move::SubmitBid { bid_amount, .. } => bid(situation, bid_amount).to_owned(),
        Move::ChoosePlace { .. } if situation.is_last_year() && !view.table.counts_by_turn() => {
            "The later you play in the last year, the fewer players can take back what you win.".to_owned()
        }
        Move::ChoosePlace { .. } if view.table.head_starts().first() > Some(&0) => {
            "Playing early brings extra units, and collects your income before others can cut it.".to_owned()
        }
        Move::ChoosePlace { .. } => "Playing early collects your income before others can cut it.".to_owned(),
        Move::BuyCards { ref decks } if decks.contains(&Commander::Diplomat) => {
            "Cards are cheap, and the diplomat deck starts with the most Prestige, worth 3 points each.".to_owned()
        }
        Move::BuyCards { .. } => "Cards cost only 1 energy each, and you can use them in this very turn.".to_owned(),
        Move::PlayCard { card_id, .. } if let Ok(card) = view.hand.card(card_id) => {
            format!("{} helps now: {}", card.face.kind(), uncapitalised(&card.face.sentence()))
        }
        Move::SetTrap { .. } | Move::SetTrapAcross { .. } => {
            "A trap is free to set, and does nothing until it is set.".to_owned()
        }
        Move::AttackTerritory { from_id, to_id, units, commanders, .. } => {
            attack(situation, from_id, to_id, Force { units, commanders })
        }
        Move::Advance { .. } if let Some(open) = view.table.turn().and_then(|turn| turn.advance) => {
            format!("More pieces in {} {}.", situation.map[open.to_id], purpose(situation, open.to_id))
        }
        Move::FortifyTerritory { to_id, .. } => {
            format!("More pieces in {place} {}.", defence(situation, to_id), place = situation.map[to_id])
        }
        Move::EndPhase { phase } => pass(phase).to_owned(),
        _ => "This keeps the game moving.".to_owned(),
    }
}

/// What pieces in a territory can do, while there is still time to attack.
fn purpose(situation: &Situation, id: TerritoryId) -> String {
    let (board, region) = (situation.board, situation.map[id].region);
    let targets: Vec<_> = situation.targets(id, board.commanders_of(situation.seat)).collect();
    let ruled =
        targets.iter().map(|&target| situation.map[target].region).find(|&other| board.ruler_of(other).is_some());
    if targets.iter().any(|&target| situation.map[target].region == region) {
        format!("can help you take the rest of {}, worth {} a turn", situation.map[region], situation.map[region].bonus)
    } else if let Some(ruled) = ruled {
        format!("can attack {} and break an opponent’s bonus", situation.map[ruled])
    } else if let Some(weakest) = targets.iter().min_by_key(|&&target| board[target].pieces()) {
        format!("can attack {place}", place = situation.map[*weakest])
    } else if situation.table.turn().is_none_or(|turn| turn.phase == Phase::Deploy)
        && situation.table.foreign_neighbours(id).any(|other| situation.map[other].terrain == Terrain::Sea)
    {
        "can put to sea once you hire a naval commander".to_owned()
    } else {
        defence(situation, id)
    }
}

fn defence(situation: &Situation, id: TerritoryId) -> String {
    let board = situation.board;
    match situation.menaces(id).max_by_key(|&other| board[other].pieces()) {
        _ if board.ruler_of(situation.map[id].region) == Some(situation.seat) => {
            format!(
                "help you keep {} and its bonus of {}",
                situation.map.region_of(id),
                situation.map.region_of(id).bonus
            )
        }
        Some(menace) => format!("guard against an attack from {place}", place = situation.map[menace]),
        None => "make it harder to take".to_owned(),
    }
}

fn attack(situation: &Situation, from: TerritoryId, to: TerritoryId, force: Force) -> String {
    let (board, region) = (situation.board, situation.map[to].region);
    let completes = board.habitable(region).all(|id| id == to || board[id].is_held_by(situation.seat));
    let prize = if completes {
        format!("completes {} for a bonus of {}", situation.map[region], situation.map[region].bonus)
    } else if board.ruler_of(region).is_some() {
        format!("breaks an opponent’s hold on {}", situation.map[region])
    } else if situation.opponent_at(to).is_some() {
        "moves a point from an opponent to you".to_owned()
    } else {
        "is worth a point".to_owned()
    };
    if board[to].pieces() == 0 {
        return format!("{place} is undefended, and taking it {prize}.", place = situation.map[to]);
    }
    let percent = (100.0 * board.chance_to_take(force, &[from, to])).round().clamp(1.0, 99.0);
    format!("The dice give you about {percent}% to take {place}, which {prize}.", place = situation.map[to])
}

fn commander(commander: Commander) -> &'static str {
    match commander {
        Commander::Land => "The land commander rolls an eight-sided die on land and lets you use land cards.",
        Commander::Diplomat => "The diplomat defends with an eight-sided die and lets you use diplomat cards.",
        Commander::Naval => "The naval commander lets you attack at sea, where regions are small.",
        Commander::Space => "The space commander lets you attack the Moon from a base.",
        Commander::Nuclear => {
            "The nuclear commander rolls an eight-sided die everywhere and lets you use nuclear cards."
        }
    }
}

fn bid(situation: &Situation, amount: u32) -> &'static str {
    let table = situation.table;
    let is_decisive = situation.is_last_year();
    match table.settings.turn_order {
        _ if situation.energy() == 0 => "You have no energy to bid with.",
        _ if table.counts_by_turn() => "You bank your points as your turn ends, so go before the others can cut them.",
        TurnOrder::HighestFirst if is_decisive => "A low bid plays late, and nobody can answer the game’s last turn.",
        TurnOrder::Choose if is_decisive => {
            "The highest bidder can pick the game’s last turn, which nobody can answer."
        }
        _ if amount == 0 => "Everyone pays their bid, and your energy buys more as commanders and cards.",
        _ if table.head_starts().first() > Some(&0) => "A bid can win you an early turn, which brings extra units.",
        _ => "A bid can win you an early turn, before others can cut your income.",
    }
}

fn pass(phase: Phase) -> &'static str {
    match phase {
        Phase::Deploy | Phase::Build => "No commander or base looks worth its energy right now.",
        Phase::BuyCards => "Your energy looks more useful kept than spent on new cards.",
        Phase::PlayCards => "None of your cards would gain much by being played now.",
        Phase::Invade => "No attack that is left looks worth the pieces it would cost.",
        Phase::Fortify => "No move would leave your pieces much better placed.",
    }
}

fn uncapitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
