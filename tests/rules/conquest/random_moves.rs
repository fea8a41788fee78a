use parlor::games::{
    Chance, Seat,
    conquest::{CardId, Commander, Force, Move, Phase, Role, Rolls, Targets, TerritoryId, View},
};

fn some_of(present: Force, chance: &mut Chance) -> Force {
    let units = if chance.one_in(2) { present.units.saturating_sub(1) } else { chance.between(0, present.units) };
    Force { units, commanders: present.commanders.iter().filter(|_| chance.one_in(2)).collect() }
}

/// A move of a random kind that has a fair chance of being legal, if it is that kind's phase.
pub fn plausible_move(view: &View, seat: Seat, chance: &mut Chance) -> Option<Move> {
    let table = &view.table;
    match table.turn().map(|turn| turn.phase) {
        Some(phase @ (Phase::BuyCards | Phase::PlayCards)) if chance.one_in(8) => {
            return Some(Move::EndPhase { phase });
        }
        Some(Phase::BuyCards) => {
            let decks = (0..chance.between(1, 4)).filter_map(|_| chance.pick(table.open_decks(seat)));
            return Some(Move::BuyCards { decks: decks.collect() });
        }
        Some(Phase::PlayCards) => return card_move(view, seat, chance),
        _ if table.picker().is_some() => return Some(Move::ChoosePlace { place: chance.below(8) }),
        _ => {}
    }
    let own = chance.pick(table.board.held_by(seat))?;
    let force = some_of(table.board[own].force(), chance);
    Some(match chance.below(24) {
        0..=2 => Move::PlaceUnit { territory_id: own, count: chance.between(1, 6) },
        3 | 4 => Move::PlaceCommander { territory_id: own, commander_type: chance.pick(Commander::ALL)? },
        6 => Move::PlaceSpaceBase { territory_id: own },
        7 if chance.one_in(4) => Move::AutoPlace {},
        8 => Move::SubmitBid { bid_amount: chance.between(0, table.players[seat].energy / 2), year: None },
        9 | 10 => Move::advance(some_of(table.board[table.turn()?.advance?.from_id].force(), chance)),
        11 | 12 => Move::fortify(own, chance.pick(table.destinations(seat, own))?, force),
        5 if table.turn()?.phase == Phase::Build => Move::EndPhase { phase: Phase::Build },
        13 if chance.one_in(2) => Move::EndPhase { phase: table.turn()?.phase },
        _ => Move::attack(own, chance.pick(table.targets(seat, own))?, force, chance.pick([Rolls::One, Rolls::All])?),
    })
}

fn card_move(View { table, hand, .. }: &View, seat: Seat, chance: &mut Chance) -> Option<Move> {
    let card = chance.pick(&hand.cards)?;
    let offered: Vec<_> = table.card_targets(seat, card.face).collect();
    let targets = targets_among(&offered, table.players.len() as u32 + 1, chance);
    Some(match card.face.role() {
        Role::Trap if hand.trap(card.id).is_some() && !chance.one_in(6) => return None,
        Role::Trap if chance.one_in(4) => {
            Move::SetTrapAcross { card_id: card.id, territory_ids: targets.territory_ids }
        }
        Role::Trap => {
            Move::SetTrap { card_id: card.id, territory_id: targets.territory_id.filter(|_| chance.one_in(3)) }
        }
        _ => Move::PlayCard { card_id: card.id, targets },
    })
}

fn targets_among(offered: &[TerritoryId], table_size: u32, chance: &mut Chance) -> Targets {
    let a_few = |chance: &mut Chance| -> Vec<_> {
        (0..chance.below(5)).filter_map(|_| chance.pick(offered).copied()).collect()
    };
    Targets {
        territory_id: chance.pick(offered).copied(),
        territory_ids: a_few(chance),
        target_seat: Some(Seat(chance.below(table_size) as u16)),
        commander_type: chance.pick(Commander::ALL),
        ..Targets::postings(chance.shuffled(Commander::ALL).into_iter().zip(a_few(chance)))
    }
}

/// A move by anyone, anywhere, with any numbers.
pub fn wild_move(view: &View, chance: &mut Chance) -> Option<Move> {
    let [from, to] = [chance.pick(view.table.map().territories())?, chance.pick(view.table.map().territories())?];
    let count = chance.pick([0, 1, 2, 1000, u32::MAX])?;
    let force = Force { units: count, commanders: Commander::ALL.into_iter().filter(|_| chance.one_in(4)).collect() };
    let card_id = chance.pick(view.hand.cards.iter().map(|card| card.id).chain([CardId(count)]))?;
    let targets = targets_among(&[from, to], 10, chance);
    chance.pick([
        Move::PlaceUnit { territory_id: from, count },
        Move::SubmitBid { bid_amount: count, year: Some(count) },
        Move::ChoosePlace { place: count },
        Move::BuyCards { decks: force.commanders.iter().collect() },
        Move::PlayCard { card_id, targets },
        Move::SetTrap { card_id, territory_id: Some(from) },
        Move::SetTrapAcross { card_id, territory_ids: vec![from, to, from] },
        Move::PlaceSpaceBase { territory_id: TerritoryId::from_key("t249")? },
        Move::attack(from, to, force, Rolls::All),
        Move::advance(force),
        Move::fortify(from, to, force),
    ])
}
