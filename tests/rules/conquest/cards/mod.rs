mod buying;
pub mod catalogue;
mod playing;
mod secrecy;
mod strikes;
mod traps;

use parlor::games::{
    Game as _, Seat,
    conquest::{Card, CardId, Commander, Event, Face, Hand, Kind, Move, Phase, Refusal, Stage, Targets, Terrain, Turn},
};

use super::{Game, id};

/// The first printing of a kind: for most, the land deck's.
pub fn face(kind: Kind) -> Face {
    Face::all().find(|face| face.kind() == kind).unwrap()
}

pub fn face_on(kind: Kind, terrain: Terrain) -> Face {
    Face::all().find(|face| face.kind() == kind && face.terrain() == Some(terrain)).unwrap()
}

pub fn at(key: &str) -> Targets {
    Targets::territory(id(key))
}

pub fn anywhere() -> Targets {
    Targets::default()
}

impl Game {
    /// As [`Game::arranged`], but seats 0 and 1 have every commander and 10 energy.
    pub fn commanding(phase: Phase, seed: u64) -> Game {
        let mut game = Game::arranged(phase, seed);
        for (seat, key) in [(0, "coral-coast"), (1, "outback")] {
            game.put(seat, key, 1, &Commander::ALL);
            game.table_mut().players[Seat(seat)].energy = 10;
        }
        game
    }

    pub fn give(&mut self, seat: u16, face: Face) -> CardId {
        let card = Card { id: CardId(1000 - self.table().decks.total()), face };
        self.room.game.apply(&Event::CardAwarded { seat: Seat(seat), deck: face.deck() });
        self.room.game.apply(&Event::OwnCards { seat: Seat(seat), cards: vec![card] });
        card.id
    }

    /// Seat 0 is given a card and plays it.
    pub fn cast(&mut self, face: Face, targets: Targets) -> Result<Vec<Event>, Refusal> {
        let card_id = self.give(0, face);
        self.play(0, Move::PlayCard { card_id, targets })
    }

    /// Seat 1 is given a trap, and sets it as if in its own turn.
    pub fn lay(&mut self, face: Face, on: Option<&str>) -> CardId {
        let card_id = self.give(1, face);
        self.aim(card_id, on);
        card_id
    }

    pub fn aim(&mut self, card_id: CardId, on: Option<&str>) {
        let turn = self.turn();
        self.table_mut().stage = Stage::Playing(Turn { seat: Seat(1), phase: Phase::PlayCards, ..turn });
        self.play(1, Move::SetTrap { card_id, territory_id: on.map(id) }).unwrap();
        self.table_mut().stage = Stage::Playing(turn);
    }

    /// Ends phases until seat 0 is in `phase`, or with none until its turn is over.
    pub fn skip_to(&mut self, phase: Option<Phase>) {
        while let Some(turn) = self.table().turn().filter(|turn| turn.seat == Seat(0) && Some(turn.phase) != phase) {
            self.play(0, Move::EndPhase { phase: turn.phase }).unwrap();
        }
    }

    pub fn hand(&self, seat: u16) -> Hand {
        self.room.game.view(Some(Seat(seat))).hand
    }

    pub fn energy(&self, seat: u16) -> u32 {
        self.table().players[Seat(seat)].energy
    }
}
