//! How a server function that makes a move travels: on the room's socket, where the page has one.

use std::{
    cell::RefCell,
    pin::Pin,
    rc::{Rc, Weak},
};

use gloo_net::http::Method;
use leptos::server_fn::{Protocol, client::Client, server::Server};
use parlor_games::room::Version;
use parlor_protocol::Problem;
use serde::Serialize;

use crate::call::{Call, exchange};

pub type Delivery = Pin<Box<dyn Future<Output = Result<Version, Problem>> + Send>>;

pub trait Courier {
    fn deliver(&self, path: &str, arguments: &str) -> Delivery;
}

thread_local! {
    static COURIER: RefCell<Option<Weak<dyn Courier>>> = const { RefCell::new(None) };
}

/// It carries the page's moves for as long as it lasts.
pub fn appoint_courier(courier: &Rc<impl Courier + 'static>) {
    let courier: Weak<_> = Rc::downgrade(courier);
    COURIER.set(Some(courier as Weak<dyn Courier>));
}

/// For a function that ends in [`act`](crate::request::act). Over HTTP it is a [`Call`].
pub struct Act;

impl<Input, C, S> Protocol<Input, Version, C, S, Problem> for Act
where
    Call: Protocol<Input, Version, C, S, Problem>,
    Input: Serialize,
    C: Client<Problem> + 'static,
    S: Server<Problem>,
{
    const METHOD: Method = Method::POST;

    fn run_server<F, Fut>(request: S::Request, function: F) -> impl Future<Output = Result<S::Response, Problem>> + Send
    where
        F: Fn(Input) -> Fut + Send,
        Fut: Future<Output = Result<Version, Problem>> + Send,
    {
        Call::run_server(request, function)
    }

    fn run_client(path: &str, input: Input) -> impl Future<Output = Result<Version, Problem>> + Send {
        send::<C>(path, serde_json::to_string(&input).ok())
    }
}

fn send<C: Client<Problem> + 'static>(path: &str, arguments: Option<String>) -> Delivery {
    match (COURIER.with_borrow(|courier| courier.as_ref()?.upgrade()), arguments) {
        (Some(courier), Some(arguments)) => courier.deliver(path, &arguments),
        (_, arguments) => {
            let path = path.to_owned();
            Box::pin(async move { exchange::<C, Version>(&path, arguments).await })
        }
    }
}
