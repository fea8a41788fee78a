//! A WebSocket that keeps little memory between messages.

use axum::{body::Body, extract::Request, response::Response};
use futures_util::{SinkExt, StreamExt};
use hyper::{body::Buf, upgrade::Upgraded};
use hyper_util::rt::TokioIo;
use parlor_protocol::Problem;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message, Result,
        handshake::server::create_response_with_body,
        protocol::{
            Role, WebSocketConfig,
            frame::{
                FrameHeader,
                coding::{Data, OpCode},
            },
        },
    },
};

const LARGEST_INCOMING: usize = 4 * 1024;
const BUFFER_SIZE: usize = 1024;

pub struct Wire(WebSocketStream<TokioIo<Upgraded>>);

impl Wire {
    /// The answer to a handshake, and the socket that follows once it is sent.
    pub fn accept(request: Request) -> std::result::Result<(Response, impl Future<Output = Option<Wire>>), Problem> {
        let response = create_response_with_body(&request, Body::empty).map_err(Problem::malformed)?;
        let config = WebSocketConfig::default()
            .read_buffer_size(BUFFER_SIZE)
            .write_buffer_size(0)
            .max_frame_size(Some(LARGEST_INCOMING))
            .max_message_size(Some(LARGEST_INCOMING));
        let upgraded = hyper::upgrade::on(request);
        let wire = async move {
            Some(Wire(
                WebSocketStream::from_raw_socket(TokioIo::new(upgraded.await.ok()?), Role::Server, Some(config)).await,
            ))
        };
        Ok((response, Box::pin(wire)))
    }

    /// None once the socket has closed or failed.
    pub async fn receive(&mut self) -> Option<Message> {
        self.0.next().await?.ok()
    }

    /// A long text goes past tungstenite's buffer, which would grow to hold it and never shrink.
    pub async fn send(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Text(text) if text.len() > BUFFER_SIZE => {
                self.flush().await?;
                let mut header = Vec::new();
                FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() }
                    .format(text.len() as u64, &mut header)?;
                Ok(self.0.get_mut().write_all_buf(&mut Buf::chain(&header[..], text.as_bytes())).await?)
            }
            message => self.0.send(message).await,
        }
    }

    /// Sends the answer to the peer's ping or close.
    pub async fn flush(&mut self) -> Result<()> {
        self.0.flush().await
    }
}
