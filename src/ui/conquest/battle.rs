//! An attack, summed up from its events, and its dice.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Event, Force, Owner, TerritoryId, dice::Die},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub seat: Seat,
    pub against: Option<Owner>,
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub rolls: u32,
    /// The attacker's and the defender's.
    pub last_dice: [Vec<Die>; 2],
    pub lost: Force,
    pub killed: Force,
    pub won: bool,
}

impl Battle {
    pub fn all_in(events: &[Event]) -> Vec<Battle> {
        let mut battles = Vec::<Battle>::new();
        let mut rolling = false;
        for event in events {
            // A card's victims are no part of a battle's toll.
            rolling = match event {
                Event::DiceRolled { .. } => true,
                Event::PiecesLost { .. } => rolling,
                _ => false,
            };
            match (event, battles.last_mut()) {
                (Event::PiecesLost { .. }, _) if !rolling => {}
                (&Event::AttackDeclared { seat, from_id: from, to_id: to, against, .. }, _) => {
                    let (lost, killed, last_dice) = Default::default();
                    battles.push(Battle { seat, against, from, to, rolls: 0, last_dice, lost, killed, won: false });
                }
                (Event::DiceRolled { attacker, defender, .. }, Some(battle)) => {
                    battle.rolls += 1;
                    battle.last_dice = [attacker.clone(), defender.clone()];
                }
                (&Event::PiecesLost { territory_id, force }, Some(battle)) if territory_id == battle.from => {
                    battle.lost += force
                }
                (&Event::PiecesLost { force, .. }, Some(battle)) => battle.killed += force,
                (Event::TerritoryConquered { .. }, Some(battle)) => battle.won = true,
                _ => {}
            }
        }
        battles
    }
}

#[component]
pub fn DieFace(die: Die, #[prop(optional)] beaten: bool) -> impl IntoView {
    let class = format!("die d{}{}", die.sides, if beaten { " beaten" } else { "" });
    view! {
        <span class=class title=t!("log-die", sides = die.sides)>
            {die.roll}
        </span>
    }
}
