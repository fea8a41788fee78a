//! What a tap on a territory does.

use leptos::prelude::*;
use parlor_actions::conquest::{place_commander, place_space_base};
use parlor_games::{
    Seat,
    conquest::{Table, TerritoryId},
};

use super::{
    Scene,
    cards::aiming,
    step::{March, Picks, Purchase, Step},
};

impl Scene {
    /// Does what the current step does with a territory, or else shows its details.
    pub fn tap(self, id: TerritoryId) {
        let acted = untrack(|| self.you.get().is_some_and(|seat| self.act_on(seat, id)));
        self.inspected.update(|inspected| *inspected = Some(id).filter(|_| !acted && *inspected != Some(id)));
    }

    fn act_on(self, seat: Seat, id: TerritoryId) -> bool {
        let (step, offered) = (self.step.get(), self.choices.read().contains(&id));
        match step {
            Step::PlaceUnits if offered => {
                self.table(|table| self.placing.place(table, id, self.handful.get()));
                self.placed_on.set(Some(id));
            }
            Step::Place(purchase) if offered => {
                match purchase {
                    Purchase::Commander(commander) => self.live.send(|room| place_commander(room, id, commander)),
                    Purchase::Base => self.live.send(|room| place_space_base(room, id)),
                }
                self.picks.set(Picks::default());
            }
            Step::Aim(card) => {
                let Some(targets) = self.table(|table| aiming::tap(table, seat, card.face, self.targets.get(), id))
                else {
                    return false;
                };
                self.targets.set(targets);
                self.placed_on.set(Some(id));
            }
            Step::PickSource(march) | Step::PickEnd(march, _) | Step::PickForce(march, ..) => {
                let Some((from, to)) = self.table(|table| reroute(table, seat, march, step.route().0, id)) else {
                    return false;
                };
                self.feed.clear_screen();
                self.pick(from, to);
            }
            _ => return false,
        }
        true
    }
}

/// The source and end that follow from tapping a territory, if it can be either.
fn reroute(
    table: &Table,
    seat: Seat,
    march: March,
    from: Option<TerritoryId>,
    tapped: TerritoryId,
) -> Option<(Option<TerritoryId>, Option<TerritoryId>)> {
    let reaches = |&from: &TerritoryId| march.ends(table, seat, from).contains(&tapped);
    let sources = march.sources(table, seat);
    if from == Some(tapped) {
        Some((None, None))
    } else if from.as_ref().is_some_and(reaches) {
        Some((from, Some(tapped)))
    } else if sources.contains(&tapped) {
        Some((Some(tapped), None))
    } else {
        // Tapping an enemy first attacks it from the strongest neighbour.
        let strongest = sources.into_iter().find(reaches).filter(|_| march == March::Attack)?;
        Some((Some(strongest), Some(tapped)))
    }
}
