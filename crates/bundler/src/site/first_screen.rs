//! Each page's first screen as HTML: what the core shows a new player, drawn by the UI's own
//! components.

use mikla_core::{
    Seed,
    app::{App, Event, Now, Route},
    numble::PuzzleNumber,
    save::Save,
};

use crate::files::Result;

/// Ten years of dailies. After them a page shows the first one's shape until its wasm has come.
const DAYS: u32 = 3_653;

/// `first-screen.js` shows it, or the template that is today's.
pub fn html(route: Route) -> Result<String> {
    // Most come to it by an invitation, which no picture can show.
    if route == Route::Together {
        return Ok(String::new());
    }
    let first = PuzzleNumber::new(1).ok_or("there is no first puzzle")?;
    let (screen, path) = (render(route, first)?, route.path());
    let mut html = format!(r#"<div class="prerendered" data-route="{path}">{screen}</div>"#);
    if route == Route::Numble {
        html += &boards_by_day(first)?;
    }
    Ok(html)
}

/// A template for each shape of the daily's rows, and a digit for each day that names its own.
fn boards_by_day(first: PuzzleNumber) -> Result<String> {
    let (mut shapes, mut templates, mut days) = (Vec::new(), String::new(), String::new());
    for puzzle in (1..=DAYS).filter_map(PuzzleNumber::new) {
        let shape = puzzle.answer().shape();
        if !shapes.contains(&shape) {
            shapes.push(shape);
            // As text, so that the browser parses only today's.
            let screen = render(Route::Numble, puzzle)?;
            templates += &format!(r#"<script type="text/html">{screen}</script>"#);
        }
        days.extend(shapes.iter().position(|&known| known == shape).map(|at| at.to_string()));
    }
    let since = first.date();
    Ok(format!(
        r#"<div id="screens" data-since="{since}" data-days="{days}" hidden>{templates}</div>"#
    ))
}

fn render(route: Route, day: PuzzleNumber) -> Result<String> {
    let screen = mikla_ui::SCREENS.iter().find(|(of, _)| *of == route);
    let &(_, screen) = screen.ok_or_else(|| format!("mikla_ui::SCREENS lacks {route:?}"))?;
    let mut app = App::new(Save::default(), Seed(0));
    let now = Now { date: day.date(), ..Now::default() };
    Ok(mikla_ui::render_to_string(screen, app.update(Event::Open(route), now).view))
}
