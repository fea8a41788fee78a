//! Keeps room codes from being guessed.

use parlor_protocol::{Problem, RoomId};

use super::{Limit, Visitor};

impl Visitor {
    /// After too many wrong codes the right ones are refused too, or the guessing could go on.
    /// Those who are already in a room are spared, since a party shares one address.
    pub(super) async fn count_wrong_codes<T>(
        &self,
        room: &RoomId,
        call: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let user = self.caller().map(|caller| caller.user).or(self.behind_screen);
        if self.app.limits.is_barred(self.source, user) && *room != RoomId::global() {
            let inside = match user {
                Some(user) => Box::pin(self.app.store.is_member(room, user)).await?,
                None => false,
            };
            if !inside {
                return Err(Limit::WrongCodes.refusal());
            }
        }
        call.await.inspect_err(|problem| {
            if *problem == Problem::no_such_room() {
                self.app.limits.note_wrong_code(room, self.source, user);
            }
        })
    }
}
