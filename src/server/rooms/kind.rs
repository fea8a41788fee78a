use std::pin::Pin;

use parlor_games::{
    Data, Game, Millis, Preset,
    room::{Pace, Settings},
};
use parlor_protocol::{Problem, RoomId};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use super::{
    actor,
    archive::LoadError,
    ledger::{Founder, Ledger},
    registry::Mailbox,
    state,
};
use crate::store::RoomChanges;

type Running<'a> = Pin<Box<dyn Future<Output = Result<(), LoadError>> + Send + 'a>>;
type Open = fn(RoomId, Option<Founder>, Millis) -> Result<RoomChanges, Problem>;
type NamedSchemas = Vec<(String, RefOr<Schema>)>;

/// A game with its type erased, so that the server can list the ones it hosts.
pub struct GameKind {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) refereed: fn(Settings, usize, Pace) -> Option<Settings>,
    pub(super) open: Open,
    pub(super) run: fn(&mut Mailbox) -> Running<'_>,
    pub(super) preset: fn(&str, bool) -> Option<Preset>,
    describe_moves: fn(&mut NamedSchemas) -> Option<RefOr<Schema>>,
}

impl GameKind {
    /// A game that is played through the API alone.
    pub const fn of<G: Game>() -> GameKind {
        GameKind {
            name: G::NAME,
            title: G::TITLE,
            refereed: G::refereed,
            open: Ledger::<G>::open,
            run: |mailbox| Box::pin(actor::run::<G>(mailbox, state::flat)),
            preset: G::preset,
            describe_moves: |_| None,
        }
    }

    /// A game that has pages, and its moves in the API's description.
    pub const fn with_pages<G: Game<View: Data, Move: ToSchema>>() -> GameKind {
        GameKind {
            run: |mailbox| Box::pin(actor::run::<G>(mailbox, state::typed)),
            describe_moves: |referenced| {
                G::Move::schemas(referenced);
                Some(G::Move::schema())
            },
            ..GameKind::of::<G>()
        }
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The schema of its moves. Those that it refers to are added to `referenced`.
    pub(crate) fn describe_moves(&self, referenced: &mut NamedSchemas) -> Option<RefOr<Schema>> {
        (self.describe_moves)(referenced)
    }
}
