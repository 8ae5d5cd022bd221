//! Each page's first screen as HTML: what the core shows a new player, drawn by the UI's own
//! components.

use mikla_core::{
    Seed,
    app::{App, Event, Now, Report, Route, Setting, online::Servers},
    numble::PuzzleNumber,
    online::together::{JoinCode, PartyKind},
    save::Save,
    texts::Language,
};

use crate::files::Result;

/// Ten years of dailies. After them a page shows the first one's shape until its wasm has come.
const DAYS: u32 = 3_653;
/// Stands for the page's own, and stays hidden as `data-personal`.
const SERVER: &str = "https://mikla.invalid";

/// One of the screens that a visit can begin with.
struct Case {
    name: String,
    day: PuzzleNumber,
    opening: Event,
}

/// Each case in each language. `first-screen.js` shows the one that is the visitor's.
pub fn html(route: Route) -> Result<String> {
    let day = PuzzleNumber::new(1).ok_or("there is no first puzzle")?;
    let mut cases = vec![Case { name: "0".into(), day, opening: Event::Open(route) }];
    let choice = match route {
        Route::Numble => {
            format!(r#"data-since="{}" data-days="{}""#, day.date(), add_shapes(&mut cases))
        }
        Route::Together => {
            cases.extend(
                [PartyKind::Room, PartyKind::Match, PartyKind::Group]
                    .map(|kind| invitation(kind, day)),
            );
            "data-by-code".into()
        }
        _ => String::new(),
    };
    let (mut shown, mut others) = (String::new(), String::new());
    for (index, case) in cases.iter().enumerate() {
        for language in Language::all() {
            let names = format!(r#"lang="{}" data-case="{}""#, language.code(), case.name);
            let (screen, path) = (render(route, case, language)?, route.path());
            if index == 0 && language == Language::default() {
                shown = format!(
                    r#"<div class="prerendered" data-route="{path}" {names}>{screen}</div>"#
                );
            } else {
                // As text, so that the browser parses only one.
                others += &format!(r#"<script type="text/html" {names}>{screen}</script>"#);
            }
        }
    }
    Ok(format!(r#"{shown}<div id="screens" {choice} hidden>{others}</div>"#))
}

/// Adds a case for each shape of the daily's rows. Gives a digit for each day, which names its own.
fn add_shapes(cases: &mut Vec<Case>) -> String {
    let mut shapes = Vec::from_iter(cases.iter().map(|case| case.day.answer().shape()));
    let name_of = |day: PuzzleNumber| {
        let shape = day.answer().shape();
        let known = shapes.iter().position(|&known| known == shape);
        let name = known.unwrap_or(shapes.len()).to_string();
        if known.is_none() {
            shapes.push(shape);
            cases.push(Case { name: name.clone(), day, opening: Event::Open(Route::Numble) });
        }
        name
    };
    (1..=DAYS).filter_map(PuzzleNumber::new).map(name_of).collect()
}

/// It is named by the length of its code, which tells the kinds apart.
fn invitation(kind: PartyKind, day: PuzzleNumber) -> Case {
    let code = JoinCode::new(kind, Seed(0)).to_string();
    let opening = Event::Link(format!("{SERVER}/together?code={code}"));
    Case { name: code.len().to_string(), day, opening }
}

fn render(route: Route, case: &Case, language: Language) -> Result<String> {
    let screen = mikla_ui::SCREENS.iter().find(|(of, _)| *of == route);
    let &(_, screen) = screen.ok_or_else(|| format!("mikla_ui::SCREENS lacks {route:?}"))?;
    let servers = Servers { flag: None, built_in: SERVER.parse().ok() };
    let mut app = App::new(Save::default(), Seed(0)).with_servers(servers);
    let now = Now { date: case.day.date(), ..Now::default() };
    app.update(Event::Set(Setting::SystemLanguage(language)), now);
    app.report(Report::HistoryRead(Box::default()), now);
    Ok(mikla_ui::render_to_string(screen, app.update(case.opening.clone(), now).view))
}
