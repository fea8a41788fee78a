//! A WebSocket that copies nothing long and keeps little memory between messages.
//!
//! Only this writes to the stream. Tungstenite reads the frames, and what it has to say goes into the one queue of
//! whole frames, beside the messages that many sockets share.

use std::{
    cell::RefCell,
    collections::VecDeque,
    io::{self, ErrorKind, IoSlice, Read, Write},
    pin::Pin,
    sync::Mutex,
    task::{Context, Poll, Waker, ready},
};

use axum::{
    body::{Body, Bytes},
    extract::Request,
    response::Response,
};
use hyper::{body::Buf, upgrade::Upgraded};
use hyper_util::rt::TokioIo;
use parlor_protocol::Problem;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    time::Instant,
};
use tokio_tungstenite::tungstenite::{
    Error, Message,
    handshake::server::create_response_with_body,
    protocol::{
        Role, WebSocketConfig, WebSocketContext,
        frame::{
            FrameHeader,
            coding::{Data, OpCode},
        },
    },
};

use crate::rooms::{Dispatch, Handover, Outlet};

const LARGEST_INCOMING: usize = 4 * 1024;
const READ_BUFFER_SIZE: usize = 256;
/// A message up to this size is copied behind its header, which is quicker than a write in pieces.
const SHORT: usize = 2048;

thread_local! {
    static FRAMES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub struct Wire {
    stream: TokioIo<Upgraded>,
    unsent: VecDeque<Bytes>,
    /// Whether the queue, or the stream's own buffer, has something left in it.
    is_behind: bool,
    /// While it is set, a room's news waits to leave in one write with the answer.
    pub owes_answer: bool,
    pub heard_at: Instant,
    protocol: WebSocketContext,
}

/// What tungstenite takes for the stream.
struct Port<'a, 'b> {
    stream: &'a mut TokioIo<Upgraded>,
    unsent: &'a mut VecDeque<Bytes>,
    context: &'a mut Context<'b>,
}

impl Wire {
    /// The answer to a handshake, and the socket that follows once it is sent.
    pub fn accept(request: Request) -> Result<(Response, impl Future<Output = Option<Wire>>), Problem> {
        let response = create_response_with_body(&request, Body::empty).map_err(Problem::malformed)?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_SIZE)
            .write_buffer_size(0)
            .max_frame_size(Some(LARGEST_INCOMING))
            .max_message_size(Some(LARGEST_INCOMING));
        let upgraded = hyper::upgrade::on(request);
        let wire = async move {
            Some(Wire {
                stream: TokioIo::new(upgraded.await.ok()?),
                unsent: VecDeque::new(),
                is_behind: false,
                owes_answer: false,
                heard_at: Instant::now(),
                protocol: WebSocketContext::new(Role::Server, Some(config)),
            })
        };
        Ok((response, Box::pin(wire)))
    }

    /// None once the socket has closed or failed.
    pub fn poll_receive(&mut self, context: &mut Context) -> Poll<Option<Message>> {
        let Wire { stream, protocol, unsent, .. } = self;
        let outcome = protocol.read(&mut Port { stream, unsent, context });
        match outcome {
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Poll::Pending,
            Ok(Message::Ping(_) | Message::Close(_)) => _ = protocol.flush(&mut Port { stream, unsent, context }),
            _ => {}
        }
        self.is_behind |= !unsent.is_empty();
        self.heard_at = Instant::now();
        Poll::Ready(outcome.ok())
    }

    /// Writes what the stream takes at once, and leaves the rest for [`Wire::poll_flush`].
    pub fn send<'a>(&mut self, messages: impl IntoIterator<Item = &'a Dispatch>) {
        FRAMES.with_borrow_mut(|frames| {
            frames.clear();
            for message in messages {
                let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
                let _ = header.format(message.size() as u64, frames);
                match message.as_text().filter(|text| text.len() <= SHORT) {
                    Some(text) => frames.extend_from_slice(text.as_bytes()),
                    None => {
                        self.unsent.push_back(Bytes::from_iter(frames.drain(..)));
                        self.unsent.extend(message.clone().pieces());
                        self.is_behind = true;
                    }
                }
            }
            let written = if self.is_behind || frames.is_empty() { 0 } else { self.write_at_once(frames) };
            if written < frames.len() {
                self.unsent.push_back(Bytes::copy_from_slice(&frames[written..]));
                self.is_behind = true;
            }
        });
    }

    /// A peer with messages still to take needs none.
    pub fn probe(&mut self) {
        const EMPTY_PING: [u8; 2] = [0x89, 0];
        if !self.is_behind {
            let written = self.write_at_once(&EMPTY_PING);
            self.unsent.extend((written == 1).then(|| Bytes::from_static(&EMPTY_PING[1..])));
            self.is_behind |= written == 1;
        }
    }

    pub fn queue_control(&mut self, message: Message) {
        let Wire { stream, protocol, unsent, .. } = self;
        let _ = protocol.write(&mut Port { stream, unsent, context: &mut Context::from_waker(Waker::noop()) }, message);
        self.is_behind = true;
    }

    pub fn poll_flush(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        let Wire { stream, unsent, is_behind: true, .. } = self else { return Poll::Ready(Ok(())) };
        while !unsent.is_empty() {
            let slices: Vec<_> = unsent.iter().map(|piece| IoSlice::new(piece)).collect();
            let mut written = ready!(Pin::new(&mut *stream).poll_write_vectored(context, &slices))?;
            if written == 0 {
                return Poll::Ready(Err(ErrorKind::WriteZero.into()));
            }
            while let Some(piece) = unsent.pop_front_if(|piece| piece.len() <= written) {
                written -= piece.len();
            }
            unsent.front_mut().into_iter().for_each(|piece| piece.advance(written));
        }
        ready!(Pin::new(stream).poll_flush(context))?;
        (self.unsent, self.is_behind) = (VecDeque::new(), false);
        Poll::Ready(Ok(()))
    }

    /// Answers with the bytes written. A failure comes to light in the next flush.
    fn write_at_once(&mut self, frames: &[u8]) -> usize {
        let (mut stream, context) = (Pin::new(&mut self.stream), &mut Context::from_waker(Waker::noop()));
        let Poll::Ready(Ok(written)) = stream.as_mut().poll_write(context, frames) else { return 0 };
        self.is_behind = !matches!(stream.poll_flush(context), Poll::Ready(Ok(())));
        written
    }
}

impl Outlet for Mutex<Wire> {
    fn hand_over(&self, message: &Dispatch) -> Handover {
        let Some(mut wire) = self.try_lock().ok().filter(|wire| !wire.is_behind && !wire.owes_answer) else {
            return Handover::Declined;
        };
        wire.send([message]);
        if wire.is_behind { Handover::Begun } else { Handover::Sent }
    }
}

impl Read for Port<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        match Pin::new(&mut *self.stream).poll_read(self.context, &mut buffer) {
            Poll::Ready(outcome) => outcome.map(|()| buffer.filled().len()),
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for Port<'_, '_> {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.unsent.push_back(Bytes::copy_from_slice(frames));
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
