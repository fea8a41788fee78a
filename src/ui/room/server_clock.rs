use parlor_games::Millis;

/// How far the server's clock is ahead of this device's. Each ping narrows it down: the server read
/// its clock at some moment between the sending and the answer.
#[derive(Clone, Copy)]
pub struct Offset {
    least: Millis,
    most: Millis,
}

pub fn local_time() -> Millis {
    js_sys::Date::now() as Millis
}

impl Offset {
    pub fn measured(earlier: Option<Offset>, sent_at: Millis, server_time: Millis) -> Offset {
        let fresh = Offset { least: server_time - local_time(), most: server_time - sent_at };
        let narrowed = earlier.map(|old| Offset { least: old.least.max(fresh.least), most: old.most.min(fresh.most) });
        // They disagree when either clock has been set.
        narrowed.filter(|both| both.least <= both.most).unwrap_or(fresh)
    }

    pub fn server_time(self) -> Millis {
        local_time() + self.least.midpoint(self.most)
    }
}
