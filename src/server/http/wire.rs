//! A WebSocket that copies nothing long and keeps little memory between messages.
//!
//! Tungstenite reads the frames, and never holds the stream. What it has to say goes into the one queue of whole
//! frames, beside the messages that many sockets share.

use std::{
    collections::VecDeque,
    future::poll_fn,
    io::{self, ErrorKind, IoSlice, Read, Write},
    pin::Pin,
    task::{Context, Poll, Waker},
};

use axum::{
    body::{Body, Bytes},
    extract::Request,
    response::Response,
};
use hyper::{body::Buf, upgrade::Upgraded};
use hyper_util::rt::TokioIo;
use parlor_protocol::Problem;
use tokio::io::{AsyncRead, AsyncWriteExt, ReadBuf};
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

use crate::rooms::Dispatch;

const LARGEST_INCOMING: usize = 4 * 1024;
const READ_BUFFER_SIZE: usize = 512;

pub struct Wire {
    stream: TokioIo<Upgraded>,
    protocol: WebSocketContext,
    unsent: VecDeque<Bytes>,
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
            let stream = TokioIo::new(upgraded.await.ok()?);
            Some(Wire { stream, protocol: WebSocketContext::new(Role::Server, Some(config)), unsent: VecDeque::new() })
        };
        Ok((response, Box::pin(wire)))
    }

    /// None once the socket has closed or failed.
    pub async fn receive(&mut self) -> Option<Message> {
        let Wire { stream, protocol, unsent } = self;
        poll_fn(|context| match protocol.read(&mut Port { stream, unsent, context }) {
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
            outcome => Poll::Ready(outcome.ok()),
        })
        .await
    }

    pub fn queue(&mut self, text: Dispatch) {
        let mut header = Vec::with_capacity(10);
        let frame = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        if frame.format(text.size() as u64, &mut header).is_ok() {
            self.unsent.push_back(header.into());
            self.unsent.extend(text.pieces());
        }
    }

    /// A ping or a close.
    pub fn queue_control(&mut self, message: Message) {
        let Wire { stream, protocol, unsent } = self;
        let _ = protocol.write(&mut Port { stream, unsent, context: &mut Context::from_waker(Waker::noop()) }, message);
    }

    /// Sends all that is queued in as few writes as it can, with the answer to the peer's ping or close.
    pub async fn flush(&mut self) -> io::Result<()> {
        let Wire { stream, protocol, unsent } = self;
        let _ = protocol.flush(&mut Port { stream, unsent, context: &mut Context::from_waker(Waker::noop()) });
        while !unsent.is_empty() {
            let slices: Vec<_> = unsent.iter().map(|piece| IoSlice::new(piece)).collect();
            let mut written = stream.write_vectored(&slices).await?;
            if written == 0 {
                return Err(ErrorKind::WriteZero.into());
            }
            while let Some(piece) = unsent.pop_front_if(|piece| piece.len() <= written) {
                written -= piece.len();
            }
            unsent.front_mut().into_iter().for_each(|piece| piece.advance(written));
        }
        unsent.shrink_to(4);
        stream.flush().await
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
