//! How each territory is drawn, as signals of its own.

use leptos::prelude::*;
use parlor_games::conquest::{Area, Holding, TerritoryId};

use crate::conquest::{
    Scene,
    cards::{Mark, marks_on},
};

#[derive(Clone, Copy)]
pub struct Look {
    pub id: TerritoryId,
    pub holding: ReadSignal<Holding>,
    pub is_fogged: ReadSignal<bool>,
    pub marks: ReadSignal<Vec<Mark>>,
    pub is_lit: ReadSignal<bool>,
}

impl Look {
    pub fn all(scene: Scene) -> Vec<Look> {
        let ids = move || scene.map.read_untracked().territories();
        let holdings = one_signal_each(move || scene.board().holdings().map(|(_, holding)| *holding).collect());
        let is_fogged =
            one_signal_each(move || scene.table(|table| ids().map(|id| table.board.is_fogged(id)).collect()));
        let marks = one_signal_each(move || {
            let view = scene.view.read();
            ids().map(|id| marks_on(&view.game, id)).collect()
        });
        let lit = Memo::new(move |_| Area::from_iter(scene.choices.read().iter().copied()));
        let is_lit = one_signal_each(move || lit.with(|lit| ids().map(|id| lit.has(id)).collect()));

        let look = |id: TerritoryId| {
            let at = id.index();
            Look { id, holding: holdings[at], is_fogged: is_fogged[at], marks: marks[at], is_lit: is_lit[at] }
        };
        ids().map(look).collect()
    }
}

/// Wakes only the readers of what has changed. With a memo each, all would run at every move, and
/// Leptos takes quadratic time over the subscribers of one source.
fn one_signal_each<T: PartialEq + Send + Sync + 'static>(values: impl Fn() -> Vec<T> + 'static) -> Vec<ReadSignal<T>> {
    let (readers, writers): (Vec<_>, Vec<_>) = untrack(&values).into_iter().map(signal).unzip();
    Effect::new(move || {
        for (writer, fresh) in writers.iter().zip(values()) {
            writer.maybe_update(|value| std::mem::replace(value, fresh) != *value);
        }
    });
    readers
}
