//! Puts a move into words. Each sentence states only what can be read off the view.

use serde_json::json;

use crate::{
    Phrase, Seat,
    conquest::{Commander, Face, Force, Move, Phase, Terrain, TerritoryId, TurnOrder, View, bots::Situation},
    phrase,
};

/// In English for the API, and as a phrase for a page.
type Reason = (String, Phrase);

pub fn explain(view: &View, seat: Seat, chosen: &Move) -> Reason {
    let (situation, map) = (&Situation::new(view, seat), view.table.map());
    match *chosen {
        Move::PlaceUnit { territory_id, .. } => purpose(situation, territory_id, false),
        Move::PlaceCommander { commander_type, .. } => commander(commander_type),
        Move::PlaceSpaceBase { territory_id } if situation.is_last_year() => (
            format!("A base lets {} defend with eight-sided dice and reach the Moon.", map[territory_id]),
            phrase!("hint-why-late-base", place = map.territory_wording(territory_id)),
        ),
        Move::PlaceSpaceBase { territory_id } => (
            format!("A base gives {} a unit every turn and eight-sided dice in defence.", map[territory_id]),
            phrase!("hint-why-base", place = map.territory_wording(territory_id)),
        ),
        Move::SubmitBid { bid_amount, .. } => bid(situation, bid_amount),
        Move::ChoosePlace { .. } if situation.is_last_year() && !view.table.counts_by_turn() => (
            "The later you play in the last year, the fewer players can take back what you win.".to_owned(),
            phrase!("hint-why-late-place"),
        ),
        Move::ChoosePlace { .. } if view.table.head_starts().first() > Some(&0) => (
            "Playing early brings extra units, and collects your income before others can cut it.".to_owned(),
            phrase!("hint-why-head-start"),
        ),
        Move::ChoosePlace { .. } => {
            ("Playing early collects your income before others can cut it.".to_owned(), phrase!("hint-why-early-place"))
        }
        Move::BuyCards { ref decks } if decks.contains(&Commander::Diplomat) => (
            "Cards are cheap, and the diplomat deck starts with the most Prestige, worth 3 points each.".to_owned(),
            phrase!("hint-why-diplomat-cards"),
        ),
        Move::BuyCards { .. } => (
            "Cards cost only 1 energy each, and you can use them in this very turn.".to_owned(),
            phrase!("hint-why-buy"),
        ),
        Move::PlayCard { card_id, .. } if let Ok(card) = view.hand.card(card_id) => play(card.face),
        Move::SetTrap { .. } | Move::SetTrapAcross { .. } => {
            ("A trap is free to set, and does nothing until it is set.".to_owned(), phrase!("hint-why-trap"))
        }
        Move::AttackTerritory { from_id, to_id, units, commanders, .. } => {
            attack(situation, from_id, to_id, Force { units, commanders })
        }
        Move::Advance { .. } if let Some(open) = view.table.turn().and_then(|turn| turn.advance) => {
            purpose(situation, open.to_id, true)
        }
        Move::FortifyTerritory { to_id, .. } => defence(situation, to_id, true),
        Move::EndPhase { phase } => pass(phase),
        _ => ("This keeps the game moving.".to_owned(), phrase!("hint-why-other")),
    }
}

fn play(face: Face) -> Reason {
    let phrase = phrase!(
        "hint-why-card",
        kind = json!(face.kind()),
        card = face.kind().wording(),
        text = face.wording(),
        amount = face.amount(),
        own = face.amount() / 2,
        terrain = face.terrain().unwrap_or_default().wording(),
        deck = face.deck().wording(),
    );
    (format!("{} helps now: {}", face.kind(), uncapitalised(&face.sentence())), phrase)
}

/// What pieces in a territory can do, while there is still time to attack. They are `moved` there, or else new.
fn purpose(situation: &Situation, id: TerritoryId, moved: bool) -> Reason {
    let (board, map) = (situation.board, situation.map);
    let (region, place, pieces) = (map[id].region, map.territory_wording(id), pieces_in(situation, id, moved));
    let targets: Vec<_> = situation.targets(id, board.commanders_of(situation.seat)).collect();
    let ruled = targets.iter().map(|&target| map[target].region).find(|&other| board.ruler_of(other).is_some());
    if targets.iter().any(|&target| map[target].region == region) {
        let (name, bonus) = (map.region_wording(region), map[region].bonus);
        (
            format!("{pieces} can help you take the rest of {}, worth {bonus} a turn.", map[region]),
            phrase!("hint-why-take-region", moved = moved, place = place, region = name, bonus = bonus),
        )
    } else if let Some(ruled) = ruled {
        (
            format!("{pieces} can attack {} and break an opponent’s bonus.", map[ruled]),
            phrase!("hint-why-break-bonus", moved = moved, place = place, region = map.region_wording(ruled)),
        )
    } else if let Some(&weakest) = targets.iter().min_by_key(|&&target| board[target].pieces()) {
        (
            format!("{pieces} can attack {}.", map[weakest]),
            phrase!("hint-why-can-attack", moved = moved, place = place, target = map.territory_wording(weakest)),
        )
    } else if situation.table.turn().is_none_or(|turn| turn.phase == Phase::Deploy)
        && situation.table.foreign_neighbours(id).any(|other| map[other].terrain == Terrain::Sea)
    {
        (
            format!("{pieces} can put to sea once you hire a naval commander."),
            phrase!("hint-why-put-to-sea", moved = moved, place = place),
        )
    } else {
        defence(situation, id, moved)
    }
}

fn defence(situation: &Situation, id: TerritoryId, moved: bool) -> Reason {
    let (board, map) = (situation.board, situation.map);
    let (region, place, pieces) = (map[id].region, map.territory_wording(id), pieces_in(situation, id, moved));
    match situation.menaces(id).max_by_key(|&other| board[other].pieces()) {
        _ if board.ruler_of(region) == Some(situation.seat) => {
            let (name, bonus) = (map.region_wording(region), map[region].bonus);
            (
                format!("{pieces} help you keep {} and its bonus of {bonus}.", map[region]),
                phrase!("hint-why-keep-region", moved = moved, place = place, region = name, bonus = bonus),
            )
        }
        Some(menace) => (
            format!("{pieces} guard against an attack from {}.", map[menace]),
            phrase!("hint-why-guard", moved = moved, place = place, menace = map.territory_wording(menace)),
        ),
        None => (format!("{pieces} make it harder to take."), phrase!("hint-why-harder", moved = moved, place = place)),
    }
}

fn pieces_in(situation: &Situation, id: TerritoryId, moved: bool) -> String {
    format!("{} in {}", if moved { "More pieces" } else { "Units" }, situation.map[id])
}

fn attack(situation: &Situation, from: TerritoryId, to: TerritoryId, force: Force) -> Reason {
    let (board, map) = (situation.board, situation.map);
    let (region, place, empty) = (map[to].region, map.territory_wording(to), board[to].pieces() == 0);
    let (percent, taking) = if empty {
        (100, format!("{} is undefended, and taking it", map[to]))
    } else {
        let percent = (100.0 * board.chance_to_take(force, &[from, to])).round().clamp(1.0, 99.0) as u32;
        (percent, format!("The dice give you about {percent}% to take {}, which", map[to]))
    };
    let (name, bonus) = (map.region_wording(region), map[region].bonus);
    if board.habitable(region).all(|id| id == to || board[id].is_held_by(situation.seat)) {
        (
            format!("{taking} completes {} for a bonus of {bonus}.", map[region]),
            phrase!("hint-why-complete", empty = empty, percent = percent, place = place, region = name, bonus = bonus),
        )
    } else if board.ruler_of(region).is_some() {
        (
            format!("{taking} breaks an opponent’s hold on {}.", map[region]),
            phrase!("hint-why-break-hold", empty = empty, percent = percent, place = place, region = name),
        )
    } else if situation.opponent_at(to).is_some() {
        (
            format!("{taking} moves a point from an opponent to you."),
            phrase!("hint-why-steal-point", empty = empty, percent = percent, place = place),
        )
    } else {
        (
            format!("{taking} is worth a point."),
            phrase!("hint-why-point", empty = empty, percent = percent, place = place),
        )
    }
}

fn commander(commander: Commander) -> Reason {
    match commander {
        Commander::Land => (
            "The land commander rolls an eight-sided die on land and lets you use land cards.".to_owned(),
            phrase!("hint-why-land"),
        ),
        Commander::Diplomat => (
            "The diplomat defends with an eight-sided die and lets you use diplomat cards.".to_owned(),
            phrase!("hint-why-diplomat"),
        ),
        Commander::Naval => (
            "The naval commander lets you attack at sea, where regions are small.".to_owned(),
            phrase!("hint-why-naval"),
        ),
        Commander::Space => {
            ("The space commander lets you attack the Moon from a base.".to_owned(), phrase!("hint-why-space"))
        }
        Commander::Nuclear => (
            "The nuclear commander rolls an eight-sided die everywhere and lets you use nuclear cards.".to_owned(),
            phrase!("hint-why-nuclear"),
        ),
    }
}

fn bid(situation: &Situation, amount: u32) -> Reason {
    let table = situation.table;
    let is_decisive = situation.is_last_year();
    match table.settings.turn_order {
        _ if situation.energy() == 0 => ("You have no energy to bid with.".to_owned(), phrase!("hint-why-no-energy")),
        _ if table.counts_by_turn() => (
            "You bank your points as your turn ends, so go before the others can cut them.".to_owned(),
            phrase!("hint-why-bank-first"),
        ),
        TurnOrder::HighestFirst if is_decisive => (
            "A low bid plays late, and nobody can answer the game’s last turn.".to_owned(),
            phrase!("hint-why-low-bid"),
        ),
        TurnOrder::Choose if is_decisive => (
            "The highest bidder can pick the game’s last turn, which nobody can answer.".to_owned(),
            phrase!("hint-why-high-bid"),
        ),
        _ if amount == 0 => (
            "Everyone pays their bid, and your energy buys more as commanders and cards.".to_owned(),
            phrase!("hint-why-no-bid"),
        ),
        _ if table.head_starts().first() > Some(&0) => {
            ("A bid can win you an early turn, which brings extra units.".to_owned(), phrase!("hint-why-bid-units"))
        }
        _ => (
            "A bid can win you an early turn, before others can cut your income.".to_owned(),
            phrase!("hint-why-bid-income"),
        ),
    }
}

fn pass(phase: Phase) -> Reason {
    match phase {
        Phase::Deploy | Phase::Build => {
            ("No commander or base looks worth its energy right now.".to_owned(), phrase!("hint-why-no-build"))
        }
        Phase::BuyCards => {
            ("Your energy looks more useful kept than spent on new cards.".to_owned(), phrase!("hint-why-no-buy"))
        }
        Phase::PlayCards => {
            ("None of your cards would gain much by being played now.".to_owned(), phrase!("hint-why-no-play"))
        }
        Phase::Invade => {
            ("No attack that is left looks worth the pieces it would cost.".to_owned(), phrase!("hint-why-no-attack"))
        }
        Phase::Fortify => {
            ("No move would leave your pieces much better placed.".to_owned(), phrase!("hint-why-no-move"))
        }
    }
}

fn uncapitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
