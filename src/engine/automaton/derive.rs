//! Derives each problem's table from the packed lane. Only the build script has this module.
//!
//! At run time that would take milliseconds, far longer than solving a judge's input.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::{fs, io};

use super::format;
use super::graph::{StateGraph, Transition};
use crate::model::{Move, Problem};

/// Writes each problem's table and index into the folder `out`.
pub fn write_tables(out: &Path) -> io::Result<()> {
    for problem in Problem::ALL {
        let graph = StateGraph::new(problem);
        let states = merge(&graph);
        let path = out.join(problem.number().to_string());
        fs::write(path.with_extension("table"), table(&graph, &states))?;
        fs::write(path.with_extension("index"), index(&graph, &states))?;
    }
    Ok(())
}

/// Minimises the automaton: lanes get one number if they have the same cells, and go on to have the
/// same cells and points whatever is played.
/// That makes 19235's table a third of the size. The empty lane is 0.
fn merge(graph: &StateGraph) -> Vec<usize> {
    let mut states: Vec<usize> = graph.lanes().iter().map(|lane| lane.cells().into()).collect();
    loop {
        let mut numbers = HashMap::new();
        let split: Vec<usize> = (states.iter().enumerate())
            .map(|(from, &state)| {
                let future = row(graph, &states, from);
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

/// The number of the next state, and the points, for each move.
fn row(graph: &StateGraph, states: &[usize], from: usize) -> [(usize, u32); Move::ALL.len()] {
    Move::ALL
        .map(|mv| Transition { from, mv })
        .map(|at| (states[graph.after(at)], graph.points(at)))
}

fn entry(state: usize, points: u32) -> u16 {
    u16::try_from(state << format::POINT_BITS | points as usize)
        .expect("every state fits in an entry")
}

fn table(graph: &StateGraph, states: &[usize]) -> Vec<u8> {
    let mut entries = vec![0; format::ENTRIES];
    for (from, (lane, state)) in graph.lanes().iter().zip(states).enumerate() {
        let moves = row(graph, states, from).map(|(state, points)| entry(state, points));
        let row = &mut entries[state * format::ROW..];
        row[..moves.len()].copy_from_slice(&moves);
        row[format::LANE..][..2].copy_from_slice(&[lane.cells(), lane.links()]);
    }
    entries.into_iter().flat_map(u16::to_le_bytes).collect()
}

fn index(graph: &StateGraph, states: &[usize]) -> Vec<u8> {
    let sorted: BTreeMap<u32, &usize> =
        graph.lanes().iter().map(|lane| format::key(lane.bits())).zip(states).collect();
    let mut bytes = Vec::new();
    for (bits, &state) in sorted {
        bytes.extend(bits.to_le_bytes());
        bytes.extend(entry(state, 0).to_le_bytes());
    }
    bytes
}
