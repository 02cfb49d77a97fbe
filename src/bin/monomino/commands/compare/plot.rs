//! Rankings as a picture: time against size on log-log axes, or bars if there is one size.

use std::ops::RangeInclusive;

use itertools::Itertools;
use monomino::Problem;

use super::ranking::{Ranking, Row, Series};
use super::setup::Setup;
use super::table::caption;
use crate::report::figures::{duration, with_commas};
use crate::report::messages;
use crate::report::picture::Subject;
use crate::report::text::{cut_to, html, one_line};

/// It fits the column of a README. This and the sizes below are in pixels.
const WIDTH: f64 = 760.0;
const MARGIN: f64 = 16.0;
/// From one line of text to the next.
const LINE: f64 = 18.0;
/// The edges of the area between the axes.
const LEFT: f64 = 72.0;
const RIGHT: f64 = WIDTH - 48.0;
const TOP: f64 = 52.0;
const BOTTOM: f64 = 372.0;
/// The longest bar, which leaves room for its time.
const BAR: f64 = WIDTH - 2.0 * MARGIN - 80.0;
/// The most columns of a line of text.
const TEXT_COLUMNS: usize = 110;
const GREY: &str = "#59636e";

/// Okabe and Ito's colours, which stay apart for colour-blind readers, less the faint yellow.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000"];
/// Each further round of the colours gets another pattern.
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];

/// The parts of a picture, from the top down.
struct Drawing {
    parts: Vec<String>,
    /// The baseline of the last line of text.
    y: f64,
}

/// The whole document.
pub fn picture(problem: Problem, rankings: &[Ranking], setup: &Setup) -> String {
    let mut drawing = Drawing { parts: Vec::new(), y: 29.0 };
    drawing.text(MARGIN, drawing.y, r#"font-size="15" font-weight="bold""#, &caption(rankings));
    match rankings {
        [one] => drawing.bars(one),
        _ => drawing.curves(rankings),
    }
    drawing.y += LINE / 2.0;
    let [input, cpu, system, version] = setup.lines();
    let notes = rankings.iter().flat_map(|ranking| &ranking.notes).unique();
    let is_warning =
        |note: &&String| [messages::busy_machine(), messages::tests_skipped()].contains(note);
    let facts = [messages::plot_key(), format!("{input}; {version}"), cpu, system];
    for line in facts.iter().chain(notes.filter(is_warning)) {
        drawing.line_of_text(MARGIN, &format!(r#"font-size="11" fill="{GREY}""#), line);
    }
    Subject::Times.document(
        problem,
        [WIDTH as usize, (drawing.y + MARGIN) as usize],
        &drawing.parts,
    )
}

impl Drawing {
    fn bars(&mut self, ranking: &Ranking) {
        let uppers = ranking.results.iter().filter_map(|row| row.quartiles).map(|[_, upper]| upper);
        let longest = uppers.fold(f64::MIN_POSITIVE, f64::max);
        let x = |seconds: f64| MARGIN + BAR * seconds / longest;
        for row in &ranking.results {
            self.y += LINE / 3.0;
            let (Some(median), Some([lower, upper])) = (row.median_seconds, row.quartiles) else {
                self.line_of_text(MARGIN, "", &label(&row.name, &failure(row)));
                continue;
            };
            self.line_of_text(MARGIN, "", &row.name);
            self.y += LINE;
            let (top, middle, width) = (self.y - 12.0, self.y - 4.0, (x(median) - MARGIN).max(1.0));
            self.parts.push(format!(
                r#"<rect x="{MARGIN}" y="{top}" width="{width:.1}" height="16" fill="{}"/>"#,
                COLOURS[5]
            ));
            let (left, right, cap) = (x(lower), x(upper), middle - 4.0);
            let whisker = format!("M{left:.1} {cap}v8m0 -4H{right:.1}m0 -4v8");
            self.path(&whisker, r##"stroke="#000""##);
            self.text(right + 6.0, self.y, "", &duration(median));
        }
    }

    fn curves(&mut self, rankings: &[Ranking]) {
        let sizes = rankings.iter().map(|ranking| ranking.blocks as f64).collect_vec();
        let rows = rankings.iter().flat_map(|ranking| &ranking.results);
        let times = rows.filter_map(|row| row.quartiles).flatten();
        let (least, most) = times.minmax().into_option().unwrap_or((1.0, 1.0));
        // Time gets whole powers of ten, so that its axis starts and ends on a line of the grid.
        let lowest = libm::floor(libm::log10(least)) as i32;
        let powers = lowest..=(libm::ceil(libm::log10(most)) as i32).max(lowest + 1);
        let [low, high] = [*powers.start(), *powers.end()].map(|power| libm::exp10(power.into()));
        let across =
            Axis { values: [sizes[0], sizes[sizes.len() - 1]], pixels: [LEFT + 12.0, RIGHT] };
        let up = Axis { values: [low, high], pixels: [BOTTOM, TOP] };
        self.grid(rankings, &across, &up, powers);

        for (nth, series) in Series::all(rankings).iter().enumerate() {
            let colour = COLOURS[nth % COLOURS.len()];
            let dashes = DASHES[nth / COLOURS.len() % DASHES.len()];
            let pen = format!(r#"stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#);
            let mut points = Vec::new();
            for (&size, row) in sizes.iter().zip(&series.rows) {
                let (Some(median), Some(quartiles)) = (row.median_seconds, row.quartiles) else {
                    break;
                };
                let (x, y) = (across.place(size), up.place(median));
                let [lower, upper] = quartiles.map(|seconds| up.place(seconds));
                let whisker = format!("M{x:.1} {lower:.1}m-5 0h10m-5 0V{upper:.1}m-5 0h10");
                self.path(&whisker, &format!(r#"stroke="{colour}""#));
                self.parts
                    .push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}"/>"#));
                points.push(format!("{x:.1} {y:.1}"));
            }
            let last = series.stop().unwrap_or(sizes.len() - 1);
            let result = match series.rows[last] {
                row if last == 0 => failure(row),
                row => messages::result_on(
                    row.median_seconds.map_or_else(|| failure(row), duration),
                    messages::blocks(rankings[last].blocks),
                ),
            };
            self.line_of_text(MARGIN + 36.0, "", &label(series.name(), &result));
            if !points.is_empty() {
                self.path(&format!("M{}", points.join("L")), &pen);
                self.path(&format!("M{MARGIN} {}h28", self.y - 4.0), &pen);
            }
        }
    }

    /// A line for each size that was timed, and for each of some `powers` of ten of seconds.
    fn grid(
        &mut self,
        rankings: &[Ranking],
        across: &Axis,
        up: &Axis,
        powers: RangeInclusive<i32>,
    ) {
        const PEN: &str = r##"stroke="#d8dee4""##;
        /// About the width of a digit.
        const DIGIT: f64 = 7.5;
        for seconds in powers.map(|power| libm::exp10(power.into())) {
            let y = up.place(seconds);
            self.path(&format!("M{LEFT} {y:.1}H{}", RIGHT + 12.0), PEN);
            // A little more, in case the power was rounded down to the smaller unit.
            let time = duration(seconds * (1.0 + 1e-9)).replace(".00 ", " ").replace(".0 ", " ");
            self.text(LEFT - 6.0, y + 4.0, r#"text-anchor="end""#, &time);
        }
        let mut free_from = 0.0;
        for ranking in rankings {
            let x = across.place(ranking.blocks as f64);
            self.path(&format!("M{x:.1} {TOP}V{BOTTOM}"), PEN);
            // Of sizes that are close together, only the first has room for its label.
            let size = with_commas(ranking.blocks);
            let half = DIGIT * size.len() as f64 / 2.0;
            if x - half >= free_from {
                self.text(x, BOTTOM + LINE, r#"text-anchor="middle""#, &size);
                free_from = x + half;
            }
        }
        self.y = BOTTOM + 2.0 * LINE;
        self.text(
            (LEFT + RIGHT) / 2.0,
            self.y,
            r#"text-anchor="middle""#,
            &messages::blocks_axis(),
        );
    }

    fn path(&mut self, commands: &str, pen: &str) {
        self.parts.push(format!(r#"<path d="{commands}" fill="none" {pen}/>"#));
    }

    fn line_of_text(&mut self, x: f64, style: &str, plain: &str) {
        self.y += LINE;
        self.text(x, self.y, style, &cut_to(&one_line(plain), TEXT_COLUMNS));
    }

    fn text(&mut self, x: f64, y: f64, style: &str, plain: &str) {
        self.parts.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, html(plain)));
    }
}

/// A logarithmic axis, given by its two ends.
struct Axis {
    values: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    fn place(&self, value: f64) -> f64 {
        let share = libm::log(value / self.values[0]) / libm::log(self.values[1] / self.values[0]);
        self.pixels[0] + share * (self.pixels[1] - self.pixels[0])
    }
}

/// A program's name, cut so that its `result` still fits.
fn label(name: &str, result: &str) -> String {
    format!("{}: {result}", cut_to(&one_line(name), TEXT_COLUMNS * 2 / 3))
}

fn failure(row: &Row) -> String {
    row.verdict.map_or_else(messages::not_run_total, |verdict| verdict.to_string())
}
