//! The build script: it derives each problem's table from the packed lane.
//!
//! At run time that would take milliseconds, far longer than solving a judge's input.

#![allow(dead_code, reason = "the library's modules hold more than this script needs")]

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::{env, fs, io};

mod format;
mod graph;
#[path = "../lane.rs"]
mod lane;
#[path = "../model/moves.rs"]
mod moves;
#[path = "../model/problem.rs"]
mod problem;

mod model {
    pub use crate::moves::Move;
    pub use crate::problem::Problem;
}

use graph::Graph;
use model::Problem;

fn main() -> io::Result<()> {
    // Cargo also runs the script again when any of its modules changes.
    println!("cargo::rerun-if-changed=src/automaton/build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for problem in Problem::ALL {
        let graph = Graph::explore(problem);
        let states = merge(&graph);
        let path = out.join(problem.number().to_string());
        fs::write(path.with_extension("table"), table(&graph, &states))?;
        fs::write(path.with_extension("index"), index(&graph, &states))?;
    }
    Ok(())
}

/// Numbers the lanes, alike if they show the same cells and score the same whatever is played.
/// That makes 19235's table a third of the size. The empty lane is 0.
fn merge(graph: &Graph) -> Vec<usize> {
    let mut states: Vec<usize> = graph.lanes.iter().map(|lane| lane.cells().into()).collect();
    loop {
        let mut numbers = HashMap::new();
        let split: Vec<usize> = (states.iter().zip(&graph.edges))
            .map(|(&state, edges)| {
                let future = edges.map(|edge| (states[edge.to], edge.points));
                let next = numbers.len();
                *numbers.entry((state, future)).or_insert(next)
            })
            .collect();
        if split == states {
            return states;
        }
        states = split;
    }
}

fn entry(state: usize, points: u32) -> u16 {
    u16::try_from(state << format::POINT_BITS | points as usize)
        .expect("every state fits in an entry")
}

fn table(graph: &Graph, states: &[usize]) -> Vec<u8> {
    let mut entries = vec![0; format::ENTRIES];
    for ((lane, edges), state) in graph.lanes.iter().zip(&graph.edges).zip(states) {
        let row = &mut entries[state * format::ROW..];
        row[..edges.len()].copy_from_slice(&edges.map(|edge| entry(states[edge.to], edge.points)));
        row[format::CELLS] = lane.cells();
    }
    entries.into_iter().flat_map(u16::to_le_bytes).collect()
}

fn index(graph: &Graph, states: &[usize]) -> Vec<u8> {
    let sorted: BTreeMap<u32, &usize> =
        graph.lanes.iter().map(|lane| format::key(lane.bits())).zip(states).collect();
    let mut bytes = Vec::new();
    for (bits, &state) in sorted {
        bytes.extend(bits.to_le_bytes());
        bytes.extend(entry(state, 0).to_le_bytes());
    }
    bytes
}
