//! Starting a game: the decks, the nukes, the deal and the neutral army.

use super::{buy, setup};
use crate::{
    Chance, Seat, Seed,
    conquest::{Draft, Event, Map, Owner, Refusal, Stage, Terrain, TerritoryId, board::reachable},
};

const STARTING_ENERGY: u32 = 3;
const NEUTRAL_GARRISON: u32 = 3;
/// However many territories a player is dealt, so many units are left to place.
const LEAST_RESERVE: u32 = 3;
/// On some maps few draws of nukes are allowed, or none.
const NUKE_DRAWS: usize = 200;

pub fn start(draft: &mut Draft) -> Result<(), Refusal> {
    let table = &draft.game().table;
    let players = draft.roster().members.len();
    if table.stage != Stage::Lobby {
        return Err(Refusal::AlreadyStarted);
    }
    if players < 2 {
        return Err(Refusal::TooFewPlayers);
    }
    let seed = table.settings.seed.map_or_else(|| Seed::secret(&draft.context.entropy), Seed::chosen);
    deal(draft, seed, players);
    Ok(())
}

pub fn deal(draft: &mut Draft, seed: Seed, players: usize) {
    let map = draft.game().table.map().clone();
    let nukes = map.nukes(draft.game().table.settings.nuke_count);
    let nuked = draw_nukes(&map, &mut seed.chance("nukes"), nukes as usize);
    let mut chance = seed.chance("deal");
    let land = chance.shuffled(map.of(Terrain::Land).filter(|id| !nuked.contains(id)));

    draft.emit(Event::GameStarted {
        players: players as u16,
        energy: STARTING_ENERGY,
        seed_hash: seed.hash(),
        action_index: draft.index(),
    });
    buy::shuffle(draft, &seed);
    draft.emit(Event::SeedDrawn { seed });
    draft.emit(Event::TerritoriesNuked { territory_ids: nuked });

    let hands = players.max(3);
    let army = map.scaled(starting_units(players)).max(land.len().div_ceil(hands) as u32 + LEAST_RESERVE);
    let hand = |place: usize| -> Vec<_> { land.iter().copied().skip(place).step_by(hands).collect() };
    for seat in Seat::all(players) {
        let territory_ids = hand(seat.index());
        let count = army - territory_ids.len() as u32;
        draft.emit(Event::TerritoriesDealt { owner: Owner::Player(seat), territory_ids, units: 1 });
        draft.emit(Event::UnitsGranted { seat, count });
    }
    let mut neutral = if hands > players { hand(players) } else { Vec::new() };
    for terrain in [Terrain::Sea, Terrain::Moon] {
        neutral.extend(chance.shuffled(map.of(terrain)).into_iter().take(map.outposts(terrain)));
    }
    draft.emit(Event::TerritoriesDealt { owner: Owner::Neutral, territory_ids: neutral, units: NEUTRAL_GARRISON });
    setup::begin(draft);
}

fn starting_units(players: usize) -> u32 {
    match players {
        3 => 35,
        5 => 25,
        _ => 30,
    }
}

fn draw_nukes(map: &Map, chance: &mut Chance, count: usize) -> Vec<TerritoryId> {
    for _ in 0..NUKE_DRAWS {
        let mut nuked = chance.shuffled(map.of(Terrain::Land));
        nuked.truncate(count);
        if leaves_earth_playable(map, &nuked) {
            return nuked;
        }
    }
    let mut nuked = Vec::new();
    for id in chance.shuffled(map.of(Terrain::Land)) {
        nuked.push(id);
        if nuked.len() > count || !leaves_earth_playable(map, &nuked) {
            nuked.pop();
        }
    }
    nuked
}

fn leaves_earth_playable(map: &Map, nuked: &[TerritoryId]) -> bool {
    let spared = |id: &TerritoryId| !nuked.contains(id);
    let earth: Vec<_> = map.territories().filter(|&id| map[id].terrain != Terrain::Moon).filter(spared).collect();
    let connected = reachable(earth[0], |id| map[id].neighbours.iter().copied().filter(spared));
    connected.len() == earth.len() && map.regions().all(|region| map[region].territories.iter().any(spared))
}
