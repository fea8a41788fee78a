mod absence;
mod arena;
mod bidding;
mod bots;
mod cards;
mod coach;
mod ending;
mod evenings;
mod expert;
mod fog;
mod going_back;
mod invading;
mod map;
mod odds;
mod other_maps;
mod places;
mod random_games;
mod random_moves;
mod rematches;
mod setup;
mod short_of_time;
mod stalling;
mod standard;
mod strong_bots;
mod teams;
mod tuner;
mod turn;
mod unruly_games;
mod verifying;

use parlor::games::{
    Game as _, Level, Seat,
    conquest::{
        Commander, Conquest, Event, Force, Holding, Move, Owner, Phase, Refusal, Stage, Table, TerritoryId, Turn,
    },
};
use serde_json::{Value, json};

use crate::harness::Harness;

pub type Game = Harness<Conquest>;

pub fn id(key: &str) -> TerritoryId {
    TerritoryId::from_key(key).unwrap()
}

pub fn force(units: u32, commanders: &[Commander]) -> Force {
    Force { units, commanders: commanders.iter().copied().collect() }
}

pub fn bid(bid_amount: u32) -> Move {
    Move::SubmitBid { bid_amount, year: None }
}

pub fn end(phase: Phase) -> Move {
    Move::EndPhase { phase }
}

impl Game {
    pub fn at_bidding(players: u16, seed: u64) -> Game {
        Game::at_bidding_with(players, json!({"seed": seed}))
    }

    pub fn at_bidding_with(players: u16, settings: Value) -> Game {
        let mut game = Game::started(players, settings);
        (0..players).for_each(|seat| _ = game.play(seat, Move::AutoPlace {}).unwrap());
        game
    }

    /// Year 1 with seat 0 in a phase and the order by seat. The board is empty but for one unit of
    /// each of three players, out of the way in Australia.
    pub fn arranged(phase: Phase, seed: u64) -> Game {
        Game::arranged_with(phase, json!({"seed": seed}))
    }

    /// With two teams, seats 0 and 2 are allies.
    pub fn arranged_with(phase: Phase, settings: Value) -> Game {
        let mut game = Game::at_bidding_with(3, settings);
        (0..3).for_each(|seat| _ = game.play(seat, bid(3 - u32::from(seat))).unwrap());
        let table = game.table_mut();
        table.board = Default::default();
        table.players.iter_mut().for_each(|player| (player.energy, player.reserve) = (0, 0));
        table.stage = Stage::Playing(Turn { phase, ..table.turn().unwrap() });
        for (seat, key) in [(0, "coral-coast"), (1, "outback"), (2, "new-guinea")] {
            game.put(seat, key, 1, &[]);
        }
        game
    }

    /// The move that the server would have a bot make next, whenever that is due.
    pub fn move_bot(&mut self) -> Option<Vec<Event>> {
        let bot = self.room.next_bot()?;
        let mut chance = self.room.game.bot_chance(bot.seat, self.context.entropy);
        let chosen = Conquest::bot_move(&self.room.game.view(Some(bot.seat)), bot.seat, Level::Easy, &mut chance);
        self.context.by_bot = true;
        let events = self.play(bot.seat.0, chosen).unwrap();
        self.context.by_bot = false;
        Some(events)
    }

    /// A human makes the move that needs no thought.
    pub fn idle(&mut self, seat: u16) -> Result<Vec<Event>, Refusal> {
        self.play(seat, Conquest::default_move(&self.room.game.view(Some(Seat(seat))), Seat(seat)))
    }

    pub fn put(&mut self, seat: u16, key: &str, units: u32, commanders: &[Commander]) -> &mut Holding {
        let holding = &mut self.table_mut().board[id(key)];
        let commanders = force(0, commanders).commanders;
        *holding = Holding { owner: Some(Owner::Player(Seat(seat))), units, commanders, ..Holding::default() };
        holding
    }

    pub fn table(&self) -> &Table {
        &self.room.game.table
    }

    pub fn table_mut(&mut self) -> &mut Table {
        &mut self.room.game.table
    }

    pub fn at(&self, key: &str) -> Holding {
        self.table().board[id(key)]
    }

    pub fn turn(&self) -> Turn {
        self.table().turn().unwrap()
    }
}
