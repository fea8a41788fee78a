//! An attack, summed up from its events, and its dice.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Event, Force, Owner, TerritoryId, dice::Die},
};

use super::{Scene, tokens::owner_class};
use crate::widgets::counted;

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

/// The latest roll. It fades by itself, or on a tap.
#[component]
pub fn DiceTray() -> impl IntoView {
    let latest = expect_context::<Scene>().feed.battle;
    let tray = move |battle: Battle| {
        let [attack, defence] = &battle.last_dice;
        let side = |dice: &[Die], owner, beaten: &dyn Fn(usize) -> Option<bool>, lost: Force| {
            let dice = dice
                .iter()
                .enumerate()
                .map(|(place, &die)| view! { <DieFace die beaten=beaten(place) != Some(false) /> })
                .collect_view();
            view! {
                <span class=format!(
                    "flex items-center gap-1 {}",
                    owner_class(owner),
                )>
                    {dice} <b class="w-7 text-alarm">{(lost.pieces() > 0).then(|| format!("−{}", lost.pieces()))}</b>
                </span>
            }
        };
        let attacker_won = |place: usize| Some(attack.get(place)?.roll > defence.get(place)?.roll);
        let verdict = if battle.won { "falls" } else { "holds" };
        let rolls = (battle.rolls > 1).then(|| format!(" · last of {}", counted(battle.rolls, "roll")));
        view! {
            <div class="dice-tray" data-testid="dice" on:click=move |_| latest.set(None)>
                <div class="flex items-center gap-1">
                    {side(
                        attack,
                        Some(Owner::Player(battle.seat)),
                        &|place| attacker_won(place).map(|won| !won),
                        battle.lost,
                    )} {side(defence, battle.against, &attacker_won, battle.killed)}
                </div>
                <p class="text-xs">
                    <b>{format!("{} {verdict}", battle.to)}</b>
                    <span class="text-dim">{rolls}</span>
                </p>
            </div>
        }
    };
    // Keyed, so that each attack gets new elements and its dice tumble afresh.
    let rolled = StoredValue::new(0u32);
    let keyed = move || {
        rolled.update_value(|count| *count += 1);
        latest.get().filter(|battle| battle.rolls > 0).map(|battle| (rolled.get_value(), battle))
    };
    view! { <For each=keyed key=|(count, _)| *count children=move |(_, battle)| tray(battle) /> }
}

#[component]
pub fn DieFace(die: Die, #[prop(optional)] beaten: bool) -> impl IntoView {
    let class = format!("die d{}{}", die.sides, if beaten { " beaten" } else { "" });
    view! {
        <span class=class title=format!("d{}", die.sides)>
            {die.roll}
        </span>
    }
}
