//! The limit for any solver: reading a file, and doing nothing with it.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

/// The first argument that makes this benchmark's own executable a reader: `THREADS FILE` follow.
pub const FLAG: &str = "--only-read";
const CHUNK: usize = 128 << 10;

/// Some CPUs copy several times slower into a buffer that starts just after a page does.
#[repr(align(4096))]
struct Buffer([u8; CHUNK]);

/// Reads the file on some threads, and prints its size.
pub fn read(threads: usize, path: &str) {
    let (next, total) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        let (mut file, mut buffer) = (File::open(path).unwrap(), Buffer([0; CHUNK]));
        loop {
            file.seek(SeekFrom::Start(next.fetch_add(CHUNK as u64, Relaxed))).unwrap();
            match file.read(&mut buffer.0).unwrap() {
                0 => return,
                len => total.fetch_add(len as u64, Relaxed),
            };
        }
    };
    thread::scope(|scope| {
        (1..threads).for_each(|_| drop(scope.spawn(work)));
        work();
    });
    assert_eq!(total.load(Relaxed), File::open(path).unwrap().metadata().unwrap().len());
    println!("{}", total.into_inner());
}
