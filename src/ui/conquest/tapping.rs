//! What a tap on a territory does.

use leptos::prelude::*;
use parlor_actions::conquest::make_move;
use parlor_games::{Seat, conquest::TerritoryId};

use super::{Scene, cards::aiming, scene::Tray, step::Step};

impl Scene {
    /// Does what the current step does with a territory, or else shows its details.
    pub fn tap(self, id: TerritoryId) {
        let acted = untrack(|| self.you.get().is_some_and(|seat| self.act_on(seat, id)));
        if !acted {
            self.toggle(Tray::Territory(id));
        } else if self.tray.get_untracked().is_some() {
            self.tray.set(None);
        }
    }

    fn act_on(self, seat: Seat, id: TerritoryId) -> bool {
        let (step, offered) = (self.step.get(), self.choices.read().contains(&id));
        match step {
            Step::PlaceUnits if offered => {
                self.table(|table| self.placing.place(table, seat, id, self.handful.get()));
                self.placed_on.set(Some(id));
            }
            Step::Place(purchase) if offered => {
                self.live.send(|room| {
                    self.change_picks(|picks| picks.purchase = None);
                    make_move(room, purchase.placed_on(id))
                });
            }
            Step::Aim(card) => {
                let Some(targets) = self.table(|table| aiming::tap(table, seat, card.face, self.targets.get(), id))
                else {
                    return false;
                };
                self.targets.set(targets);
                self.placed_on.set(Some(id));
            }
            _ => return self.aim_at(id),
        }
        true
    }
}
