//! Hands a program's three standard streams to the launcher, over its socket.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

use super::Streams;

/// Room in a message for three file descriptors: standard input, output and error.
const SPACE: usize = rustix::cmsg_space!(ScmRights(3));

/// Sends them, with one byte to carry them.
pub fn send(socket: &UnixStream, streams: Streams) -> io::Result<()> {
    let (mut space, borrowed) =
        ([MaybeUninit::uninit(); SPACE], streams.each_ref().map(AsFd::as_fd));
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&borrowed));
    sendmsg(socket, &[IoSlice::new(&[0])], &mut control, SendFlags::empty())?;
    Ok(())
}

/// Waits for them, or for the other end to hang up.
pub fn receive(socket: &UnixStream) -> io::Result<Option<Streams>> {
    let mut space = [MaybeUninit::uninit(); SPACE];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::empty())?;
    let Some(RecvAncillaryMessage::ScmRights(received)) = control.drain().next() else {
        return Ok(None);
    };
    // A copy is closed when a program starts, and what was received is not.
    let copies = received.map(|stream| stream.try_clone()).collect::<io::Result<Vec<_>>>()?;
    Ok(copies.try_into().ok())
}
