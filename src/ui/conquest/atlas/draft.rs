//! A map that is being touched up, and what is picked on it.

use leptos::prelude::*;
use parlor_games::conquest::map::MapFile;

const MOST_UNDOS: usize = 30;

/// What the next territory to be picked is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Inspect,
    Route,
    Merge,
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub file: RwSignal<MapFile>,
    earlier: RwSignal<Vec<MapFile>>,
    /// By its id, since places shift.
    picked: RwSignal<Option<String>>,
    pub purpose: RwSignal<Purpose>,
    /// Why the last pick did nothing.
    pub objection: RwSignal<Option<&'static str>>,
}

impl Draft {
    pub fn of(file: MapFile) -> Draft {
        Draft {
            file: RwSignal::new(file),
            earlier: RwSignal::default(),
            picked: RwSignal::new(None),
            purpose: RwSignal::new(Purpose::Inspect),
            objection: RwSignal::new(None),
        }
    }

    pub fn picked(self) -> Option<usize> {
        self.file.read().position_of(self.picked.read().as_ref()?)
    }

    pub fn is_changed(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn change(self, edit: impl FnOnce(&mut MapFile)) {
        let mut file = self.file.get_untracked();
        edit(&mut file);
        if file != *self.file.read_untracked() {
            let before = std::mem::replace(&mut *self.file.write(), file);
            let mut earlier = self.earlier.write();
            earlier.push(before);
            // The first stays, so that undoing everything gives the map as it came.
            if earlier.len() > MOST_UNDOS {
                earlier.remove(1);
            }
        }
    }

    pub fn change_picked(self, edit: impl FnOnce(&mut MapFile, usize)) {
        if let Some(place) = untrack(|| self.picked()) {
            self.change(|file| edit(file, place));
        }
    }

    pub fn undo(self) {
        let before = self.earlier.write().pop();
        before.into_iter().for_each(|before| self.file.set(before));
        self.ask_for(Purpose::Inspect);
    }

    pub fn ask_for(self, purpose: Purpose) {
        self.purpose.set(purpose);
        self.objection.set(None);
    }

    pub fn pick(self, id: Option<String>) {
        let other = id.as_ref().and_then(|id| self.file.read_untracked().position_of(id));
        let (purpose, pair) = (self.purpose.get_untracked(), untrack(|| self.picked()).zip(other));
        let Some((one, other)) = pair.filter(|(one, other)| one != other && purpose != Purpose::Inspect) else {
            self.ask_for(Purpose::Inspect);
            return self.picked.set(id);
        };
        let (are_neighbours, touch) = self.file.with_untracked(|file| {
            (file.are_neighbours([one, other]), file.touching().contains(&[one.min(other), one.max(other)]))
        });
        match purpose {
            Purpose::Merge if are_neighbours => self.change(|file| file.merge([one, other])),
            Purpose::Merge => return self.objection.set(Some(t!("atlas-not-neighbours"))),
            _ if !are_neighbours => self.change(|file| file.add_route([one, other])),
            _ if touch => return self.objection.set(Some(t!("atlas-touching"))),
            _ => self.change(|file| file.cut_route([one, other])),
        }
        self.ask_for(Purpose::Inspect);
    }
}
