//! Starting a game: the decks, the nukes, the deal and the neutral army.

use super::{buy, setup};
use crate::{
    Chance, Seat, Seed,
    conquest::{Draft, Event, Fog, Map, Owner, Refusal, Stage, Table, Terrain, TerritoryId, board::reachable},
};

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
    deal(draft, seed, players)
}

pub fn deal(draft: &mut Draft, seed: Seed, players: usize) -> Result<(), Refusal> {
    let table = &draft.game().table;
    let (map, settings) = (table.map().clone(), table.settings.clone());
    let land = map.of(Terrain::Land).count();
    let spare = land.checked_sub(players).ok_or(Refusal::MapTooSmall(land as u32))?;
    if table.count_sides(Seat::all(players)) < 2 {
        return Err(Refusal::TooFewTeams);
    }
    let nukes = map.nukes(settings.nuke_count).min(spare as u32);
    let nuked = draw_nukes(&map, &mut seed.chance("nukes"), nukes as usize);
    let mut chance = seed.chance("deal");
    let land = chance.shuffled(map.of(Terrain::Land).filter(|id| !nuked.contains(id)));

    draft.emit(Event::GameStarted {
        players: players as u16,
        energy: settings.rules.starting_energy(),
        seed_hash: seed.hash(),
        action_index: draft.index(),
    });
    if settings.fog != Fog::Off {
        draft.emit(Event::FogFell);
    }
    buy::shuffle(draft, &seed);
    draft.emit(Event::SeedDrawn { seed });
    draft.emit(Event::TerritoriesNuked { territory_ids: nuked });

    let hands = players.max(3);
    let army = map.scaled(starting_units(players)).max(land.len().div_ceil(hands) as u32 + LEAST_RESERVE);
    let hand = |place: usize| -> Vec<_> { land.iter().copied().skip(place).step_by(hands).collect() };
    let mut dealt: Vec<_> = (0..players).map(hand).collect();
    if settings.teams.is_some() {
        part_allies(&draft.game().table, &mut dealt, &mut chance);
    }
    for (seat, territory_ids) in Seat::all(players).zip(dealt) {
        let count = army - territory_ids.len() as u32;
        draft.emit(Event::TerritoriesDealt { owner: Owner::Player(seat), territory_ids, units: 1 });
        draft.emit(Event::UnitsGranted { seat, count });
    }
    let mut neutral = if hands > players { hand(players) } else { Vec::new() };
    for &terrain in settings.rules.guarded_terrains() {
        neutral.extend(chance.shuffled(map.of(terrain)).into_iter().take(map.outposts(terrain)));
    }
    draft.emit(Event::TerritoriesDealt { owner: Owner::Neutral, territory_ids: neutral, units: NEUTRAL_GARRISON });
    setup::begin(draft);
    Ok(())
}

/// Shares each team's land out again by region, since allies who shared one could never rule it.
fn part_allies(table: &Table, dealt: &mut [Vec<TerritoryId>], chance: &mut Chance) {
    let regions = chance.shuffled(table.map().regions());
    for first in table.seats().filter(|&seat| table.members_with(seat).next() == Some(seat)) {
        let mut pool: Vec<_> = table.members_with(first).flat_map(|member| dealt[member.index()].clone()).collect();
        pool.sort_by_key(|&id| regions.iter().position(|&region| region == table.map()[id].region));
        for member in table.members_with(first) {
            dealt[member.index()] = pool.drain(..dealt[member.index()].len()).collect();
        }
    }
}

fn starting_units(players: usize) -> u32 {
    match players {
        3 => 35,
        5 => 25,
        6 => 22,
        7 => 20,
        8 => 18,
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
