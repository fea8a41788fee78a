use leptos::prelude::*;
use parlor_games::room::Person;

const COLOURS: u32 = 8;

/// A player's picture or, without one, a pattern that follows from their name.
#[component]
pub fn Avatar(person: Person) -> impl IntoView {
    match person.avatar {
        Some(path) => view! { <img class="avatar" src=path alt="" loading="lazy" /> }.into_any(),
        None => {
            let bits = fingerprint(&person.name);
            let class = format!("avatar avatar-{}", (bits >> 16) % COLOURS);
            view! {
                <svg class=class viewBox="-1.5 -1.5 8 8" aria-hidden="true">
                    <path d=pattern(bits) />
                </svg>
            }
            .into_any()
        }
    }
}

/// The same on the server and in the browser, which the standard hasher is not.
fn fingerprint(name: &str) -> u32 {
    name.bytes().fold(7, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1).rotate_left(13))
}

/// Five by five squares, mirrored.
fn pattern(bits: u32) -> String {
    let squares = (0..5).flat_map(|x: u32| (0..5).map(move |y| (x, y)));
    let filled = squares.filter(|&(x, y)| bits >> (x.abs_diff(2) * 5 + y) & 1 == 1);
    filled.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}
