//! Who is here, and what they say. It outlasts the screens that show it, so that nothing typed is lost.

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::room::{chat, send_message};
use parlor_games::Seat;
use parlor_protocol::{ChatMessage, NewMessage, Problem, Reaction, RoomId};

use super::Live;

const MOST_AFLOAT: usize = 40;

#[derive(Clone, Copy, Default)]
pub struct Talk {
    pub present: RwSignal<Vec<Seat>>,
    /// Whether the player has allies to talk to, which their game's page says.
    pub has_team: RwSignal<bool>,
    /// The message whose place the map should show.
    pub pointed: RwSignal<Option<ChatMessage>>,
    /// The latest to have come while the page was open.
    pub(super) latest: RwSignal<Option<ChatMessage>>,
    /// Whether a player with a team has chosen to speak to the whole table.
    pub(super) to_everyone: RwSignal<bool>,
    pub(super) messages: RwSignal<Vec<ChatMessage>>,
    pub(super) open: RwSignal<bool>,
    pub(super) draft: RwSignal<String>,
    /// Sent one at a time, so that they keep their order.
    pub(super) outbox: RwSignal<Vec<NewMessage>>,
    pub(super) refusal: RwSignal<Option<Problem>>,
    /// The latest, each with a number of its own.
    pub(super) reactions: RwSignal<Vec<(u32, Seat, Reaction)>>,
}

impl Talk {
    pub(super) fn hear(self, message: ChatMessage) {
        self.messages.try_update(|messages| {
            if let Err(place) = messages.binary_search_by_key(&message.number, |known| known.number) {
                messages.insert(place, message.clone());
                self.latest.try_set(Some(message));
            }
        });
    }

    pub(super) fn float(self, seat: Seat, reaction: Reaction) {
        self.reactions.update(|afloat| {
            afloat.push((afloat.last().map_or(0, |&(number, ..)| number + 1), seat, reaction));
            afloat.drain(..afloat.len().saturating_sub(MOST_AFLOAT));
        });
    }

    /// For what was said while the socket was down, and what has been erased.
    pub(super) fn catch_up(self, room: RoomId) {
        let latest = |messages: &[ChatMessage]| messages.last().map_or(0, |message| message.number);
        let heard_before = latest(&self.messages.read_untracked());
        spawn_local(async move {
            let Ok(kept) = chat(room).await else { return };
            let covered = latest(&kept).max(heard_before);
            self.messages.try_update(|messages| {
                let known = messages.partition_point(|message| message.number <= covered);
                messages.splice(..known, kept);
            });
        });
    }

    pub(super) fn speaks_to_team(self) -> bool {
        self.has_team.get() && !self.to_everyone.get()
    }

    pub(super) fn send_draft(self, room: RoomId) {
        let text = std::mem::take(&mut *self.draft.write());
        let message = NewMessage { text, team: untrack(|| self.speaks_to_team()), ping: None };
        let is_idle = self.outbox.read_untracked().is_empty();
        self.outbox.write().push(message);
        self.refusal.set(None);
        if is_idle {
            spawn_local(self.empty_outbox(room));
        }
    }

    async fn empty_outbox(self, room: RoomId) {
        while let Some(Some(message)) = self.outbox.try_with_untracked(|outbox| outbox.first().cloned()) {
            match send_message(room.clone(), message).await {
                Ok(message) => {
                    self.outbox.try_update(|outbox| outbox.remove(0));
                    self.hear(message);
                }
                Err(problem) => {
                    let unsent = self.outbox.try_update(std::mem::take).unwrap_or_default();
                    let unsent = Vec::from_iter(unsent.into_iter().map(|message| message.text)).join(" ");
                    self.draft.try_update(|draft| *draft = format!("{unsent} {draft}").trim().to_owned());
                    self.refusal.try_set(Some(problem));
                }
            }
        }
    }
}

/// Whether a human's page is open.
#[component]
pub fn PresenceDot(seat: Seat) -> impl IntoView {
    let live = expect_context::<Live>();
    let here = Memo::new(move |_| live.talk.present.read().contains(&seat));
    let label = move || if here.get() { t!("seat-here") } else { t!("seat-away") };
    let is_human = move || live.roster.read().members.get(seat.index()).is_some_and(|member| member.bot.is_none());
    view! {
        <Show when=is_human>
            <span class="dot" class:here=here role="img" title=label aria-label=label />
        </Show>
    }
}
